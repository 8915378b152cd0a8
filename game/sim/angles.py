"""Angles as 16-bit integers: exact on the wire, and they wrap by themselves.

0 points right, and angles grow clockwise on screen.
"""

import math

FULL_TURN = 1 << 16
HALF_TURN = FULL_TURN // 2


def from_degrees(degrees: float) -> int:
    return round(degrees * FULL_TURN / 360) % FULL_TURN


def from_radians(radians: float) -> int:
    return round(radians * FULL_TURN / math.tau) % FULL_TURN


def to_degrees(angle: float) -> float:
    return angle * 360 / FULL_TURN


def to_radians(angle: float) -> float:
    return angle * math.tau / FULL_TURN


def towards(dx: float, dy: float) -> int:
    return from_radians(math.atan2(dy, dx))


def direction(angle: float) -> tuple[float, float]:
    radians = to_radians(angle)
    return math.cos(radians), math.sin(radians)


def offset(start: int, end: int) -> int:
    """The short way round from one angle to another; positive is clockwise."""
    return (end - start + HALF_TURN) % FULL_TURN - HALF_TURN


def blend(start: int, end: int, share: float) -> int:
    return (start + round(offset(start, end) * share)) % FULL_TURN
