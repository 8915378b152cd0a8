"""Breaks a long trip into stages, by way of supplies that lie roughly along it.

Each bot draws its own stops, so a team spreads over the map's routes; and each search is short.
"""

import math
from collections.abc import Iterable
from random import Random

from game.content.measures import TILE
from server.bots.crossings import Point
from server.match.pickups import Pickup

_SHORTEST_STAGE = 6 * TILE
_LONGEST_STAGE = 30 * TILE
_LEAST_GAIN = 0.55  # The share of a stage's length by which it must bring the goal nearer.
_PASSED_WITHIN = 2.5 * TILE
_SAME_GOAL_WITHIN = 8 * TILE


class Journey:
    def __init__(self, pickups: Iterable[Pickup], random: Random) -> None:
        # Weapons are left out: maps put them in dead ends and beyond platforms.
        self._landmarks = [(each.x, each.y) for each in pickups if each.row.gives != "weapon"]
        self._random = random
        self._goal: Point | None = None
        self._stop: Point | None = None

    @property
    def is_under_way(self) -> bool:
        """Whether there is more to go after the current stage."""
        return self._stop is not None

    def forget(self) -> None:
        self._goal = self._stop = None

    def next_stop(self, here: Point, goal: Point) -> Point:
        is_new = self._goal is None or math.dist(goal, self._goal) > _SAME_GOAL_WITHIN
        if is_new or (self._stop and math.dist(here, self._stop) < _PASSED_WITHIN):
            stops = [stop for stop in self._landmarks if _is_on_the_way(here, stop, goal)]
            self._goal, self._stop = goal, self._random.choice(stops) if stops else None
        return self._stop or goal


def _is_on_the_way(here: Point, stop: Point, goal: Point) -> bool:
    stage, left = math.dist(here, stop), math.dist(stop, goal)
    return (
        _SHORTEST_STAGE <= stage <= _LONGEST_STAGE
        and left >= _LONGEST_STAGE / 2
        and math.dist(here, goal) - left >= _LEAST_GAIN * stage
    )
