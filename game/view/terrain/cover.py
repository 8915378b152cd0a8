"""Waist-high things. Each fills its tile, and shows a much shorter side than a wall does."""

from collections.abc import Callable
from itertools import product
from random import Random

import pygame

from game.content.arena import Tile
from game.content.measures import TILE
from game.view.terrain.canvas import Canvas, wander
from game.view.terrain.colour import Colour, lit, mix
from game.view.terrain.noise import pick
from game.view.terrain.palette import CoverKind, Palette
from game.view.terrain.patch import NORTH, WEST, Patch
from game.view.terrain.planks import draw_board
from game.view.terrain.studio import Studio
from game.view.terrain.wall_art import draw_leaves

VARIANTS = 4
LID = (3, 2.5, 42, 36)
SIDE = (3, 36, 42, 9.5)


def paint_cover(patch: Patch) -> None:
    kinds = patch.studio.palette.cover
    for column, row in patch.tiles({Tile.COVER}):
        # A row of cover is mostly of one kind, which its first tile decides.
        first_column = column - patch.run(column, row, WEST, {Tile.COVER}, 8)
        first_row = row - patch.run(first_column, row, NORTH, {Tile.COVER}, 8)
        odd_one_out = pick(column, row, "odd cover", 5) == 0
        chooser = (column, row) if odd_one_out else (first_column, first_row)
        kind = kinds[pick(*chooser, "cover", len(kinds))]
        variant = pick(column, row, "cover look", VARIANTS)
        patch.place(patch.studio.stamp(_cover, kind, variant), column, row)


def prepare_cover(studio: Studio) -> None:
    for kind, variant in product(studio.palette.cover, range(VARIANTS)):
        studio.stamp(_cover, kind, variant)


def _cover(studio: Studio, kind: CoverKind, variant: int) -> pygame.Surface:
    canvas = studio.canvas(TILE, TILE)
    PAINTERS[kind](canvas, studio.palette, Random(variant))
    return canvas.finish()


def _low_box(canvas: Canvas, colour: Colour, radius: float) -> None:
    canvas.box(lit(colour, -0.82), (1.5, 1, 45, 46), radius + 1)
    canvas.box(lit(colour, -0.42), SIDE, radius)
    canvas.slab(colour, LID, radius, 0.3)


def _crate(canvas: Canvas, palette: Palette, random: Random) -> None:
    wood = lit(palette.wood, random.uniform(-0.02, 0.12))
    _low_box(canvas, wood, 1.5)
    canvas.box(lit(wood, -0.55), (8, 7.5, 32, 26))
    for board in range(4):
        shade = lit(wood, random.uniform(-0.24, -0.12))
        draw_board(canvas, random, shade, (9 + board * 7.7, 9, 7.1, 24))
    brace = random.choice(([(9, 32), (39, 9)], [(9, 9), (39, 32)]))
    canvas.line(lit(wood, -0.5), [(x, y + 1) for x, y in brace], 7)
    canvas.line(lit(wood, 0.06), brace, 5.5)
    canvas.box(lit(wood, -0.6), (9, 41.5, 30, 0.8))
    for x in (3, 38):
        canvas.box(lit(palette.metal, -0.3), (x, 38, 7, 7.5), 1)
        for y in (2.5, 31.5):
            canvas.slab(lit(palette.metal, 0.1), (x, y, 7, 7), 1, 0.3)
            canvas.disc(lit(palette.metal, 0.6), (x + 3.5, y + 3.5), 1)


def _barrels(canvas: Canvas, palette: Palette, random: Random) -> None:
    for y, x in product((11.8, 30.5), (12.5, 35.5)):
        wood = lit(palette.wood, random.uniform(-0.02, 0.16))
        for drop in (0, 3, 5.5):
            canvas.disc(lit(wood, -0.82), (x, y + drop), 11.7)
        canvas.disc(lit(wood, -0.45), (x, y + 5.5), 10.3)
        canvas.disc(lit(palette.metal, -0.2), (x, y + 3.4), 10.4)
        canvas.disc(lit(wood, -0.35), (x, y + 1.8), 10.4)
        canvas.disc(lit(palette.metal, 0.35), (x, y), 10.4)
        canvas.disc(lit(wood, -0.45), (x, y), 8.8)
        canvas.disc(wood, (x + 0.3, y + 0.5), 7.9)
        for across in (-2.6, 2.8):
            canvas.line(lit(wood, -0.3), [(x + across, y - 7), (x + across, y + 7.6)], 0.7)
        canvas.disc(lit(wood, -0.5), (x, y + random.choice((-3.5, 4))), 1.3)


