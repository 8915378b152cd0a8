"""Worn round mosaics, set here and there into open floor."""

import math
from itertools import product
from random import Random

import pygame

from game.content.arena import Tile
from game.content.measures import TILE
from game.view.terrain.canvas import Canvas, polar
from game.view.terrain.colour import Colour, lit, mix
from game.view.terrain.noise import pick
from game.view.terrain.patch import Patch
from game.view.terrain.studio import Studio

SIDE_TILES = 3
DISTRICT_TILES = 11  # A square of this side gets one mosaic at most.
TRIES = 3
STAR_POINTS = (4, 6)
CENTRE = (SIDE_TILES * TILE / 2, SIDE_TILES * TILE / 2)


def paint_mosaics(patch: Patch) -> None:
    def districts(first_tile: int) -> range:
        last_tile = first_tile + patch.side_tiles - 1
        return range(first_tile // DISTRICT_TILES, last_tile // DISTRICT_TILES + 1)

    for across, down in product(districts(patch.column), districts(patch.row)):
        if site := _find_site(patch, across, down):
            points = STAR_POINTS[pick(across, down, "star", len(STAR_POINTS))]
            patch.place(patch.studio.stamp(_mosaic, points), *site)


def prepare_mosaics(studio: Studio) -> None:
    for points in STAR_POINTS:
        studio.stamp(_mosaic, points)


def _find_site(patch: Patch, across: int, down: int) -> tuple[int, int] | None:
    room = DISTRICT_TILES - 2 * SIDE_TILES
    for attempt in range(TRIES):
        column = across * DISTRICT_TILES + pick(across, down, f"mosaic x{attempt}", room)
        row = down * DISTRICT_TILES + pick(across, down, f"mosaic y{attempt}", room)
        square = product(range(column, column + SIDE_TILES), range(row, row + SIDE_TILES))
        if all(patch.arena.tile(*tile) == Tile.FLOOR for tile in square):
            return column, row
    return None


def _mosaic(studio: Studio, points: int) -> pygame.Surface:
    palette = studio.palette
    random = Random(points)
    stone = mix(palette.floor, palette.floor_stain, 0.3)
    inlay = mix(stone, palette.inlay, 0.55)
    canvas = studio.canvas(SIDE_TILES * TILE, SIDE_TILES * TILE, fringe=palette.joint)
    canvas.disc(palette.joint, CENTRE, 67)
    canvas.disc(mix(palette.joint, stone, 0.45), CENTRE, 55)

    _ring(canvas, random, (56, 65.5), 20, [lit(stone, 0.1)])
    _ring(canvas, random, (49, 54.5), 48, [inlay, inlay, lit(stone, 0.15)])
    for inner in range(13, 48, 7):
        _ring(canvas, random, (inner, inner + 6.2), inner, [stone])

    for reach, turn, colour in ((33, 0.5, lit(stone, 0.14)), (47, 0, inlay)):
        for point in range(points):
            angle = (point + turn) * math.tau / points
            tip = polar(CENTRE, reach, angle)
            for side in (-1, 1):
                shoulder = polar(CENTRE, 17, angle + side * math.pi / points)
                canvas.polygon(lit(colour, side * 0.07), [CENTRE, shoulder, tip])
                canvas.line(lit(colour, -0.2), [shoulder, tip], 0.7)
    canvas.disc(palette.joint, CENTRE, 8)
    canvas.disc(lit(stone, 0.12), CENTRE, 7)
    return canvas.finish()


def _ring(
    canvas: Canvas, random: Random, radii: tuple[float, float], count: int, colours: list[Colour]
) -> None:
    inner, outer = radii
    half_angle = math.pi / count - 0.5 / outer
    for piece in range(count):
        middle = piece * math.tau / count
        angles = (middle - half_angle, middle, middle + half_angle)
        outline = [polar(CENTRE, outer, angle) for angle in angles]
        outline += [polar(CENTRE, inner, angle) for angle in reversed(angles)]
        canvas.polygon(lit(colours[piece % len(colours)], random.uniform(-0.07, 0.07)), outline)
