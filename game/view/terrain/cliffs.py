"""The rock under an island: it hangs below every south edge and peeps out from the others."""

import math
from itertools import product
from random import Random

import pygame

from game.content.arena import Tile
from game.content.measures import TILE
from game.view.terrain.canvas import lump, shifted, wander
from game.view.terrain.colour import INK, faded, lit, mix
from game.view.terrain.noise import pick, roll
from game.view.terrain.patch import EAST, GROUND, NORTH, SOUTH, WEST, Patch
from game.view.terrain.studio import Studio

REACH_TILES = 3  # Nothing hangs farther below its tile.
CRAG_WIDTH = 40
CRAG_VARIANTS = 3
LENGTH_STEP = 10  # Crags come in these steps of length, to keep the stamps few.
RANK_LENGTHS = (50, 86, 128)  # From the front rank to the back.
FOOTING = 13
OPEN = frozenset({Tile.VOID, Tile.PLANKS})


def paint_cliffs(patch: Patch) -> None:
    studio = patch.studio
    ground = list(patch.tiles(GROUND, margin=1, above=REACH_TILES - 1))
    edges = [tile for tile in ground if patch.beside(*tile, SOUTH) in OPEN]
    for rank in reversed(range(len(RANK_LENGTHS))):
        for column, row in edges:
            _hang_crags(patch, column, row, rank)
    for column, row in ground:
        _add_ledges(patch, column, row)
    for column, row in edges:
        patch.place(studio.stamp(_footing, pick(column, row, "footing", 4)), column, row + 1)
        variant = pick(column, row, "dangler", 8)
        grassy = patch.arena.tile(column, row) == Tile.GRASS
        if grassy or roll(column, row, "dangles") < 0.5:
            dangler = {"plants": _vines, "embers": _lava, "ice": _icicles}[studio.palette.growth]
            patch.place(studio.stamp(dangler, variant), column, row + 1)
        if grassy:
            patch.place(studio.stamp(_overhang, variant), column, row + 1)


def prepare_cliffs(studio: Studio) -> None:
    for rank, longest in enumerate(RANK_LENGTHS):
        lengths = range(2 * LENGTH_STEP, longest + LENGTH_STEP, LENGTH_STEP)
        for length, variant in product(lengths, range(CRAG_VARIANTS)):
            studio.stamp(crag, rank, length, variant)


def _hang_crags(patch: Patch, column: int, row: int, rank: int) -> None:
    to_west = patch.run(column, row, WEST, GROUND, 3)
    to_east = patch.run(column, row, EAST, GROUND, 3)
    # Leave some sky in a narrow gap, or it would not read as one.
    room = patch.run(column, row, SOUTH, OPEN, 4) * TILE * 0.7
    for slot in range(2):
        place = (column * 2 + slot, row * 3 + rank)
        # An island is deepest far from its ends.
        inland = min(to_west + slot / 2, to_east + (1 - slot) / 2, 2.5)
        length = min(RANK_LENGTHS[rank] * (0.6 + inland * 0.16), room)
        length *= 0.6 + 0.4 * roll(*place, "length")
        steps = max(2, round(length / LENGTH_STEP))
        x = slot * TILE / 2 - 14 + pick(*place, "shift", 12)
        x = min(max(x, -to_west * TILE), (to_east + 1) * TILE - CRAG_WIDTH)
        variant = pick(*place, "crag", CRAG_VARIANTS)
        stamp = patch.studio.stamp(crag, rank, steps * LENGTH_STEP, variant)
        patch.place(stamp, column, row + 1, (x, 0))


def _add_ledges(patch: Patch, column: int, row: int) -> None:
    """Dark rock, well below the floor, that roughens the island's straight outline."""
    for side in (NORTH, WEST, EAST):
        if patch.beside(column, row, side) != Tile.VOID:
            continue
        for slot in range(3):
            place = (column * 3 + slot, row * 3 + side[0])
            start, out = slot * 14 - 1, 2 + pick(*place, "ledge out", 5)
            offsets = {NORTH: (start, 1 - out), WEST: (-out, start + 4)}
            offset = offsets.get(side, (TILE - 22 + out, start + 4))
            patch.place(patch.studio.stamp(_ledge, pick(*place, "ledge", 6)), column, row, offset)


