"""Platforms' poses: worked out by the rules when recording, and only looked up when playing."""

import math
from collections.abc import Sequence

import numpy as np

from game.replay.columns import Table
from game.replay.errors import DamageError
from game.replay.schema import FOR_EVER, PLATFORM_COLUMNS, STEPS_PER_UNIT
from game.sim import angles
from game.sim.fighter import World
from game.sim.platforms.base import Platform, Point, Pose


def platform_table(world: World, tick: int) -> Table:
    rows = []
    for platform in world.ground.platforms:
        x, y, angle = platform.pose(tick)
        steps = round(x * STEPS_PER_UNIT), round(y * STEPS_PER_UNIT)
        ticks_left = min(platform.ticks_left(tick), FOR_EVER)
        rows.append((platform.index, *steps, angles.from_radians(angle), ticks_left))
    return np.array(rows, np.int32).reshape(-1, len(PLATFORM_COLUMNS))


class PoseTrack:
    """Takes over a World's platforms, which then move between the last two tables added."""

    def __init__(self, world: World) -> None:
        self.ticks = 0, 0
        self.tables: tuple[list[list[int]], list[list[int]]] = [], []
        ground = world.ground
        self._count = len(ground.platforms)
        ground.platforms = [RecordedPlatform(platform, self) for platform in ground.platforms]

    def add(self, tick: int, table: Table) -> None:
        if len(table) != self._count:
            raise DamageError("the platforms do not fit the map")
        self.ticks = self.ticks[1], tick
        self.tables = self.tables[1], table.tolist()


class RecordedPlatform(Platform):
    def __init__(self, original: Platform, track: PoseTrack) -> None:
        super().__init__(original.index, original.spec)
        self._extremes = original.extremes()
        self._track = track

    def pose(self, tick: float) -> Pose:
        (start, end), (earlier, later) = self._track.ticks, self._track.tables
        share = min(max((tick - start) / max(1, end - start), 0.0), 1.0)
        _, x, y, angle, _ = earlier[self.index]
        _, to_x, to_y, to_angle, _ = later[self.index]
        return Pose(
            x=(x + (to_x - x) * share) / STEPS_PER_UNIT,
            y=(y + (to_y - y) * share) / STEPS_PER_UNIT,
            angle=angles.to_radians(angles.blend(angle, to_angle, share)),
        )

    def extremes(self) -> Sequence[Point]:
        return self._extremes

    def ticks_left(self, tick: float) -> float:
        *_, left = self._track.tables[0][self.index]
        return math.inf if left == FOR_EVER else max(0.0, left - (tick - self._track.ticks[0]))
