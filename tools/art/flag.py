"""The banner of capture the flag, and the stone ring that it stands in."""

import math
from functools import partial

from tools.art import palette as c
from tools.art.pen import Pen
from tools.art.shapes import circle, heading, polygon, rod, star, stroke, symmetric
from tools.art.sheet import Sheet, steady, still

WAVE_FRAMES = 6
BANNER_UNITS = 30


def _draw_banner(pen: Pen, phase: float) -> None:
    def ripple(x: float) -> float:
        return (x / 24 - phase) * math.tau

    def cloth(x: float, y: float) -> complex:
        # The wave grows with distance from the pole, where the cloth is tied.
        return complex(x + 1, y - 32 + math.sin(ripple(x)) * x * 0.09)

    pen.solid(rod(0, -44j, 1.5), c.WOOD, gloss=0.2)
    columns = range(0, BANNER_UNITS + 1, 2)
    top = [cloth(x, -10 + x * 0.06) for x in columns]
    bottom = [cloth(x, 10 - x * 0.06) for x in columns]
    banner = polygon([*top, cloth(BANNER_UNITS - 7, 0), *reversed(bottom)])
    pen.solid(banner, c.KEY, gloss=0)
    pen.flat(banner & (stroke(top, 1.5) | stroke(bottom, 1.5)), c.GOLD)
    rays = [(6.5, 2.4)[ray % 2] * heading(ray * 45) for ray in range(8)]
    pen.flat(polygon([cloth(11 + ray.real, ray.imag) for ray in rays]), c.WHITE)
    for x in range(BANNER_UNITS + 1):
        fold = banner & rod(cloth(x, -11), cloth(x, 11), 0.5)
        pen.flat(fold, c.INK, 0.3 * max(0, math.cos(ripple(x))))
    for y in (-40j, -24j):
        pen.solid(rod(y - 1, y + 1, 1), c.GOLD, line=0.7)
    pen.at(-43j, -90).solid(symmetric("8,0 2.5,2.6 0,0"), c.GOLD, gloss=0.6)


def _draw_stand(pen: Pen) -> None:
    pen.solid(circle(0, 17), c.GUNMETAL, gloss=0)
    pen.glow(circle(0, 11).edge(1.4), c.KEY, 4, 0.7)
    pen.flat(circle(0, 11).edge(1.4), c.KEY_LIGHT)
    pen.flat(star(0, 9, 3), c.KEY)
    wedge = polygon([0, 30 * heading(-20), 30 * heading(20)])
    for block in range(8):
        pen.at(angle=block * 45).solid(wedge & circle(0, 18.5).edge(7), c.STONE, gloss=0.15)
    pen.solid(circle(0, 2.6).edge(1.4), c.GOLD, gloss=0.4, line=0.7)


def sheet() -> Sheet:
    wave = (partial(_draw_banner, phase=frame / WAVE_FRAMES) for frame in range(WAVE_FRAMES))
    return Sheet("flag", [steady("wave", wave, 100), still("stand", _draw_stand)])
