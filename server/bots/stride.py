"""What a bot does with its feet on one tick."""

import math
from typing import NamedTuple

from game.sim.body import Body
from server.bots.crossings import Point

_SLOWING_DISTANCE = 16


class Stride(NamedTuple):
    x: float = 0
    y: float = 0
    jump: bool = False
    crouch: bool = False


def head_for(body: Body, point: Point, jump: bool = False) -> Stride:
    """Full speed until the point is close, so as to stop on it."""
    dx, dy = point[0] - body.x, point[1] - body.y
    distance = max(math.hypot(dx, dy), _SLOWING_DISTANCE)
    return Stride(dx / distance, dy / distance, jump)
