"""Drawing in units, with smooth edges: shapes go on a larger surface, which is then shrunk."""

import math
from collections.abc import Iterable
from random import Random

import pygame

from game.view.terrain.colour import INK, Colour, Translucent, lit

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # Left, top, width, height.
Paint = Colour | Translucent

MAX_OVERSAMPLED_PIXELS = 4_000_000


class Canvas:
    """Paint replaces what is under it, alpha included: translucent paint does not blend.

    Shrinking mixes edge pixels with the transparent ones beside them, whose colour is `fringe`.
    """

    def __init__(self, width: float, height: float, scale: float, fringe: Colour = INK) -> None:
        self._size = (max(1, round(width * scale)), max(1, round(height * scale)))
        oversampling = 4 if scale < 1.4 else 2
        if self._size[0] * self._size[1] * oversampling**2 > MAX_OVERSAMPLED_PIXELS:
            oversampling = 1
        self._zoom = scale * oversampling
        large = (self._size[0] * oversampling, self._size[1] * oversampling)
        self._surface = pygame.Surface(large, pygame.SRCALPHA)
        self._surface.fill((*fringe, 0))

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, self._size)

    def fill(self, paint: Paint) -> None:
        self._surface.fill(paint)

    def box(self, paint: Paint, box: Box, radius: float = 0) -> None:
        x, y, width, height = box
        left, top = round(x * self._zoom), round(y * self._zoom)
        right, bottom = round((x + width) * self._zoom), round((y + height) * self._zoom)
        rect = (left, top, right - left, bottom - top)
        pygame.draw.rect(self._surface, paint, rect, border_radius=round(radius * self._zoom))

    def slab(self, colour: Colour, box: Box, radius: float = 1, relief: float = 0.2) -> None:
        """A box with a bevel, lit from the top left."""
        x, y, width, height = box
        self.box(lit(colour, -relief), box, radius)
        self.box(lit(colour, relief), (x, y, width - 1, height - 1), radius)
        self.box(colour, (x + 1, y + 1, width - 2, height - 2), radius)

    def disc(self, paint: Paint, centre: Point, radius: float, ring: float = 0) -> None:
        """A filled circle, or only its outer `ring` units."""
        position = (centre[0] * self._zoom, centre[1] * self._zoom)
        width = math.ceil(ring * self._zoom)
        pygame.draw.circle(self._surface, paint, position, radius * self._zoom, width)

    def stud(self, colour: Colour, centre: Point, radius: float) -> None:
        """A nail head, berry or pebble."""
        x, y = centre
        self.disc(lit(colour, -0.5), (x + radius * 0.3, y + radius * 0.4), radius)
        self.disc(colour, centre, radius)

    def polygon(self, paint: Paint, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._surface, paint, self._zoomed(points))

    def line(self, paint: Paint, points: Iterable[Point], width: float = 1) -> None:
        thickness = max(1, round(width * self._zoom))
        pygame.draw.lines(self._surface, paint, False, self._zoomed(points), thickness)

    def _zoomed(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._zoom, y * self._zoom) for x, y in points]


def polar(centre: Point, radius: float, angle: float) -> Point:
    return (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))


def shifted(points: Iterable[Point], right: float, down: float) -> list[Point]:
    return [(x + right, y + down) for x, y in points]


def lump(random: Random, centre: Point, radius: float, corners: int = 7) -> list[Point]:
    """The outline of something roughly round."""
    turn = random.random()
    return [
        polar(centre, radius * random.uniform(0.72, 1), (corner + turn) * math.tau / corners)
        for corner in range(corners)
    ]


def wander(random: Random, start: Point, heading: float, length: float, steps: int) -> list[Point]:
    """A crooked path, for cracks and roots."""
    points = [start]
    for _ in range(steps):
        points.append(polar(points[-1], length / steps, heading + random.uniform(-0.75, 0.75)))
    return points
