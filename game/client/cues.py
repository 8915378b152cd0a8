"""Cues are the moments in a Scene that flash or sound. Each is in exactly one Scene."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.client.figures import Figure
from game.content.rows import PickupRow, WeaponRow
from game.net.events import Died, Heard, Hit
from game.net.frame import FighterRow
from game.net.messages import Banner, Chat, Kill, Standing
from game.sim.arsenal import Phase
from game.sim.body import Gait
from game.sim.bullets import Bullet

STRIDE_TICKS = 16


class Action(Enum):
    WIND_UP = auto()
    ATTACK = auto()
    DRY_FIRE = auto()
    RELOAD = auto()
    LOADED = auto()
    SWITCH = auto()
    STEP = auto()
    JUMP = auto()
    LAND = auto()
    FALL = auto()
    HURT = auto()
    SPAWN = auto()


class Acted(NamedTuple):
    action: Action
    figure: Figure


class Tracers(NamedTuple):
    figure: Figure
    bullets: list[Bullet]


class Ending(Enum):
    GROUND = auto()
    WALL = auto()
    FIGHTER = auto()
    SKY = auto()


class Landed(NamedTuple):
    """A projectile's flight is over."""

    row: WeaponRow
    team: int
    x: float
    y: float
    heading: int
    ending: Ending
    platform: int


class PickedUp(NamedTuple):
    row: PickupRow
    x: float
    y: float


Cue = Acted | Tracers | Landed | PickedUp | Hit | Died | Heard | Kill | Chat | Banner | Standing


def actions_between(before: FighterRow, figure: Figure) -> Iterator[Action]:
    """What a fighter has done since an earlier row. Nothing is sent for these: they follow."""
    after, weapon = figure.state, figure.held
    began = after.phase is not before.phase or after.phase_ticks < before.phase_ticks
    if weapon and after.phase is Phase.FIRING and began and weapon.fire_clip.event_tick:
        yield Action.WIND_UP
    if after.shots != before.shots:
        yield Action.ATTACK
    if after.phase is Phase.CYCLING and began:
        yield Action.SWITCH
    if after.phase is Phase.RELOADING and weapon and weapon.reload_clip:
        if began:
            yield Action.RELOAD
        elif before.phase_ticks < weapon.reload_clip.event_tick <= after.phase_ticks:
            yield Action.LOADED
    yield from _footwork(before, after)


def _footwork(before: FighterRow, after: FighterRow) -> Iterator[Action]:
    if after.gait is before.gait:
        strode = after.gait_ticks // STRIDE_TICKS != before.gait_ticks // STRIDE_TICKS
        if after.gait is Gait.RUN and strode and not after.crouched:
            yield Action.STEP
    elif after.gait is Gait.JUMP:
        yield Action.JUMP
    elif after.gait is Gait.FALL:
        yield Action.FALL
    elif before.gait is Gait.JUMP:
        yield Action.LAND
