"""Fighters as they are drawn: placed in the world, at a moment between two ticks."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from game.net.frame import NO_WEAPON, FighterRow
from game.sim import angles
from game.sim.boxes import Hurtboxes, layer_of
from game.sim.catalogue import Weapon
from game.sim.fighter import World


@dataclass(slots=True)
class Figure:
    id: int
    name: str
    team: int
    health: int
    x: float
    y: float
    aim: int
    legs: int
    held: Weapon | None
    state: FighterRow
    ticks_since: float  # Since `state`; clips play on by this much.

    @property
    def weapon(self) -> str | None:
        return self.held.row.name if self.held else None

    @property
    def phase_ticks(self) -> float:
        return self.state.phase_ticks + self.ticks_since

    @property
    def gait_ticks(self) -> float:
        return self.state.gait_ticks + self.ticks_since


@dataclass(slots=True)
class Me(Figure):
    ammo: int = 0  # In the magazine; 0 for a weapon without one.
    reserve: int = 0
    slots: tuple[Weapon | None, ...] = ()

    @property
    def is_low_on_ammo(self) -> bool:
        if self.held is None or self.held.ammo_index is None:
            return False
        capacity = self.held.row.capacity
        return self.ammo <= capacity / 4 if capacity else self.reserve <= 3


F = TypeVar("F", bound=Figure)


def blend(
    kind: type[F],
    name: str,
    rows: tuple[FighterRow, FighterRow],
    share: float,
    ticks_since: float,
    world: World,
    platform_tick: float,
) -> F:
    """Riders stand on their platforms as those are drawn, whichever moment the rows are from."""
    earlier, later = rows
    x, y = world.ground.to_world(earlier.platform, earlier.x, earlier.y, platform_tick)
    to_x, to_y = world.ground.to_world(later.platform, later.x, later.y, platform_tick)
    state = later if kind is Me else earlier  # Your own actions show without waiting.
    x, y = x + (to_x - x) * share, y + (to_y - y) * share
    aim = angles.blend(earlier.aim, later.aim, share)
    legs = angles.blend(earlier.legs, later.legs, share)
    held = None if state.weapon == NO_WEAPON else world.catalogue.weapons[state.weapon]
    return kind(state.id, name, state.team, state.health, x, y, aim, legs, held, state, ticks_since)


def hurtboxes_of(figures: list[Figure]) -> Hurtboxes:
    return Hurtboxes(
        ids=np.array([figure.id for figure in figures], np.int64),
        x=np.array([[figure.x for figure in figures]], float),
        y=np.array([[figure.y for figure in figures]], float),
        layer=np.array([[layer_of(figure.team) for figure in figures]], np.int64),
        ducked=np.array([[figure.state.ducked for figure in figures]], bool),
    )
