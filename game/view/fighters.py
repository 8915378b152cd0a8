"""Draws a fighter: legs, then torso, weapon and head, which turn together with the aim."""

import math
from functools import lru_cache

import pygame

from game.client.figures import Figure
from game.sim.arsenal import Phase
from game.sim.body import STANCE_TICKS, Gait, legs_clip
from game.sim.catalogue import Weapon
from game.sim.movement import FALL_TICKS, JUMP_TICKS
from game.view.colours import GREEN, INK, RED, WHITE, from_hex, mix, team_colour, team_text_colour
from game.view.paint import Paint
from game.view.sprites import Layer, Sprites
from game.view.stage import Stage
from game.view.weapon_art import pose, sheet_for

_LEGS_ZOOM = 1.25  # So that the boots show past the torso, and a turn in place reads.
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
    if figure.state.gait is not Gait.FALL:
        stage.blob(figure.x + 2, figure.y + 5, 22 - 5 * _jump_height(figure), INK, 0.4 * opacity)


def draw_fighter(stage: Stage, figure: Figure, team: int, opacity: float, whiteness: int) -> None:
    state, sprites = figure.state, stage.sprites
    height = _jump_height(figure)
    x, y, zoom = figure.x, figure.y - _JUMP_RISE * height, 1 + _JUMP_GROWTH * height
    spin = 0
    if state.gait is Gait.FALL:
        fallen = min(1.0, figure.gait_ticks / FALL_TICKS)
        y, zoom, spin = y + _FALL_DROP * fallen**2, 1 - 0.75 * fallen, round(30_000 * fallen**2)
        opacity *= 1 - fallen**3

    legs = _legs(sprites, state.gait, state.stoop, int(figure.gait_ticks), team)
    stage.sprite(legs, x, y, figure.legs + spin, zoom * _LEGS_ZOOM, opacity)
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
    return picture


def _jump_height(figure: Figure) -> float:
    if figure.state.gait is not Gait.JUMP:
        return 0
    return math.sin(math.pi * min(1.0, figure.gait_ticks / JUMP_TICKS))


@lru_cache(maxsize=4096)
def _legs(sprites: Sprites, gait: Gait, stoop: int, ticks: int, team: int) -> tuple[Layer]:
    tag = legs_clip(gait, stoop > STANCE_TICKS / 2)
    if gait in (Gait.RUN, Gait.FALL):
        frame = sprites.looping_frame("legs", tag, ticks)
    else:
        frame = sprites.clip("legs", tag).frame_at(ticks)
    return (Layer("legs", tag, frame, team_colour(team)),)


@lru_cache(maxsize=4096)
def _upper_body(
    sprites: Sprites, weapon: Weapon | None, phase: Phase, ticks: int, team: int
) -> tuple[Layer, ...]:
    colour = team_colour(team)
    if weapon is None:
        return Layer("pistol_torso", "idle", 0, colour), Layer("head", f"team{team}", 0, colour)
    row = weapon.row
    torso, held = sheet_for(sprites, row, "_torso"), sheet_for(sprites, row)
    return (
        Layer(torso, *pose(sprites, torso, weapon, phase, ticks), colour),
        Layer(held, *pose(sprites, held, weapon, phase, ticks), from_hex(row.tint)),
        Layer("head", f"{'hood' if row.kind == 'arrow' else 'team'}{team}", 0, colour),
    )
