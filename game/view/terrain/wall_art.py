"""The surfaces of a wall and what hangs on them. Each stamp fills one tile."""

import math
from itertools import product
from random import Random

import pygame

from game.content.measures import TILE
from game.view.terrain.canvas import Canvas, Point, lump
from game.view.terrain.colour import INK, lit, mix
from game.view.terrain.palette import Palette
from game.view.terrain.studio import Studio

FACE = 20
FACE_TOP = TILE - FACE


def top(studio: Studio, variant: int) -> pygame.Surface:
    palette = studio.palette
    canvas = studio.canvas(TILE, TILE)
    canvas.fill(lit(palette.wall, -0.35))
    draw = {"slates": _slates, "plates": _plates, "hedge": _hedge}[palette.wall_top]
    draw(canvas, palette, Random(variant))
    return canvas.finish()


def face(studio: Studio, variant: int) -> pygame.Surface:
    """Courses of brick that darken toward the ground."""
    random = Random(variant)
    brick = lit(studio.palette.coping, -0.42)
    canvas = studio.canvas(TILE, TILE)
    canvas.box(lit(brick, -0.5), (0, FACE_TOP, TILE, FACE))
    for course in range(3):
        for x in range(-8 * (course % 2), TILE, 16):
            # A brick that is shared with the next tile must match it.
            tone = random.uniform(-0.08, 0.06) if 0 <= x <= TILE - 16 else 0
            box = (x + 0.4, FACE_TOP + 1 + course * 6.2, 15.2, 5.4)
            canvas.slab(lit(brick, tone - course * 0.13), box, 0.8, 0.07)
    return canvas.finish()


def lamp(studio: Studio) -> pygame.Surface:
    palette = studio.palette
    canvas = studio.canvas(TILE, TILE)
    x, y = TILE / 2, FACE_TOP + 3
    canvas.box(INK, (x - 6, y - 1, 12, 15), 4)
    canvas.box(palette.lamp, (x - 4, y + 1, 8, 10.5), 3)
    canvas.box(lit(palette.lamp, 0.75), (x - 2, y + 4, 4, 6.5), 2)
    canvas.box(lit(palette.metal, -0.4), (x - 4.5, y + 5.5, 9, 0.9))
    canvas.slab(palette.metal, (x - 6, y + 11, 12, 3))
    return canvas.finish()


def weathering(studio: Studio, variant: int, has_face: bool) -> pygame.Surface:
    palette = studio.palette
    canvas = studio.canvas(TILE, TILE)
    draw = {"plants": _ivy, "embers": _vent, "ice": _snow}[palette.growth]
    draw(canvas, palette, Random(variant), has_face)
    return canvas.finish()


def draw_leaves(canvas: Canvas, palette: Palette, random: Random, centres: list[Point]) -> None:
    for centre in centres:
        colour = mix(lit(palette.grass_dark, -0.1), palette.grass, random.random() ** 2)
        canvas.stud(colour, centre, random.uniform(1.8, 3))


def _slates(canvas: Canvas, palette: Palette, random: Random) -> None:
    for course in range(4):
        for x in range(-8 * (course % 2), TILE, 16):
            tone = random.uniform(-0.1, 0.08) if 0 <= x <= TILE - 16 else 0
            canvas.slab(lit(palette.wall, tone), (x + 0.4, course * 12 + 0.4, 15.2, 11.2), 1.5, 0.1)


def _plates(canvas: Canvas, palette: Palette, random: Random) -> None:
    for x, y in product((0, 24), repeat=2):
        iron = mix(palette.wall, palette.wood, random.random() ** 3 * 0.25)
        canvas.slab(iron, (x + 0.5, y + 0.5, 23, 23), 1, 0.12)
        for across, down in product((4, 20), repeat=2):
            canvas.stud(lit(iron, 0.25), (x + across, y + down), 1)


def _hedge(canvas: Canvas, palette: Palette, random: Random) -> None:
    # The same clumps on every tile, wrapped around its edges, so that the hedge is unbroken.
    for row, column in product(range(-1, 7), repeat=2):
        clump = Random(row % 6 * 6 + column % 6)
        x, y = column * 8 + clump.uniform(0, 7), row * 8 + clump.uniform(0, 6)
        colour = lit(palette.wall, clump.uniform(-0.15, 0.05))
        canvas.stud(colour, (x, y), clump.uniform(4.5, 6.5))
        canvas.disc(mix(colour, palette.grass, 0.25), (x - 1.2, y - 1.5), 2.8)
    for _ in range(16):
        centre = (random.uniform(2, TILE - 2), random.uniform(2, TILE - 2))
        canvas.polygon(mix(palette.wall, palette.grass, 0.55), lump(random, centre, 1.8, 4))
    for _ in range(random.randint(0, 3)):
        centre = (random.uniform(3, TILE - 3), random.uniform(3, TILE - 3))
        canvas.stud(palette.flowers[0], centre, 1.5)


def _ivy(canvas: Canvas, palette: Palette, random: Random, has_face: bool) -> None:
    x, y = random.uniform(16, 32), FACE_TOP - 6 if has_face else random.uniform(14, 34)
    centres = [(x + random.triangular(-13, 13), y + random.triangular(-9, 7)) for _ in range(20)]
    if has_face:
        for strand in (-7, 0, 7):
            drops = range(FACE_TOP, random.randint(FACE_TOP + 5, TILE - 3), 3)
            centres += [(x + strand + math.sin(drop) * 1.6, drop) for drop in drops]
    draw_leaves(canvas, palette, random, sorted(centres, key=lambda centre: centre[1]))


def _vent(canvas: Canvas, palette: Palette, random: Random, has_face: bool) -> None:
    y = FACE_TOP + 5 if has_face else 19
    canvas.slab(lit(palette.metal, -0.35), (13, y - 1, 22, 12), 2)
    heat = mix(palette.seep, INK, random.uniform(0, 0.5))
    for x in range(16, 33, 4):
        canvas.box(heat, (x - 0.2, y + 2, 2, 6), 1)
        canvas.box(mix(heat, palette.lamp, 0.7), (x - 0.2, y + 5, 2, 3), 1)


def _snow(canvas: Canvas, palette: Palette, random: Random, has_face: bool) -> None:
    """Hoarfrost on the top, and a drift along the eaves with icicles under it."""
    for _ in range(3 if has_face else 7):
        x, y = random.uniform(9, TILE - 15), 11 if has_face else random.choice((11, 23, 35))
        canvas.line(mix(palette.wall, palette.grass, 0.5), [(x, y), (x + random.uniform(2, 6), y)])
    if not has_face:
        return
    y, left, right = FACE_TOP - 1, random.randint(2, 10), random.randint(36, 46)
    crest = [
        (x, y - math.sin((x - left) / (right - left) * math.pi) ** 0.5 * random.uniform(3, 5))
        for x in range(left, right, 4)
    ]
    canvas.polygon(palette.grass_dark, [*crest, (right, y), (right - 3, y + 1), (left, y + 1)])
    canvas.polygon(palette.grass_light, [*crest, (right, y - 0.5)])
    for x in range(left + 2, right - 2, 4):
        tip = (x, FACE_TOP + 3 + random.random() ** 2 * 13)
        icicle = [(x - 1.5, FACE_TOP), (x + 1.5, FACE_TOP), tip]
        canvas.polygon(lit(palette.inlay, random.uniform(0.2, 0.55)), icicle)
