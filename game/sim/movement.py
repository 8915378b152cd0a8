"""One tick of a body: being carried, crouching, jumping, running and falling."""

import math
from functools import cache

from game.content.measures import TICK_RATE, to_ticks
from game.sim import angles
from game.sim.body import FALL, FINE, JUMP, NO_PLATFORM, STANCE_TICKS, STAND, Body
from game.sim.command import MOVE_STEPS, Command
from game.sim.ground import Ground

RUN_SPEED = 220  # Units a second.
JUMP_TICKS = to_ticks(0.5)
EDGE_GRACE_TICKS = to_ticks(0.1)
FALL_TICKS = to_ticks(0.6)
GAIT_TICKS_WRAP = 240

_TOP_SPEED = RUN_SPEED * FINE / TICK_RATE
_ACCELERATION = math.ceil(_TOP_SPEED / to_ticks(0.1)) + 1  # The 1 outweighs rounding.


def step_body(body: Body, command: Command, ground: Ground, tick: int) -> None:
    if body.gait is not STAND:
        body.gait_ticks = (body.gait_ticks + 1) % GAIT_TICKS_WRAP
    if body.exposed_ticks:
        body.exposed_ticks -= 1
    if body.gait is FALL:
        body.speed_x = body.speed_y = 0
        return

    body.aim = command.aim
    if body.platform != NO_PLATFORM:
        _ride(body, ground, tick)
    if command.jump_presses != body.jump_presses:
        _jump(body, command)
    if command.crouch or body.stoop:
        _change_stance(body, command.crouch and body.gait is not JUMP)
    speed_x, speed_y = _wanted_speed(command.move_x, command.move_y, body.crouched)
    if speed_x != body.speed_x or speed_y != body.speed_y:
        _accelerate(body, speed_x - body.speed_x, speed_y - body.speed_y)
    supported = _run(body, ground, tick)
    if not supported or body.overhang_ticks or body.gait is JUMP:
        _land_or_fall(body, supported)


def _ride(body: Body, ground: Ground, tick: int) -> None:
    platform = ground.platforms[body.platform]
    x, y = body.x, body.y
    carried_x, carried_y, turned = platform.carry(x, y, tick)
    body.place(*ground.slide(x, y, carried_x - x, carried_y - y))
    body.legs = (body.legs + angles.from_radians(turned)) % angles.FULL_TURN


def _jump(body: Body, command: Command) -> None:
    body.jump_presses = command.jump_presses
    body.start_gait(JUMP)
    body.crouched = False


def _change_stance(body: Body, wants_to_crouch: bool) -> None:
    if wants_to_crouch and body.stoop < STANCE_TICKS:
        body.stoop += 1
        body.crouched |= body.stoop == STANCE_TICKS
    elif not wants_to_crouch and body.stoop:
        body.stoop -= 1
        body.crouched &= body.stoop > 0


def _accelerate(body: Body, change_x: int, change_y: int) -> None:
    share = min(1.0, _ACCELERATION / math.hypot(change_x, change_y))
    body.speed_x += round(change_x * share)
    body.speed_y += round(change_y * share)


@cache
def _wanted_speed(move_x: int, move_y: int, crouched: bool) -> tuple[int, int]:
    top_speed = _TOP_SPEED / 2 if crouched else _TOP_SPEED
    scale = top_speed / max(MOVE_STEPS, math.hypot(move_x, move_y))
    return round(move_x * scale), round(move_y * scale)


def _run(body: Body, ground: Ground, tick: int) -> bool:
    """Returns whether anything is underfoot where the step ends."""
    to_x, to_y = body.fine_x + body.speed_x, body.fine_y + body.speed_y
    if body.platform == NO_PLATFORM and ground.is_plain(to_x, to_y):
        body.fine_x, body.fine_y = to_x, to_y
        return True
    if body.speed_x or body.speed_y:
        _slide(body, ground)
    supported, body.platform = ground.footing(body.fine_x / FINE, body.fine_y / FINE, tick)
    return supported


def _slide(body: Body, ground: Ground) -> None:
    from_x, from_y = body.fine_x, body.fine_y
    step_x, step_y = body.speed_x / FINE, body.speed_y / FINE
    body.place(*ground.slide(from_x / FINE, from_y / FINE, step_x, step_y))
    # What a wall took away is gone, so turning from a wall starts at once.
    body.speed_x = body.fine_x - from_x
    body.speed_y = body.fine_y - from_y


def _land_or_fall(body: Body, supported: bool) -> None:
    if body.gait is JUMP:
        if body.gait_ticks + 1 < JUMP_TICKS:
            return
        # No grace after a jump: it would stretch one over a gap of three tiles.
        body.start_gait(STAND if supported else FALL)
    body.overhang_ticks = 0 if supported else body.overhang_ticks + 1
    if body.overhang_ticks > EDGE_GRACE_TICKS:
        body.start_gait(FALL)
