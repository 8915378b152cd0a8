"""Draws a fighter: legs, then torso, weapon and head, which turn together with the aim."""

import math
from functools import lru_cache

import pygame

from game.client.figures import Figure
from game.sim.arsenal import Phase
from game.sim.body import STANCE_TICKS, Gait, legs_clip
from game.sim.catalogue import Weapon
from game.sim.movement import FALL_TICKS, JUMP_TICKS
from game.view.blitting import pack
from game.view.colours import GREEN, INK, RED, WHITE, from_hex, mix, team_colour, team_text_colour
from game.view.paint import Paint
from game.view.sprites import Layer, Sprites, stacked
from game.view.stage import Stage
from game.view.weapon_art import pose, sheet_for

_LEGS_ZOOM = 1.25  # So that the boots show past the torso, and a turn in place reads.
_AIRBORNE = Gait.JUMP, Gait.FALL
_SHADOW_RADIUS = 22.0
_JUMP_RISE = 20
_JUMP_GROWTH = 0.22
_CROUCH_SHRINK = 0.16
_FALL_DROP = 70
_SHIELD_RADIUS = 28
_SHIELD_TICKS = 24  # For a third of a turn, after which it looks the same again.


def legs_pose(sprites: Sprites, figure: Figure) -> tuple[str, int]:
    state = figure.state
    (layer,) = _legs(sprites, state.gait, state.stoop, int(figure.gait_ticks), state.team)
    return layer.tag, layer.frame


def draw_shadow(stage: Stage, figure: Figure, opacity: float) -> None:
    gait, radius = figure.state.gait, _SHADOW_RADIUS
    if gait in _AIRBORNE:
        if gait is Gait.FALL:
            return
        radius -= 5 * _jump_height(figure)
    stage.blob(figure.x + 2.0, figure.y + 5.0, radius, INK, 0.4 * opacity)


def draw_fighter(stage: Stage, figure: Figure, team: int, opacity: float, whiteness: int) -> None:
    state, sprites = figure.state, stage.sprites
    x, y, zoom, spin = figure.x, figure.y, 1.0, 0
    if state.gait in _AIRBORNE:
        drop, zoom, spin, solidity = _in_the_air(figure)
        y, opacity = y + drop, opacity * solidity

    legs = _legs(sprites, state.gait, state.stoop, int(figure.gait_ticks), team)
    stage.sprite(legs, x, y, figure.legs + spin, zoom * _LEGS_ZOOM, opacity)
    if state.stoop:
        zoom *= 1 - _CROUCH_SHRINK * state.stoop / STANCE_TICKS
    upper = _upper_body(sprites, figure.held, state.phase, int(figure.phase_ticks), team)
    stage.sprite(upper, x, y, figure.aim + spin, zoom, opacity, whiteness)


def draw_protection(stage: Stage, figure: Figure, team: int, tick: float) -> None:
    stage.centred(_shield(team, int(tick) % _SHIELD_TICKS, stage.scale), figure.x, figure.y)


def draw_label(stage: Stage, figure: Figure, team: int, opacity: float) -> None:
    x, y = stage.in_view(figure.x, figure.y)
    if figure.name:
        colour = team_text_colour(team)
        stage.paint.text(figure.name, (x, y - 41), 11, colour, "center", opacity, outlined=True)


def draw_health(stage: Stage, figure: Figure, full: int) -> None:
    (x, y), scale = stage.in_pixels(figure.x - 17, figure.y - 33), stage.scale
    share, colour = figure.health / full, GREEN if figure.health > 0.35 * full else RED
    pygame.draw.rect(stage.surface, INK, (x, y, 34 * scale, 5 * scale))
    pygame.draw.rect(stage.surface, colour, (x + scale, y + scale, 32 * share * scale, 3 * scale))


@lru_cache(maxsize=4 * _SHIELD_TICKS)
def _shield(team: int, step: int, scale: float) -> pygame.Surface:
    colour, middle = mix(team_colour(team), WHITE, 0.6), _SHIELD_RADIUS + 3
    picture = pygame.Surface((2 * middle * scale, 2 * middle * scale), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    for third in range(3):
        start = (third + step / _SHIELD_TICKS) * math.tau / 3
        Paint(picture, scale).arc((middle, middle), _SHIELD_RADIUS, start, start + 1.5, colour, 1.5)
    return pack(picture)


def _in_the_air(figure: Figure) -> tuple[float, float, int, float]:
    """How far down the screen they are drawn, and their zoom, spin and opacity."""
    if figure.state.gait is Gait.JUMP:
        height = _jump_height(figure)
        return -_JUMP_RISE * height, 1 + _JUMP_GROWTH * height, 0, 1
    fallen = min(1.0, figure.gait_ticks / FALL_TICKS)
    return _FALL_DROP * fallen**2, 1 - 0.75 * fallen, round(30_000 * fallen**2), 1 - fallen**3


def _jump_height(figure: Figure) -> float:
    return math.sin(math.pi * min(1.0, figure.gait_ticks / JUMP_TICKS))


@lru_cache(maxsize=4096)
def _legs(sprites: Sprites, gait: Gait, stoop: int, ticks: int, team: int) -> tuple[Layer, ...]:
    tag = legs_clip(gait, stoop > STANCE_TICKS / 2)
    if gait in (Gait.RUN, Gait.FALL):
        frame = sprites.looping_frame("legs", tag, ticks)
    else:
        frame = sprites.clip("legs", tag).frame_at(ticks)
    return stacked(Layer("legs", tag, frame, team_colour(team)))


@lru_cache(maxsize=4096)
def _upper_body(
    sprites: Sprites, weapon: Weapon | None, phase: Phase, ticks: int, team: int
) -> tuple[Layer, ...]:
    colour = team_colour(team)
    if weapon is None:
        return Layer("pistol_torso", "idle", 0, colour), Layer("head", f"team{team}", 0, colour)
    row = weapon.row
    torso, held = sheet_for(sprites, row, "_torso"), sheet_for(sprites, row)
    return stacked(
        Layer(torso, *pose(sprites, torso, weapon, phase, ticks), colour),
        Layer(held, *pose(sprites, held, weapon, phase, ticks), from_hex(row.tint)),
        Layer("head", f"{'hood' if row.kind == 'arrow' else 'team'}{team}", 0, colour),
    )
