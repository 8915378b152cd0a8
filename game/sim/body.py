"""The state of a fighter's body."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.measures import BODY_RADIUS, to_ticks
from game.sim.command import Angle, Byte, Presses

COLLIDER_RADIUS = BODY_RADIUS  # For walls only; boxes.py has the shapes that hurt and are hurt.
STANCE_TICKS = to_ticks(0.2)
NO_PLATFORM = 255

# Positions and speeds are whole numbers of fine steps. Integers cross the wire exactly, so a
# client that replays its commands on the server's state lands on the server's result.
FINE = 256

FinePosition = Annotated[int, Meta(ge=-(1 << 24), le=1 << 24)]
FineSpeed = Annotated[int, Meta(ge=-(1 << 15), le=1 << 15)]


class Gait(IntEnum):
    STAND = 0
    RUN = 1
    TURN_LEFT = 2
    TURN_RIGHT = 3
    JUMP = 4
    FALL = 5


# For code that runs for every fighter on every tick: `Gait.FALL` costs as much as a call.
STAND, RUN, TURN_LEFT, TURN_RIGHT, JUMP, FALL = Gait

_LEGS_CLIPS = {  # Standing, then crouched.
    STAND: ("idle", "crouch"),
    RUN: ("run", "crouch_walk"),
    TURN_LEFT: ("turn_left", "crouch_turn_left"),
    TURN_RIGHT: ("turn_right", "crouch_turn_right"),
    JUMP: ("jump", "jump"),
    FALL: ("run", "run"),
}


def legs_clip(gait: Gait, crouched: bool) -> str:
    return _LEGS_CLIPS[gait][crouched]


class Body(Struct, array_like=True, gc=False):
    fine_x: FinePosition
    fine_y: FinePosition
    aim: Angle = 0
    legs: Angle = 0
    speed_x: FineSpeed = 0  # Fine steps a tick.
    speed_y: FineSpeed = 0
    platform: Byte = NO_PLATFORM
    gait: Gait = STAND
    gait_ticks: Byte = 0
    turning: bool = False  # A turn can outlast its clip.
    crouched: bool = False
    stoop: Annotated[int, Meta(ge=0, le=STANCE_TICKS)] = 0  # How far down, in ticks of crouching.
    exposed_ticks: Byte = 0
    overhang_ticks: Byte = 0  # Since the ground ran out.
    jump_presses: Presses = 0

    @property
    def x(self) -> float:
        return self.fine_x / FINE

    @property
    def y(self) -> float:
        return self.fine_y / FINE

    @property
    def ducked(self) -> bool:
        """Whether low cover protects this body."""
        return self.crouched and not self.exposed_ticks

    def place(self, x: float, y: float) -> None:
        self.fine_x = round(x * FINE)
        self.fine_y = round(y * FINE)

    def start_gait(self, gait: Gait) -> None:
        if gait is not self.gait:
            self.gait = gait
            self.gait_ticks = 0
