"""Draws a fighter: legs, then torso, weapon and head, which turn together with the aim."""

import math

from pygame import FRect

from game.client.figures import Figure
from game.content.measures import TICK_SECONDS
from game.sim.body import STANCE_TICKS, Gait, legs_clip
from game.sim.movement import FALL_TICKS, JUMP_TICKS
from game.view.colours import GREEN, INK, RED, WHITE, from_hex, mix, team_colour, team_text_colour
from game.view.sprites import Layer, Sprites
from game.view.stage import Stage
from game.view.weapon_art import pose, sheet_for

_LEGS_ZOOM = 1.25  # So that the boots show past the torso, and a turn in place reads.
_JUMP_RISE = 20
_JUMP_GROWTH = 0.22
_CROUCH_SHRINK = 0.16
_FALL_DROP = 70


def legs_pose(sprites: Sprites, figure: Figure) -> tuple[str, int]:
    state = figure.state
    tag = legs_clip(state.gait, state.stoop > STANCE_TICKS / 2)
    if state.gait in (Gait.RUN, Gait.FALL):
        return tag, sprites.looping_frame("legs", tag, figure.gait_ticks)
    return tag, sprites.clip("legs", tag).frame_at(figure.gait_ticks)


def draw_shadow(stage: Stage, figure: Figure, opacity: float) -> None:
    if figure.state.gait is not Gait.FALL:
        stage.blob(figure.x + 2, figure.y + 5, 22 - 5 * _jump_height(figure), INK, 0.4 * opacity)


def draw_fighter(stage: Stage, figure: Figure, team: int, opacity: float, whiteness: int) -> None:
    state, colour = figure.state, team_colour(team)
    height = _jump_height(figure)
    x, y, zoom = figure.x, figure.y - _JUMP_RISE * height, 1 + _JUMP_GROWTH * height
    spin = 0
    if state.gait is Gait.FALL:
        fallen = min(1.0, figure.gait_ticks / FALL_TICKS)
        y, zoom, spin = y + _FALL_DROP * fallen**2, 1 - 0.75 * fallen, round(30_000 * fallen**2)
        opacity *= 1 - fallen**3

    legs = Layer("legs", *legs_pose(stage.sprites, figure), colour)
    stage.sprite((legs,), x, y, figure.legs + spin, zoom * _LEGS_ZOOM, opacity)
    zoom *= 1 - _CROUCH_SHRINK * state.stoop / STANCE_TICKS
    upper = _upper_body(stage.sprites, figure, team)
    stage.sprite(upper, x, y, figure.aim + spin, zoom, opacity, whiteness)


def draw_protection(stage: Stage, figure: Figure, team: int, tick: float) -> None:
    centre, turn = stage.in_view(figure.x, figure.y), tick * TICK_SECONDS * 5
    for third in range(3):
        start = turn + third * math.tau / 3
        stage.paint.arc(centre, 28, start, start + 1.5, mix(team_colour(team), WHITE, 0.6), 1.5)


def draw_label(stage: Stage, figure: Figure, team: int, opacity: float) -> None:
    x, y = stage.in_view(figure.x, figure.y)
    if figure.name:
        colour = team_text_colour(team)
        stage.paint.text(figure.name, (x, y - 41), 11, colour, "center", opacity, outlined=True)


def draw_health(stage: Stage, figure: Figure, full: int) -> None:
    x, y = stage.in_view(figure.x, figure.y)
    share = min(1.0, figure.health / full)
    stage.paint.fill(FRect(x - 17, y - 33, 34, 5), INK)
    stage.paint.fill(FRect(x - 16, y - 32, 32 * share, 3), GREEN if share > 0.35 else RED)


def _jump_height(figure: Figure) -> float:
    if figure.state.gait is not Gait.JUMP:
        return 0
    return math.sin(math.pi * min(1.0, figure.gait_ticks / JUMP_TICKS))


def _upper_body(sprites: Sprites, figure: Figure, team: int) -> tuple[Layer, ...]:
    colour, weapon = team_colour(team), figure.held
    if weapon is None:
        return Layer("pistol_torso", "idle", 0, colour), Layer("head", f"team{team}", 0, colour)
    row, phase, ticks = weapon.row, figure.state.phase, figure.phase_ticks
    torso, held = sheet_for(sprites, row, "_torso"), sheet_for(sprites, row)
    return (
        Layer(torso, *pose(sprites, torso, weapon, phase, ticks), colour),
        Layer(held, *pose(sprites, held, weapon, phase, ticks), from_hex(row.tint)),
        Layer("head", f"{'hood' if row.kind == 'arrow' else 'team'}{team}", 0, colour),
    )
