"""The window icon: a drawn bow with a burning arrow."""

from pathlib import Path

from tools.art import palette as c
from tools.art.pen import Pen, render
from tools.art.shapes import bezier, box, circle, rod, stroke, symmetric
from tools.art.sheet import save_png

ICON_PIXELS = 64


def _draw(pen: Pen) -> None:
    badge = box(-15, -15, 15, 15, 6.5)
    pen.solid(badge, (34, 48, 104), gloss=0, line=0.8)
    pen.glow(circle(5 - 5j, 2), c.FLAME, 9, 1)
    bow = pen.at(angle=-45).lined(0.7)
    bow.flat(stroke([-3 - 13j, -10, -3 + 13j], 0.45), c.ICE)
    bow.solid(stroke(bezier(-3 - 13j, 10, -3 + 13j), 0.8, 2, 0.8), c.GOLD, gloss=0.4)
    bow.solid(rod(-11, 9, 0.9), c.WHITE)
    bow.solid(symmetric("-7,0 -9.5,2.6 -14,2.6 -12.5,0"), c.LIGHTNING)
    bow.solid(symmetric("16,0 7,4.2 8.6,0"), c.FLAME, gloss=0.8)


def write_icon(folder: Path) -> None:
    save_png(render(_draw, ICON_PIXELS, ICON_PIXELS), folder / "icon.png")
