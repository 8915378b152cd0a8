"""The sizes and rates that everything else is measured in.

A unit of length is one pixel of a 1280x720 window. The y axis points down.
"""

TICK_RATE = 60
TICK_SECONDS = 1 / TICK_RATE

TILE = 48
VIEW_WIDTH = 1280
VIEW_HEIGHT = 720

BODY_RADIUS = 16

SLOT_COUNT = 5


def to_ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)
