"""Wooden bridges and decks, and the trestles under them."""

from random import Random

import pygame

from game.content.arena import WALKABLE, Tile
from game.content.measures import TILE
from game.view.terrain.canvas import Box, Canvas
from game.view.terrain.colour import Colour, lit, mix
from game.view.terrain.noise import pick
from game.view.terrain.patch import EAST, NORTH, SIDES, SOUTH, WEST, Patch, Side
from game.view.terrain.rims import along
from game.view.terrain.studio import Studio

BOARD = 12
BEAM = 6
PLANKS = frozenset({Tile.PLANKS})
LOOK_AHEAD_TILES = 12


def paint_trestles(patch: Patch) -> None:
    for column, row in patch.tiles(PLANKS, above=1):
        if patch.beside(column, row, SOUTH) == Tile.VOID:
            patch.place(patch.studio.stamp(_trestle, column % 2), column, row + 1)


def paint_planks(patch: Patch) -> None:
    studio = patch.studio
    for column, row in patch.tiles(PLANKS):
        upright = _leads_east(patch, column, row)
        # Boards run on through the next tile, so their colours depend on one axis only.
        course, joint = (column, row) if upright else (row, column)
        patch.surface.fill(lit(studio.palette.wood, -0.7), patch.rect(column, row))
        stamp = studio.stamp(_boards, upright, pick(course, 0, "boards", 6), joint % 2)
        patch.place(stamp, column, row)
        for side in SIDES:
            neighbour = patch.beside(column, row, side)
            if neighbour != Tile.PLANKS:
                patch.place(studio.stamp(_beam, side, neighbour == Tile.VOID), column, row)


def draw_board(canvas: Canvas, random: Random, wood: Colour, box: Box) -> None:
    """One board with its grain, which runs the long way."""
    x, y, width, height = box
    canvas.slab(wood, box, 1, 0.16)
    for _ in range(round(max(width, height) / 12)):
        across, start = random.uniform(0.2, 0.8), random.uniform(0.04, 0.66)
        end = start + random.uniform(0.12, 0.3)
        if height > width:
            grain = [(x + width * across, y + height * part) for part in (start, end)]
        else:
            grain = [(x + width * part, y + height * across) for part in (start, end)]
        canvas.line(lit(wood, random.choice((-0.16, -0.1, 0.1))), grain, 0.7)


def _leads_east(patch: Patch, column: int, row: int) -> bool:
    """A bridge leads the way in which it meets land, or failing that, its longer way."""

    def claim(*sides: Side) -> int:
        total = 0
        for across, down in sides:
            steps = patch.run(column, row, (across, down), PLANKS, LOOK_AHEAD_TILES) + 1
            end = patch.arena.tile(column + across * steps, row + down * steps)
            total += steps + LOOK_AHEAD_TILES * (end in WALKABLE)
        return total

    return claim(WEST, EAST) >= claim(NORTH, SOUTH)


def _boards(studio: Studio, upright: bool, variant: int, half: int) -> pygame.Surface:
    """One half of a set of boards that are two tiles long."""
    palette, random = studio.palette, Random(variant)
    canvas = studio.canvas(TILE, TILE)
    for board in range(TILE // BOARD):
        wood = mix(palette.wood, palette.floor_stain, random.uniform(0, 0.3))
        wood = lit(wood, random.uniform(-0.14, 0.05))
        across, joint = board * BOARD + 0.6, (half + board) % 2 * TILE - TILE * 1.5
        for start in (joint, joint + 2 * TILE):
            if upright:
                box = (across, start + 0.4, BOARD - 1.2, 2 * TILE - 0.8)
                nails = [(across + 5.4, start + end) for end in (4, 2 * TILE - 4)]
            else:
                box = (start + 0.4, across, 2 * TILE - 0.8, BOARD - 1.2)
                nails = [(start + end, across + 5.4) for end in (4, 2 * TILE - 4)]
            draw_board(canvas, random, wood, box)
            for nail in nails:
                canvas.disc(lit(wood, -0.45), nail, 0.9)
    return canvas.finish()


def _beam(studio: Studio, side: Side, over_void: bool) -> pygame.Surface:
    palette = studio.palette
    canvas = studio.canvas(TILE, TILE)
    if not over_void:
        canvas.box(lit(palette.wood, -0.55), along(side, 0, TILE, 0, 1.5))
        return canvas.finish()
    canvas.box(lit(palette.wood, -0.7), along(side, 0, TILE, 0, BEAM + 2))
    canvas.slab(lit(palette.wood, 0.08), along(side, -2, TILE + 4, 1, BEAM), 0, 0.28)
    x, y, width, height = strap = along(side, 20, 8, 0, BEAM + 3)
    canvas.slab(palette.metal, strap, 1, 0.3)
    canvas.stud(lit(palette.metal, 0.55), (x + width / 2, y + height / 2), 1.4)
    return canvas.finish()


def _trestle(studio: Studio, variant: int) -> pygame.Surface:
    palette = studio.palette
    wood = lit(palette.wood, -0.42)
    far = mix(lit(wood, -0.25), palette.sky.haze, 0.25)
    length = 34 + variant * 10
    canvas = studio.canvas(TILE, TILE)
    canvas.line(far, [(0, 6), (24, 28), (TILE, 6)], 3.5)
    canvas.polygon(lit(wood, -0.3), [(20, 0), (28, 0), (28, length - 4), (24, length), (20, 31)])
    canvas.box(wood, (20, 0, 4, 31))
    for y in (23, 26):
        canvas.line(lit(palette.floor_stain, -0.3), [(19, y), (29, y + 1)], 1.4)
    canvas.box(lit(wood, -0.5), (0, 0, TILE, 9))
    canvas.box(wood, (0, 0, TILE, 7))
    canvas.box(lit(palette.metal, -0.3), (20, 0, 8, 9))
    return canvas.finish()
