"""One of a spawner's platforms: it appears at its point when its turn comes, and vanishes."""

import math
from collections.abc import Sequence

from game.content.arena import SpawnerSpec
from game.content.measures import to_ticks
from game.sim.platforms.base import Platform, Point, Pose


class Spawned(Platform):
    def __init__(self, index: int, spec: SpawnerSpec, turn: int) -> None:
        super().__init__(index, spec)
        delay_ticks = to_ticks(spec.spawn_delay)
        self.point = spec.points[turn]
        self.first_tick = turn * delay_ticks
        self.cycle_ticks = (len(spec.points) + 1) * delay_ticks  # One delay more after the last.
        self.lifetime_ticks = to_ticks(spec.lifetime)

    def pose(self, tick: float) -> Pose:
        return Pose(*self.point, self.angle)

    def extremes(self) -> Sequence[Point]:
        return [self.point]

    def ticks_left(self, tick: float) -> float:
        if self.lifetime_ticks >= self.cycle_ticks:
            return math.inf  # The next one appears before this one goes.
        return max(0, self.lifetime_ticks - (tick - self.first_tick) % self.cycle_ticks)
