"""Tall walls: a top edged with capstones, and a face wherever the wall ends to the south."""

import pygame

from game.content.arena import WALKABLE, Tile
from game.content.measures import TILE
from game.view.terrain import wall_art
from game.view.terrain.canvas import Box
from game.view.terrain.colour import INK, faded, lit
from game.view.terrain.noise import pick, roll
from game.view.terrain.patch import EAST, NORTH, SIDES, SOUTH, WEST, Patch, Side
from game.view.terrain.studio import Studio
from game.view.terrain.wall_art import FACE

CAP = 8
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
LAMP_SPACING_TILES = 7
WEATHERED_SHARE = {"plants": 0.35, "embers": 0.22, "ice": 0.75}
VARIANTS = 8


def paint_walls(patch: Patch) -> None:
    studio = patch.studio
    for column, row in patch.tiles({Tile.WALL}):
        variant = pick(column, row, "wall", VARIANTS)
        open_sides = _open_sides(patch, column, row)
        patch.place(studio.stamp(wall_art.top, variant), column, row)
        if SOUTH in open_sides:
            patch.place(studio.stamp(wall_art.face, variant), column, row)
        patch.place(studio.stamp(_capstones, open_sides), column, row)
        if has_lamp(patch, column, row):
            patch.place(studio.stamp(wall_art.lamp), column, row)
        elif roll(column, row, "weathered") < WEATHERED_SHARE[studio.palette.growth]:
            stamp = studio.stamp(wall_art.weathering, variant, SOUTH in open_sides)
            patch.place(stamp, column, row)


def prepare_walls(studio: Studio) -> None:
    for variant in range(VARIANTS):
        studio.stamp(wall_art.top, variant)
        studio.stamp(wall_art.face, variant)


def has_lamp(patch: Patch, column: int, row: int) -> bool:
    spaced = (column + row * 3) % LAMP_SPACING_TILES == 0
    return spaced and patch.beside(column, row, SOUTH) in WALKABLE


def _open_sides(patch: Patch, column: int, row: int) -> frozenset[Side]:
    """Directions with no wall. A corner counts only where it is an inside corner."""
    sides = {side for side in SIDES if patch.beside(column, row, side) != Tile.WALL}
    corners = {
        (x, y)
        for x, y in CORNERS
        if patch.beside(column, row, (x, y)) != Tile.WALL and not sides & {(x, 0), (0, y)}
    }
    return frozenset(sides | corners)


def _capstone_boxes(open_sides: frozenset[Side]) -> list[Box]:
    bottom = TILE - FACE if SOUTH in open_sides else TILE
    boxes: list[Box] = []
    for side, x in ((WEST, 0), (EAST, TILE - CAP)):
        if side in open_sides:
            boxes += [(x, y, CAP, min(16, bottom - y)) for y in range(0, bottom, 16)]
        if (side[0], -1) in open_sides:
            boxes.append((x, 0, CAP, CAP))
        if (side[0], 1) in open_sides:
            # The neighbour shows its face here, so the capstones turn the corner above it.
            boxes += [(x, TILE - FACE - CAP, CAP, CAP), (x, TILE - FACE, CAP, FACE)]
    for side, y in ((NORTH, 0), (SOUTH, bottom - CAP)):
        if side in open_sides:
            boxes += [(x, y, 16, CAP) for x in range(0, TILE, 16)]
    return boxes


def _capstones(studio: Studio, open_sides: frozenset[Side]) -> pygame.Surface:
    coping = studio.palette.coping
    canvas = studio.canvas(TILE, TILE)
    boxes = _capstone_boxes(open_sides)
    for x, y, width, height in boxes:
        canvas.box(faded(INK, 0.2), (x, y, width + 1, height + 1.5))
    for box in boxes:
        x, y, width, height = box
        canvas.box(lit(coping, -0.5), box)
        colour = lit(coping, roll(round(x), round(y), "capstone") * 0.14 - 0.07)
        canvas.slab(colour, (x + 0.3, y + 0.3, width - 0.6, height - 0.6), 1, 0.24)

    line = 1.5
    outlines = {
        NORTH: (0, 0, TILE, line),
        SOUTH: (0, TILE - line, TILE, line),
        WEST: (0, 0, line, TILE),
        EAST: (TILE - line, 0, line, TILE),
        (-1, 1): (0, TILE - FACE, line, FACE),
        (1, 1): (TILE - line, TILE - FACE, line, FACE),
    }
    for side, outline in outlines.items():
        if side in open_sides:
            canvas.box(lit(coping, -0.88), outline)
    return canvas.finish()
