"""One tick of a body: being carried, crouching, jumping, running and falling."""

import math
from functools import cache

from game.content.measures import TICK_RATE, TILE, to_ticks
from game.sim import angles
from game.sim.body import FINE, NO_PLATFORM, STANCE_TICKS, Body, Gait
from game.sim.command import MOVE_STEPS, Command
from game.sim.ground import Ground

RUN_SPEED = 220  # Units a second.
JUMP_TICKS = to_ticks(0.5)
EDGE_GRACE_TICKS = to_ticks(0.1)
FALL_TICKS = to_ticks(0.6)
GAIT_TICKS_WRAP = 240

_FINE_TILE = FINE * TILE
_TOP_SPEED = RUN_SPEED * FINE / TICK_RATE
_ACCELERATION = math.ceil(_TOP_SPEED / to_ticks(0.1)) + 1  # The 1 outweighs rounding.


def step_body(body: Body, command: Command, ground: Ground, tick: int) -> None:
    if body.gait is not Gait.STAND:
        body.gait_ticks = (body.gait_ticks + 1) % GAIT_TICKS_WRAP
    if body.exposed_ticks:
        body.exposed_ticks -= 1
    if body.gait is Gait.FALL:
        body.speed_x = body.speed_y = 0
        return

    body.aim = command.aim
    if body.platform != NO_PLATFORM:
        _ride(body, ground, tick)
    if command.jump_presses != body.jump_presses:
        _jump(body, command)
    if command.crouch or body.stoop:
        _change_stance(body, command.crouch and body.gait is not Gait.JUMP)
    _accelerate(body, command.move_x, command.move_y)
    if body.speed_x or body.speed_y:
        _run(body, ground)
    _find_footing(body, ground, tick)


def _ride(body: Body, ground: Ground, tick: int) -> None:
    platform = ground.platforms[body.platform]
    x, y = body.x, body.y
    carried_x, carried_y, turned = platform.carry(x, y, tick)
    body.place(*ground.slide(x, y, carried_x - x, carried_y - y))
    body.legs = (body.legs + angles.from_radians(turned)) % angles.FULL_TURN


def _jump(body: Body, command: Command) -> None:
    body.jump_presses = command.jump_presses
    body.start_gait(Gait.JUMP)
    body.crouched = False


def _change_stance(body: Body, wants_to_crouch: bool) -> None:
    if wants_to_crouch and body.stoop < STANCE_TICKS:
        body.stoop += 1
        body.crouched |= body.stoop == STANCE_TICKS
    elif not wants_to_crouch and body.stoop:
        body.stoop -= 1
        body.crouched &= body.stoop > 0


def _accelerate(body: Body, move_x: int, move_y: int) -> None:
    wanted_x, wanted_y = _wanted_speed(move_x, move_y, body.crouched)
    change_x, change_y = wanted_x - body.speed_x, wanted_y - body.speed_y
    if change_x or change_y:
        share = min(1.0, _ACCELERATION / math.hypot(change_x, change_y))
        body.speed_x += round(change_x * share)
        body.speed_y += round(change_y * share)


@cache
def _wanted_speed(move_x: int, move_y: int, crouched: bool) -> tuple[int, int]:
    top_speed = _TOP_SPEED / 2 if crouched else _TOP_SPEED
    scale = top_speed / max(MOVE_STEPS, math.hypot(move_x, move_y))
    return round(move_x * scale), round(move_y * scale)


def _run(body: Body, ground: Ground) -> None:
    from_x, from_y = body.fine_x, body.fine_y
    if ground.is_in_the_open(from_x // _FINE_TILE, from_y // _FINE_TILE):
        body.fine_x += body.speed_x
        body.fine_y += body.speed_y
        return
    body.place(*ground.slide(body.x, body.y, body.speed_x / FINE, body.speed_y / FINE))
    # What a wall took away is gone, so turning from a wall starts at once.
    body.speed_x = body.fine_x - from_x
    body.speed_y = body.fine_y - from_y


def _find_footing(body: Body, ground: Ground, tick: int) -> None:
    supported, body.platform = ground.footing(body.fine_x / FINE, body.fine_y / FINE, tick)
    if body.gait is Gait.JUMP:
        if body.gait_ticks + 1 < JUMP_TICKS:
            return
        # No grace after a jump: it would stretch one over a gap of three tiles.
        body.start_gait(Gait.STAND if supported else Gait.FALL)
    body.overhang_ticks = 0 if supported else body.overhang_ticks + 1
    if body.overhang_ticks > EDGE_GRACE_TICKS:
        body.start_gait(Gait.FALL)
