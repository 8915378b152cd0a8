"""A platform that drifts from one random point near its start to another."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.content.arena import WanderingSpec
from game.content.measures import to_ticks
from game.sim import noise
from game.sim.platforms.base import Platform, Point, Pose


class Wandering(Platform):
    def __init__(self, index: int, spec: WanderingSpec, seed: int) -> None:
        super().__init__(index, spec)
        self.start = spec.x, spec.y
        self.max_range = spec.max_range
        self.leg_ticks = to_ticks(spec.leg_time)
        self.seed = seed

    def pose(self, tick: float) -> Pose:
        leg, ticks_in = divmod(tick, self.leg_ticks)
        start, end = self._point(int(leg)), self._point(int(leg) + 1)
        return self._glide(start, end, ticks_in / self.leg_ticks)

    def extremes(self) -> Sequence[Point]:
        x, y = self.start
        return [(x - self.max_range, y - self.max_range), (x + self.max_range, y + self.max_range)]

    def _point(self, number: int) -> Point:
        dx, dy = _point_in_unit_circle(self.seed, self.index, number) if number else (0, 0)
        return self.start[0] + dx * self.max_range, self.start[1] + dy * self.max_range


@lru_cache(maxsize=2048)
def _point_in_unit_circle(*keys: int) -> Point:
    distance = math.sqrt(noise.uniform(*keys, 0))  # The root spreads points evenly over the area.
    heading = math.tau * noise.uniform(*keys, 1)
    return distance * math.cos(heading), distance * math.sin(heading)
