"""A Command is all that a person, a bot or a unit may ask of a fighter in one tick."""

import math
from typing import Annotated

from msgspec import Meta, Struct

from game.content.measures import SLOT_COUNT
from game.sim import angles

MOVE_STEPS = 31  # A stick's full tilt. Small ranges pack into one msgpack byte.
AIM_DISTANCE_STEP = 3
PRESS_WRAP = 8
LAG_STEPS_PER_TICK = 8

Tilt = Annotated[int, Meta(ge=-MOVE_STEPS, le=MOVE_STEPS)]
Angle = Annotated[int, Meta(ge=0, lt=angles.FULL_TURN)]
Byte = Annotated[int, Meta(ge=0, le=255)]
Presses = Annotated[int, Meta(ge=0, lt=PRESS_WRAP)]


class Command(Struct, frozen=True, array_like=True, gc=False):
    move_x: Tilt = 0
    move_y: Tilt = 0
    aim: Angle = 0
    aim_distance: Byte = 0  # In steps of AIM_DISTANCE_STEP.
    fire: bool = False
    crouch: bool = False
    # Presses are running counts, so a tap whose packet is lost still shows in the next one.
    fire_presses: Presses = 0
    reload_presses: Presses = 0
    jump_presses: Presses = 0
    slot: Annotated[int, Meta(ge=0, le=SLOT_COUNT)] = 0  # 0 keeps the weapon in hand.
    view_lag: Byte = 0  # How far behind this tick the others were drawn, in LAG_STEPS_PER_TICK.


def pack_move(x: float, y: float) -> tuple[int, int]:
    scale = MOVE_STEPS / max(1.0, abs(x), abs(y))
    return round(x * scale), round(y * scale)


def pack_aim(dx: float, dy: float) -> tuple[int, int]:
    """The angle and the distance of an aimed point, given relative to the fighter."""
    return angles.towards(dx, dy), min(255, round(math.hypot(dx, dy) / AIM_DISTANCE_STEP))


def next_press(count: int) -> int:
    return (count + 1) % PRESS_WRAP
