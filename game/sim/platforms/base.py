"""What every platform shares: a rectangle, and carrying whoever stands on it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.content.arena import PlatformSpec

Point = tuple[float, float]
OneOrMany = TypeVar("OneOrMany", float, NDArray[np.float64])


class Pose(NamedTuple):
    x: float
    y: float
    angle: float  # Radians.

    def to_world(self, x: OneOrMany, y: OneOrMany) -> tuple[OneOrMany, OneOrMany]:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return self.x + x * cos - y * sin, self.y + x * sin + y * cos

    def to_local(self, x: float, y: float) -> Point:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        dx, dy = x - self.x, y - self.y
        return dx * cos + dy * sin, dy * cos - dx * sin


class Platform(ABC):
    def __init__(self, index: int, spec: PlatformSpec) -> None:
        self.index = index
        self.spec = spec
        self.angle = math.radians(spec.angle)
        self.radius = math.hypot(spec.width, spec.height) / 2

    @abstractmethod
    def pose(self, tick: float) -> Pose:
        """The tick may be fractional, for drawing between two."""

    @abstractmethod
    def extremes(self) -> Sequence[Point]:
        """Points whose bounding box the centre never leaves."""

    def ticks_left(self, tick: float) -> float:
        """How much longer the platform is there; 0 while it is not."""
        return math.inf

    def holds(self, x: float, y: float, tick: float) -> bool:
        local_x, local_y = self.pose(tick).to_local(x, y)
        return (
            abs(local_x) <= self.spec.width / 2
            and abs(local_y) <= self.spec.height / 2
            and self.ticks_left(tick) > 0
        )

    def carry(self, x: float, y: float, tick: int) -> tuple[float, float, float]:
        """Where this tick takes a point on the platform, and by how many radians it turns it."""
        before, after = self.pose(tick - 1), self.pose(tick)
        return *after.to_world(*before.to_local(x, y)), after.angle - before.angle

    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of everywhere that it can reach."""
        xs, ys = zip(*self.extremes(), strict=True)
        reach = self.radius
        return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach

    def _glide(self, start: Point, end: Point, share: float) -> Pose:
        """Eases from one point to the next. Being a blend of the two, it cannot overshoot."""
        share = min(share, 1.0)
        eased = share * share * (3 - 2 * share)
        x = start[0] + (end[0] - start[0]) * eased
        y = start[1] + (end[1] - start[1]) * eased
        return Pose(x, y, self.angle)