def crag(studio: Studio, rank: int, length: int, variant: int) -> pygame.Surface:
    """A hanging tooth of rock. Ranks farther back are darker and sink into the haze."""
    palette, random = studio.palette, Random(variant * 1000 + length + rank)
    canvas = studio.canvas(CRAG_WIDTH, length, fringe=lit(palette.rock, -0.5))
    bands = max(2, length // 15)
    tip = CRAG_WIDTH * random.uniform(0.35, 0.65)
    left, ridge, right, y = 0.0, CRAG_WIDTH * random.uniform(0.3, 0.55), float(CRAG_WIDTH), 0.0
    for band in range(1, bands + 1):
        depth = band / bands
        breadth = (1 - depth**2.2) * random.uniform(0.8, 1) + 0.04
        next_left, next_right = tip * (1 - breadth), tip + (CRAG_WIDTH - tip) * breadth
        next_ridge = next_left + (next_right - next_left) * random.uniform(0.3, 0.6)
        next_y = length * depth - random.uniform(1, 5)
        rock = lit(palette.rock, random.uniform(-0.06, 0.04) - rank * 0.2 - depth * 0.1)
        haze = rank * 0.12 + next_y / 340
        sunny, shady = (mix(lit(rock, light), palette.sky.haze, haze) for light in (0.04, -0.3))
        spine = [(ridge, y + 2 * (y > 0)), (next_ridge, next_y + 2)]
        canvas.polygon(sunny, [(left, y), *spine, (next_left, next_y)])
        canvas.polygon(shady, [(right, y), *spine, (next_right, next_y)])
        canvas.line(lit(sunny, 0.09), [(left + 1, y + 0.5), (ridge, y + 2.5)], 0.9)
        canvas.line(lit(shady, -0.2), [(right, y), (next_right, next_y)], 1)
        left, ridge, right, y = next_left, next_ridge, next_right, next_y
    return canvas.finish()


def _ledge(studio: Studio, variant: int) -> pygame.Surface:
    rock = studio.palette.rock
    canvas = studio.canvas(22, 24)
    outline = lump(Random(variant), (11, 11), 11)
    canvas.polygon(lit(rock, -0.55), shifted(outline, 0, 2))
    canvas.polygon(lit(rock, -0.12 - variant * 0.05), outline)
    return canvas.finish()


def _footing(studio: Studio, variant: int) -> pygame.Surface:
    """The side of the paving, and the shadow that it throws on the rock."""
    palette, random = studio.palette, Random(variant)
    stone = lit(mix(palette.floor_stain, palette.rock, 0.45), -0.25)
    canvas = studio.canvas(TILE, FOOTING + 4)
    canvas.box(faded(INK, 0.3), (1, 0, TILE - 2, FOOTING + 2), 3)
    canvas.box(lit(stone, -0.5), (0, 0, TILE, FOOTING - 3))
    joints = (0, random.randint(11, 19), random.randint(28, 37), TILE)
    for block in range(3):
        box = (joints[block] + 0.5, 0, joints[block + 1] - joints[block] - 1, random.uniform(9, 13))
        canvas.slab(lit(stone, random.uniform(-0.12, 0.05)), box, 1.5, 0.1)
    return canvas.finish()


def _overhang(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    colour = lit(palette.grass_dark, -0.12)
    canvas = studio.canvas(TILE, 12)
    for x in range(4, TILE, 5):
        canvas.stud(colour, (x, random.uniform(-1, 3)), random.uniform(3, 4.5))
    return canvas.finish()


def _vines(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    canvas = studio.canvas(TILE, 84, fringe=lit(palette.grass_dark, -0.4))
    root = wander(random, (random.uniform(16, 32), 10), math.pi / 2, random.uniform(40, 72), 9)
    canvas.line(lit(palette.wood, -0.45), root, 1.1)
    canvas.line(lit(palette.wood, -0.4), root[:5], 2)
    for _ in range(random.randint(1, 3)):
        x = random.uniform(7, TILE - 7)
        stem = [(x + math.sin(y * 0.16 + x) * 2, y) for y in range(0, random.randint(18, 62), 4)]
        canvas.line(lit(palette.grass_dark, -0.3), stem)
        for index, (x, y) in enumerate(stem):
            leaf = mix(lit(palette.grass_dark, -0.15), palette.grass, random.random() * 0.7)
            centre = (x + (2 if index % 2 else -2), y + 1)
            canvas.polygon(leaf, lump(random, centre, 3.4 - y * 0.025, 5))
    return canvas.finish()


def _lava(studio: Studio, variant: int) -> pygame.Surface:
    palette, random = studio.palette, Random(variant)
    canvas = studio.canvas(TILE, 48, fringe=palette.seep)
    vein = wander(random, (random.uniform(14, 34), 10), math.pi / 2, random.uniform(14, 26), 5)
    canvas.line(faded(palette.seep, 0.22), vein, 6)
    canvas.line(palette.seep, vein, 2)
    canvas.line(lit(palette.lamp, 0.4), vein[:4], 0.8)
    canvas.disc(palette.lamp, (vein[-1][0], vein[-1][1] + 5), 1.2)
    return canvas.finish()


def _icicles(studio: Studio, variant: int) -> pygame.Surface:
    random = Random(variant)
    ice = lit(studio.palette.inlay, 0.25)
    canvas = studio.canvas(TILE, 48, fringe=ice)
    for _ in range(6):
        x, length = random.uniform(4, TILE - 4), 12 + random.random() ** 2 * 34
        half = 1.5 + length * 0.05
        canvas.polygon(lit(ice, -0.3), [(x - half, 0), (x + half, 0), (x, length)])
        canvas.polygon(lit(ice, 0.2), [(x - half, 0), (x - 0.3, 0), (x, length)])
    return canvas.finish()
