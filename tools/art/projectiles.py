"""Arrows and bolts. An arrow's tip is the pivot, since the tip is what hits."""

import random
from functools import partial

from tools.art import palette as c
from tools.art.pen import Pen
from tools.art.shapes import (
    Shape,
    between,
    box,
    circle,
    ellipse,
    heading,
    rod,
    star,
    stroke,
    symmetric,
)
from tools.art.sheet import Sheet, steady, still

ARROW_UNITS = 36


def lightning(start: complex, end: complex, sway: float, seed: int) -> Shape:
    chance = random.Random(seed)
    across = (end - start) / abs(end - start) * 1j
    kinks = [
        between(start, end, step / 7)
        + across * sway * (-1) ** (step + seed) * chance.uniform(0.3, 1)
        for step in range(1, 7)
    ]
    return stroke([start, *kinks, end], 0.3, 0.65, 0.3)


def _draw_fletching(pen: Pen) -> None:
    """The nock is at the origin."""
    vanes = symmetric("11,0 7.5,3 0,3.3 2,0")
    pen.solid(vanes, c.KEY, gloss=0.2, line=0.8)
    pen.flat(vanes & symmetric("7.6,0 4.6,4 3,4 6,0"), c.WHITE)


def draw_arrow(pen: Pen) -> None:
    pen.solid(rod(1 - ARROW_UNITS, -6, 1), c.BONE, gloss=0.4, line=0.8)
    _draw_fletching(pen.at(-ARROW_UNITS))
    pen.solid(symmetric("0,0 -8.5,3.3 -6.8,0"), c.WHITE, gloss=0.6, line=0.8)


def draw_heavy_arrow(pen: Pen) -> None:
    pen.glow(circle(-9, 3), c.FLAME, 7, 0.7)
    pen.solid(rod(1 - ARROW_UNITS, -6, 1.5), c.PALE_WOOD, line=0.9)
    _draw_fletching(pen.at(-ARROW_UNITS - 1, scale=1.2))
    pen.solid(box(-17, -2.7, -10, 2.7, 1.6), c.FLAME, gloss=0.6, line=0.8)
    pen.solid(symmetric("0,0 -6,4 -12,5.2 -9.5,0"), c.STEEL, gloss=0.7)


def draw_storm_arrow(pen: Pen, seed: int = 0) -> None:
    pen.glow(rod(-30, -4, 1, 2), c.LIGHTNING, 7)
    pen.solid(rod(1 - ARROW_UNITS, -6, 1), c.ICE, gloss=0.6, line=0.6)
    _draw_fletching(pen.at(-ARROW_UNITS))
    crackle = lightning(-27, -6, 4.6, seed).grown(-0.15)
    pen.glow(crackle, c.LIGHTNING, 2, 1)
    pen.flat(crackle, c.WHITE)
    pen.solid(symmetric("0,0 -10,3.6 -7,0"), c.ICE, gloss=0.8, line=0.7)


def _draw_bolt(pen: Pen, frame: int) -> None:
    pen.glow(rod(-22, -2, 0.5, 5), c.KEY, 8, 0.75)
    for strand in (-1, 1):
        sway = [heading(frame * 90 + step * 60).imag * step * 0.6 * strand for step in range(9)]
        tail = [complex(-2 - step * 3.2, y) for step, y in enumerate(sway)]
        pen.flat(stroke(tail, 3.4, 1.2, 0.2), c.KEY_LIGHT, 0.9)
    pen.flat(circle(-1, 6), c.KEY)
    pen.flat(rod(-11, -1, 0.6, 4.6), c.KEY_PALE)
    pen.flat(star(-1, 8 + frame % 2 * 1.5, 3.2, angle=frame * 22.5), c.WHITE)


def _draw_stuck(pen: Pen) -> None:
    pen.flat(star(0, 3.8, 1.6, rays=5), c.DARK_WOOD, 0.55)
    pen.flat(ellipse(0, 1.6, 2), c.INK)
    pen.solid(rod(-18, -0.5, 1), c.BONE, line=0.8)
    _draw_fletching(pen.at(-19, scale=0.9))


def sheet() -> Sheet:
    clips = [
        still("arrow", draw_arrow),
        still("heavy_arrow", draw_heavy_arrow),
        steady("storm_arrow", (partial(draw_storm_arrow, seed=seed) for seed in range(3)), 50),
        steady("bolt", (partial(_draw_bolt, frame=frame) for frame in range(4)), 60),
        still("stuck", _draw_stuck),
    ]
    return Sheet("projectiles", clips)
