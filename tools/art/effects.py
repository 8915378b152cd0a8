"""Muzzle flashes, hit sparks and spent cases."""

import random
from functools import partial

from tools.art import palette as c
from tools.art.pen import Pen
from tools.art.shapes import box, circle, heading, polygon, rod, star, union
from tools.art.sheet import Sheet, steady, still

# Each tongue of flame is an angle and a length.
FLASH = ((0, 34), (-32, 17), (32, 17), (-75, 9), (75, 9))
BLAST = ((0, 38), (-15, 35), (15, 35), (-32, 28), (32, 28), (-62, 14), (62, 14))


def _draw_flame(pen: Pen, tongues: tuple[tuple[int, int], ...], seed: int) -> None:
    chance = random.Random(seed)
    outline = (0, 0.32 - 0.13j, 1, 0.32 + 0.13j)
    tips = [
        heading(angle * chance.uniform(0.75, 1.25)) * length * chance.uniform(0.8, 1.05)
        for angle, length in tongues
    ]
    flame = union(polygon([corner * tip for corner in outline]) for tip in tips)
    pen.glow(flame, c.FLAME, 5, 0.55)
    for colour, scale in ((c.FLAME, 1), (c.GOLD, 0.85), (c.SPARK, 0.68), (c.WHITE, 0.5)):
        pen.at(scale=scale).flat(flame.grown(0.3), colour)
    for tip in tips[1:]:
        ember = tip * heading(chance.uniform(-14, 14))
        pen.flat(rod(ember * 1.05, ember * 1.2, 0.3, 0.6), c.SPARK)


def _draw_impact(pen: Pen, frame: int) -> None:
    chance = random.Random(3)
    fade = 1 - frame / 4
    pen.glow(circle(0, 2), c.FLAME, 8 + frame * 2, 0.8 * fade**2)
    for ray in range(7):
        tip = heading(ray * 360 / 7 + chance.uniform(-15, 15)) * chance.uniform(11, 16)
        spark = rod(tip * frame * 0.3, tip * (0.5 + frame * 0.19), 0.3, 0.3 + fade)
        pen.flat(spark.grown(0.5), c.FLAME, fade)
        pen.flat(spark, c.SPARK)
    if frame < 2:
        pen.flat(star(0, 10 - frame * 3, 3 - frame, angle=frame * 45), c.WHITE)


def draw_glint(pen: Pen) -> None:
    pen.glow(circle(0, 1), c.GOLD, 7)
    pen.flat(star(0, 5, 1.4, angle=45), c.SPARK)
    pen.flat(star(0, 8, 1.4), c.WHITE)


def draw_casing(pen: Pen) -> None:
    pen.solid(box(-2.6, -1.1, 2.6, 1.1), c.GOLD, gloss=0.5, line=0.5)
    pen.flat(box(-1.9, -1.1, -1.4, 1.1, 0), c.WOOD)


def draw_shell(pen: Pen) -> None:
    hull = box(-3.6, -1.7, 3.6, 1.7, 0.7)
    pen.solid(hull, c.RED, gloss=0.25, line=0.7)
    pen.solid(box(-3.8, -1.9, -1.6, 1.9, 0.4), c.GOLD, gloss=0.5, line=0.5)


def sheet() -> Sheet:
    clips = [
        steady("flash", (partial(_draw_flame, tongues=FLASH, seed=n) for n in range(3)), 33),
        steady("blast", (partial(_draw_flame, tongues=BLAST, seed=n) for n in range(3)), 33),
        steady("impact", (partial(_draw_impact, frame=frame) for frame in range(4)), 45),
        still("casing", draw_casing),
        still("shell", draw_shell),
    ]
    return Sheet("effects", clips)
