"""The edge of an island. It follows the tile grid exactly, because that is where you fall."""

from collections.abc import Iterator
from random import Random

import pygame

from game.content.arena import Tile
from game.content.measures import TILE
from game.view.terrain.canvas import Box
from game.view.terrain.colour import SUNLIGHT, faded, lit
from game.view.terrain.noise import pick
from game.view.terrain.patch import EAST, GROUND, NORTH, SIDES, SOUTH, WEST, Patch, Side
from game.view.terrain.studio import Studio

KERB = 9
VARIANTS = 4


def paint_kerbs(patch: Patch) -> None:
    """A row of pale stones, which grass may later grow over."""
    for column, row, side in _edges(patch):
        stamp = patch.studio.stamp(_kerb, side, pick(column, row, "kerb", VARIANTS))
        patch.place(stamp, column, row)


def paint_rim_light(patch: Patch) -> None:
    for column, row, side in _edges(patch):
        patch.place(patch.studio.stamp(_rim_light, side), column, row)


def along(side: Side, start: float, length: float, inset: float, depth: float) -> Box:
    """A strip that runs along one side of a tile, `inset` units in from it."""
    across = TILE - inset - depth if side in (EAST, SOUTH) else inset
    if side in (NORTH, SOUTH):
        return (start, across, length, depth)
    return (across, start, depth, length)


def _edges(patch: Patch) -> Iterator[tuple[int, int, Side]]:
    for column, row in patch.tiles(GROUND):
        for side in SIDES:
            if patch.beside(column, row, side) == Tile.VOID:
                yield column, row, side


def _kerb(studio: Studio, side: Side, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    canvas = studio.canvas(TILE, TILE)
    canvas.box(palette.joint, along(side, 0, TILE, 0, KERB + 1))
    split = random.randint(17, 31)
    for start, length in ((0, split), (split, TILE - split)):
        colour = lit(palette.floor, random.uniform(0.08, 0.24))
        canvas.slab(colour, along(side, start + 0.5, length - 1, 0, KERB), 1.5, 0.16)
    return canvas.finish()


def _rim_light(studio: Studio, side: Side) -> pygame.Surface:
    canvas = studio.canvas(TILE, TILE, fringe=SUNLIGHT)
    strength = 0.5 if side in (NORTH, WEST) else 0.3
    canvas.box(faded(SUNLIGHT, strength * 0.3), along(side, 0, TILE, 0, 4))
    canvas.box(faded(SUNLIGHT, strength), along(side, 0, TILE, 0, 2.4))
    canvas.box(lit(studio.palette.rock, -0.6), along(side, 0, TILE, 0, 1))
    return canvas.finish()