def _sandbags(canvas: Canvas, palette: Palette, random: Random) -> None:
    cloth = mix(palette.floor_stain, palette.grass, 0.3)
    lower = [(x, y, -0.25) for y, x in product((3, 17, 31), (1, 23.5))]
    upper = [(x, y, 0.14) for y, x in product((1, 13, 25), (1, 23.5))]
    for x, level, light in lower + upper:
        colour = lit(cloth, light + random.uniform(-0.06, 0.06))
        y = level + random.random()
        canvas.box(lit(cloth, -0.78), (x, y - 0.6, 23.6, 15.6), 6)
        canvas.box(lit(colour, -0.25), (x + 1.2, y + 0.6, 21.2, 13.2), 5)
        canvas.box(colour, (x + 1.4, y + 0.6, 20, 10), 5)
        canvas.box(lit(colour, 0.2), (x + 5, y + 2.2, 11, 3), 1.5)
        canvas.line(lit(colour, -0.35), [(x + 18, y + 3), (x + 19, y + 6), (x + 18, y + 9)], 0.7)


def _strongbox(canvas: Canvas, palette: Palette, random: Random) -> None:
    brass = lit(mix(palette.inlay, palette.metal, random.uniform(0.1, 0.4)), 0.06)
    _low_box(canvas, brass, 3)
    canvas.box(lit(brass, -0.5), (8, 7.5, 32, 26), 2)
    for rib in range(4):
        canvas.slab(lit(brass, -0.14), (9, 8.8 + rib * 6.1, 30, 5.4), 1, 0.14)
    for x in (12, 31):
        canvas.box(lit(palette.metal, -0.4), (x, 37, 5, 8.5))
        canvas.slab(lit(palette.metal, 0.1), (x, 2.5, 5, 36), 0.5, 0.25)
        for y in (6, 20.5, 35):
            canvas.stud(lit(palette.metal, 0.6), (x + 2.5, y), 1)


def _planter(canvas: Canvas, palette: Palette, random: Random) -> None:
    clay = mix(palette.inlay, palette.wood, 0.55)
    _low_box(canvas, lit(clay, 0.12), 3)
    canvas.box(lit(clay, -0.7), (7.5, 7, 33, 27), 2)
    spots = product(range(11, 32, 4), range(11, 39, 4))
    leaves = [(x + random.uniform(-2, 2), y + random.uniform(-2, 1)) for y, x in spots]
    draw_leaves(canvas, palette, random, leaves)
    petal = random.choice(palette.flowers)
    for centre in random.sample(leaves, 11):
        canvas.stud(petal, centre, 2.1)
        canvas.disc(lit(petal, -0.3), centre, 0.7)


def _ice(canvas: Canvas, palette: Palette, random: Random) -> None:
    ice = lit(palette.inlay, 0.3)
    _low_box(canvas, ice, 4)
    canvas.polygon(lit(ice, 0.3), [(6, 6), (30, 6), (6, 28)])
    canvas.polygon(lit(ice, -0.1), [(42, 16), (42, 35), (20, 35)])
    canvas.line(lit(ice, 0.45), [(35, 7), (8, 32)], 1.5)
    crack = wander(random, (random.uniform(20, 34), 12), 1.6, 22, 4)
    canvas.line(lit(ice, 0.65), crack, 0.8)
    for x in (10, 15, 33):
        canvas.line(lit(ice, -0.15), [(x + 2, 39.5), (x, 44)], 1.2)


PAINTERS: dict[CoverKind, Callable[[Canvas, Palette, Random], None]] = {
    "crate": _crate,
    "barrels": _barrels,
    "sandbags": _sandbags,
    "strongbox": _strongbox,
    "planter": _planter,
    "ice": _ice,
}
