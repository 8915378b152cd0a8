"""A platform that turns in place."""

import math
from collections.abc import Sequence

from game.content.arena import RotatingSpec
from game.content.measures import TICK_RATE
from game.sim.platforms.base import Platform, Point, Pose


class Rotating(Platform):
    def __init__(self, index: int, spec: RotatingSpec) -> None:
        super().__init__(index, spec)
        self.centre = spec.x, spec.y
        self.radians_per_tick = math.radians(spec.degrees_per_second) / TICK_RATE

    def pose(self, tick: float) -> Pose:
        return Pose(*self.centre, self.angle + self.radians_per_tick * tick)

    def extremes(self) -> Sequence[Point]:
        return [self.centre]
