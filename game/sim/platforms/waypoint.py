"""A platform that visits its points in order and wraps round. Two points make a ferry."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.content.arena import WaypointSpec
from game.content.measures import to_ticks
from game.sim.platforms.base import Platform, Point, Pose


class Waypoint(Platform):
    def __init__(self, index: int, spec: WaypointSpec) -> None:
        super().__init__(index, spec)
        self.points = [*spec.points, spec.points[0]]
        self.travel_ticks = [
            max(1, to_ticks(math.dist(start, end) / spec.speed))
            for start, end in pairwise(self.points)
        ]
        leg_ticks = (ticks + to_ticks(spec.pause) for ticks in self.travel_ticks)
        *self.departures, self.cycle_ticks = accumulate(leg_ticks, initial=0)

    def pose(self, tick: float) -> Pose:
        tick %= self.cycle_ticks
        leg = bisect_right(self.departures, tick) - 1
        share = (tick - self.departures[leg]) / self.travel_ticks[leg]
        return self._glide(self.points[leg], self.points[leg + 1], share)

    def extremes(self) -> Sequence[Point]:
        return self.points
