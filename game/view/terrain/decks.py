"""The tops of moving platforms, unrotated. Each is exactly as large as its walkable rectangle."""

import math
from itertools import product
from random import Random

import pygame

from game.content.arena import Look
from game.view.terrain.canvas import Canvas, polar
from game.view.terrain.colour import INK, Colour, lit, mix
from game.view.terrain.palette import Palette
from game.view.terrain.planks import BOARD, draw_board
from game.view.terrain.studio import Studio

RUNE_STONE = (38, 48, 72)


def draw_deck(studio: Studio, look: Look, width: float, height: float) -> pygame.Surface:
    """Decks are designed lying down; an upright one is turned afterward."""
    length, breadth = max(width, height), min(width, height)
    canvas = studio.canvas(length, breadth)
    canvas.fill(lit(deck_colour(studio.palette, look), -0.78))
    {"wood": _wood, "stone": _stone, "rune": _rune}[look](canvas, studio.palette, length, breadth)
    deck = canvas.finish()
    return deck if width >= height else pygame.transform.rotate(deck, -90)


def deck_colour(palette: Palette, look: Look) -> Colour:
    colours = {
        "wood": palette.wood,
        "stone": palette.floor_stain,
        "rune": mix(RUNE_STONE, palette.rune, 0.3),
    }
    return colours[look]


def _wood(canvas: Canvas, palette: Palette, width: float, height: float) -> None:
    random = Random(1)
    count = round(width / BOARD)
    pitch = (width - 2) / count
    for board in range(count):
        wood = lit(palette.wood, random.uniform(-0.13, 0.09))
        draw_board(canvas, random, wood, (1.6 + board * pitch, 1.5, pitch - 1.2, height - 3))
    for y in (1, height - 7):
        canvas.box(lit(palette.wood, -0.65), (0, y - 1, width, 8))
        canvas.slab(lit(palette.wood, 0.12), (1, y, width - 2, 6), 0.5, 0.28)
        for board in range(1, count, 2):
            canvas.stud(lit(palette.metal, 0.4), (1 + board * pitch, y + 3), 1.2)
    for x, y in product((1, width - 11), (1, height - 11)):
        canvas.slab(lit(palette.metal, 0.1), (x, y, 10, 10), 1.5, 0.3)
        canvas.stud(lit(palette.metal, 0.6), (x + 5, y + 5), 1.6)


def _stone(canvas: Canvas, palette: Palette, width: float, height: float) -> None:
    random = Random(2)
    canvas.box(palette.joint, (1.2, 1.2, width - 2.4, height - 2.4))

    def pave(inset: float, size: float, light: float) -> None:
        across, down = width - 2 * inset, height - 2 * inset
        columns, rows = max(1, round(across / size)), max(1, round(down / size))
        for column, row in product(range(columns), range(rows)):
            x, y = inset + across * column / columns, inset + down * row / rows
            box = (x + 0.5, y + 0.5, across / columns - 1, down / rows - 1)
            canvas.slab(lit(palette.floor, light + random.uniform(-0.06, 0.06)), box, 1.5, 0.18)

    pave(1, 19, 0.16)
    canvas.box(palette.joint, (8.5, 8.5, width - 17, height - 17))
    pave(9, 27, -0.08)
    centre, radius = (width / 2, height / 2), min(height * 0.24, 30)
    canvas.disc(palette.joint, centre, radius + 1)
    canvas.disc(lit(palette.floor, 0.1), centre, radius)
    star = [polar(centre, radius * (0.32 if i % 2 else 0.9), i * math.tau / 8) for i in range(8)]
    canvas.polygon(mix(palette.inlay, palette.floor, 0.2), star)


def _rune(canvas: Canvas, palette: Palette, width: float, height: float) -> None:
    glow, stone = palette.rune, mix(RUNE_STONE, palette.rune, 0.2)
    canvas.fill(mix(INK, glow, 0.2))
    for inset, strength in ((1, 1), (3, 0.4), (4.5, 0.22), (6.5, 0.1), (9, 0)):
        box = (inset, inset, width - 2 * inset, height - 2 * inset)
        canvas.box(mix(stone, glow, strength), box, 2)
    for x, y in product((8, width - 8), (8, height - 8)):
        canvas.polygon(glow, [polar((x, y), 2.4, corner * math.tau / 4) for corner in range(4)])

    count, radius = int(width // height), height * 0.31
    for seal in range(count):
        centre = (width * (seal + 0.5) / count, height / 2)
        canvas.disc(mix(stone, glow, 0.14), centre, radius + 2)
        canvas.disc(mix(stone, glow, 0.8), centre, radius, ring=1.2)
        for turn in (0, 1):
            points = [polar(centre, radius - 1, (i * 2 + turn) * math.tau / 8) for i in range(5)]
            canvas.line(mix(stone, glow, 0.55), points, 0.9)
        canvas.disc(mix(stone, glow, 0.4), centre, radius * 0.36)
        canvas.disc(lit(glow, 0.4), centre, radius * 0.18)
