"""Small flat things on the ground: tufts and flowers on grass, rubble and weeds on floor."""

import math
from collections.abc import Callable
from random import Random

import pygame

from game.content.arena import Tile
from game.content.measures import TILE
from game.view.terrain.canvas import lump, polar, shifted, wander
from game.view.terrain.colour import INK, faded, lit, mix
from game.view.terrain.noise import pick, roll
from game.view.terrain.patch import SIDES, Patch
from game.view.terrain.studio import Studio

SIZE = 26  # Every stamp here is a square of this side, and stays inside its tile.
MIDDLE = (SIZE / 2, SIZE / 2)
VARIANTS = 8

Litter = Callable[[Studio, int], pygame.Surface]


def paint_litter(patch: Patch) -> None:
    growth = patch.studio.palette.growth
    for column, row in patch.tiles({Tile.GRASS}):
        if growth == "plants":
            _scatter(patch, column, row, _tuft, "tuft", 0.8)
            _scatter(patch, column, row, _tuft, "second tuft", 0.5)
            flower_chance = 0.11 * len(patch.studio.palette.flowers)
            _scatter(patch, column, row, _flowers, "flowers", flower_chance)
        else:
            _scatter(patch, column, row, _ripples, "ripples", 0.45)
            _scatter(patch, column, row, _specks, "specks", 0.4)
            _scatter(patch, column, row, _tuft, "tuft", 0.14)

    for column, row in patch.tiles({Tile.FLOOR}):
        neighbours = {patch.beside(column, row, side) for side in SIDES}
        _scatter(patch, column, row, _rubble, "rubble", 0.35 if Tile.WALL in neighbours else 0.04)
        if Tile.GRASS in neighbours:
            _scatter(patch, column, row, _specks, "specks", 0.4)
        if growth == "plants":
            _scatter(patch, column, row, _tuft, "weed", 0.05 if len(neighbours) == 1 else 0.25)
        else:
            _scatter(patch, column, row, _fissure if growth == "embers" else _ice, "scar", 0.05)


def _scatter(patch: Patch, column: int, row: int, draw: Litter, name: str, chance: float) -> None:
    if roll(column, row, name) < chance:
        stamp = patch.studio.stamp(draw, pick(column, row, name + " look", VARIANTS))
        x = pick(column, row, name + " x", TILE - SIZE)
        y = pick(column, row, name + " y", TILE - SIZE)
        patch.place(stamp, column, row, (x, y))


def _tuft(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    dark, light = palette.grass_dark, palette.grass_light
    if palette.growth != "plants":
        dark, light = lit(palette.wood, -0.3), palette.wood
    canvas = studio.canvas(SIZE, SIZE, fringe=dark)
    for _ in range(1 + variant % 2):
        x, y = random.uniform(7, SIZE - 7), random.uniform(10, SIZE - 2)
        for blade in (-2, 2, -1, 1, 0):
            tip = polar((x, y), random.uniform(5, 9), -math.pi / 2 + blade * 0.42)
            colour = dark if blade % 2 == 0 else light
            canvas.polygon(colour, [(x + blade * 0.7 - 1, y), tip, (x + blade * 0.7 + 1, y)])
    return canvas.finish()


def _flowers(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    petal = palette.flowers[variant % len(palette.flowers)]
    canvas = studio.canvas(SIZE, SIZE, fringe=palette.grass_dark)
    for index in range(random.randint(2, 4)):
        x, y = polar(MIDDLE, random.uniform(4, 9), index * 1.9 + variant)
        radius = random.uniform(1.3, 1.9)
        canvas.disc(palette.grass_dark, (x + 0.6, y + 1.2), radius * 1.7)
        for leaf in range(5):
            canvas.disc(petal, polar((x, y), radius, leaf * math.tau / 5 + x), radius * 0.68)
        canvas.disc((214, 160, 60), (x, y), radius * 0.55)
    return canvas.finish()


def _specks(studio: Studio, variant: int) -> pygame.Surface:
    """Fallen petals, sparks in ash, or glints on snow."""
    random = Random(variant)
    colours = studio.palette.flowers
    canvas = studio.canvas(SIZE, SIZE, fringe=colours[0])
    for _ in range(random.randint(3, 6)):
        centre = (random.uniform(2, SIZE - 2), random.uniform(2, SIZE - 2))
        speck = lump(random, centre, random.uniform(0.9, 1.7), 4)
        canvas.polygon(faded(random.choice(colours), 0.85), speck)
    return canvas.finish()


def _ripples(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    canvas = studio.canvas(SIZE, SIZE, fringe=palette.grass)
    for ridge in range(2):
        left, y = random.uniform(0, 8), 8 + ridge * 7
        crest = [(left + x * 3, y - math.sin(x * math.pi / 6) * 2.5 - x * 0.4) for x in range(7)]
        canvas.line(faded(palette.grass_dark, 0.55), shifted(crest, 0, 1.1), 1.3)
        canvas.line(palette.grass_light, crest, 1)
    return canvas.finish()


def _rubble(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    canvas = studio.canvas(SIZE, SIZE)
    for radius in (1.4, 1.8, 2.2, random.uniform(2.5, 5)):
        centre = (random.uniform(6, SIZE - 7), random.uniform(6, SIZE - 7))
        colour = mix(palette.floor_stain, palette.coping, random.uniform(0, 0.6))
        outline = lump(random, centre, radius, 6)
        canvas.polygon(faded(INK, 0.25), shifted(outline, 1.3, 1.8))
        canvas.polygon(lit(colour, -0.3), shifted(outline, 0.2, 1))
        canvas.polygon(lit(colour, 0.25), shifted(outline, -0.4, -0.5))
        canvas.polygon(colour, outline)
    return canvas.finish()


def _fissure(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    canvas = studio.canvas(SIZE, SIZE, fringe=palette.seep)
    paths = [wander(random, MIDDLE, variant + arm * math.pi, 13, 5) for arm in range(2)]
    for path in paths:
        canvas.line(faded(palette.seep, 0.12), path[:4], 5)
    for path in paths:
        canvas.line(lit(palette.joint, -0.2), path, 1.4)
        canvas.line(mix(palette.seep, palette.joint, 0.2), path[:4], 0.9)
    return canvas.finish()


def _ice(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    glaze = lit(palette.inlay, 0.45)
    canvas = studio.canvas(SIZE, SIZE, fringe=glaze)
    puddle = [(x, y * 0.7 + 4) for x, y in lump(random, MIDDLE, 12.5, 11)]
    canvas.polygon(faded(glaze, 0.75), shifted(puddle, 0, 1))
    canvas.polygon(faded(glaze, 0.4), puddle)
    canvas.line(faded(palette.grass_light, 0.8), [(8, 15), (13, 10)])
    canvas.line(faded(palette.grass_light, 0.6), [(13, 15), (16, 12)])
    return canvas.finish()
