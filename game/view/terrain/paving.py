"""Flagstones of mixed sizes, laid without regard for the tile grid."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product
from random import Random

import pygame

from game.content.measures import TILE
from game.view.terrain.canvas import Canvas, Point, lump, shifted, wander
from game.view.terrain.colour import WHITE, Colour, Ramp, faded, lit, mix
from game.view.terrain.fields import Fields
from game.view.terrain.noise import pick
from game.view.terrain.patch import Patch
from game.view.terrain.studio import Studio

CELL = TILE // 2
PATTERN_CELLS = 58  # The pattern repeats, but only after more than a screen.
SHAPES = ((2, 2), (2, 2), (3, 2), (2, 1), (2, 1), (1, 2), (1, 1))
VARIANTS = 14
CRACKED_VARIANTS = 3


@dataclass(frozen=True)
class Stone:
    """Measured in cells, from a cell that the stone covers."""

    left: int
    top: int
    width: int
    height: int


class Paving:
    def __init__(self, studio: Studio, fields: Fields) -> None:
        palette = studio.palette
        self._fields = fields
        self._pattern = _lay_pattern()
        self._joints = Ramp([(0.54, faded(palette.joint, 1)), (0.78, faded(palette.seep, 1))])
        stain = _as_multiplier(palette.floor_stain, palette.floor)
        self._stains = Ramp([(0.25, faded(WHITE, 1)), (0.85, faded(stain, 1))])

    def paint(self, patch: Patch) -> None:
        broad = self._fields.broad(patch)
        wear = 0.48 + broad * 0.55 + self._fields.lumps(patch) * 0.22
        patch.surface.blit(self._joints.paint(wear), (0, 0))
        for column, row, width, height in self._stones(patch):
            variant = pick(column, row, "stone", VARIANTS)
            stamp = patch.studio.stamp(_flagstone, width, height, variant)
            patch.place(stamp, column // 2, row // 2, (column % 2 * CELL, row % 2 * CELL))
        stains = self._stains.paint(wear + self._fields.grain(patch) * 0.05)
        patch.surface.blit(stains, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    def _stones(self, patch: Patch) -> list[tuple[int, int, int, int]]:
        stones = set()
        for across, down in product(range(-1, patch.side_tiles * 2), repeat=2):
            column, row = patch.column * 2 + across, patch.row * 2 + down
            stone = self._pattern[column % PATTERN_CELLS, row % PATTERN_CELLS]
            stones.add((column + stone.left, row + stone.top, stone.width, stone.height))
        return sorted(stones)


def prepare_paving(studio: Studio) -> None:
    for (width, height), variant in product(SHAPES, range(VARIANTS)):
        studio.stamp(_flagstone, width, height, variant)


def _as_multiplier(wanted: Colour, base: Colour) -> Colour:
    red, green, blue = (255 * part // whole for part, whole in zip(wanted, base, strict=True))
    return red, green, blue


@cache
def _lay_pattern() -> dict[tuple[int, int], Stone]:
    """Fills a wrapping grid, giving each free cell the first random shape that fits."""
    random = Random(1)
    pattern: dict[tuple[int, int], Stone] = {}
    for row, column in product(range(PATTERN_CELLS), repeat=2):
        if (column, row) in pattern:
            continue
        for width, height in random.sample(SHAPES, len(SHAPES)):
            cells = {
                ((column + x) % PATTERN_CELLS, (row + y) % PATTERN_CELLS): (x, y)
                for x, y in product(range(width), range(height))
            }
            if not any(cell in pattern for cell in cells):
                for cell, (x, y) in cells.items():
                    pattern[cell] = Stone(-x, -y, width, height)
                break
    return pattern


def _flagstone(studio: Studio, cells_wide: int, cells_high: int, variant: int) -> pygame.Surface:
    palette = studio.palette
    random = Random(variant * 100 + cells_wide * 10 + cells_high)
    width, height = cells_wide * CELL, cells_high * CELL
    colour = mix(palette.floor, palette.floor_stain, random.random() ** 2 * 0.5)
    colour = lit(colour, random.uniform(-0.02, 0.06))
    canvas = studio.canvas(width, height, fringe=colour)

    canvas.polygon(lit(colour, -0.14), _worn_outline(variant, width - 1.3, height - 1.3, 0.6))
    canvas.polygon(lit(colour, 0.2), _worn_outline(variant, width - 2.3, height - 2.6, 0.6))
    canvas.polygon(colour, _worn_outline(variant, width - 3.1, height - 3.6, 1.6))

    for _ in range(cells_wide * cells_high // 2):
        centre = (random.uniform(10, width - 10), random.uniform(10, height - 10))
        flake = lump(random, centre, random.uniform(3, 8))
        canvas.polygon(lit(colour, 0.07), shifted(flake, 0.5, 0.8))
        canvas.polygon(lit(colour, -0.03), flake)
    for _ in range(cells_wide * cells_high * 3):
        centre = (random.uniform(4, width - 4), random.uniform(4, height - 4))
        canvas.disc(lit(colour, random.uniform(-0.12, 0.12)), centre, random.uniform(0.5, 1))
    if variant < CRACKED_VARIANTS and cells_wide * cells_high > 1:
        _crack(canvas, random, colour, width, height)
    return canvas.finish()


def _worn_outline(variant: int, width: float, height: float, inset: float) -> list[Point]:
    """A rectangle with its corners knocked off, a few of them badly."""
    random = Random(variant)
    first, second, third, fourth = (1.2 + random.random() ** 4 * 5 for _ in range(4))
    corners = [
        (0, first),
        (first * 1.2, 0),
        (width - second, 0),
        (width, second * 1.2),
        (width, height - third),
        (width - third * 1.2, height),
        (fourth, height),
        (0, height - fourth * 1.2),
    ]
    return shifted(corners, inset, inset)


def _crack(canvas: Canvas, random: Random, colour: Colour, width: float, height: float) -> None:
    start = (random.uniform(0.3, 0.7) * width, 1)
    trunk = wander(random, start, math.pi / 2, height * random.uniform(0.6, 1), 6)
    branch = wander(random, trunk[3], random.choice((0.5, 2.6)), width * 0.3, 3)
    for path in (trunk, branch):
        canvas.line(lit(colour, 0.18), shifted(path, 0.8, 0.4), 0.8)
        canvas.line(lit(colour, -0.3), path, 0.8)
