"""Helms and hoods. Team 1 is round and team 2 is horned, so colour is never the only cue.

A head is the palest part of a fighter: at game size, that is what sets it off from the shoulders.
"""

from tools.art import palette as c
from tools.art.pen import Pen
from tools.art.shapes import bezier, box, circle, ellipse, rod, stroke, symmetric
from tools.art.sheet import Sheet, still


def _draw_round_helm(pen: Pen) -> None:
    dome = circle(0, 8.6)
    pen.solid(dome, c.WHITE, line=1.3)
    pen.flat(dome & box(-9, -1.9, 4, 1.9), c.KEY)
    visor = (ellipse(1.4, 8.4, 7.6) - ellipse(-3.2, 7.8, 10)) & box(1, -8, 11, 8)
    pen.solid(visor, c.CHARCOAL, gloss=0, line=0.6)
    pen.flat(stroke(bezier(5.4 - 4.2j, 9.4, 5.4 + 4.2j), 0.5, 1.2, 0.5), c.KEY_LIGHT)


def _draw_horns(pen: Pen) -> None:
    for side in pen.both_sides():
        horn = stroke(bezier(-1 + 5j, -1 + 15j, 9 + 15.5j), 3, 2.3, 0.3)
        side.solid(horn, c.BONE, gloss=0.6, line=1.2)


def _draw_horned_helm(pen: Pen) -> None:
    _draw_horns(pen)
    helm = symmetric("10.5,0 6,6.4 -1,8.2 -7.5,5.4 -9,0")
    pen.solid(helm, c.WHITE, line=1.3)
    pen.flat(helm & symmetric("8.4,0 4.4,7 1.8,7 5.4,0"), c.INK)
    pen.solid(symmetric("4,0 -1,1.7 -7,1.9 -12.5,0"), c.KEY, gloss=0.1, line=0.4)


def _draw_feather(pen: Pen) -> None:
    vane = stroke(bezier(0, -7 - 2j, -14 + 0.5j), 0.5, 2, 2.1, 0.3)
    pen.solid(vane, c.WHITE, line=0.8)
    pen.flat(vane & circle(-14, 4.5), c.GOLD)
    pen.flat(stroke(bezier(0, -6 - 1.7j, -11 - 0.5j), 0.3), c.STEEL)
    pen.solid(circle(0, 1.3), c.GOLD, gloss=0.5, line=0.6)


def _draw_round_hood(pen: Pen) -> None:
    pen.solid(ellipse(4, 5.4, 5.4), c.GLOVE)
    hood = (circle(0, 8) | rod(-2, -13.5, 6.8, 0.6)) - ellipse(10.6, 4, 5.5)
    pen.solid(hood, c.KEY_LIGHT, gloss=0.25, line=1.3)
    pen.flat(hood & ellipse(10, 6.4, 8.5), c.WHITE)
    pen.flat(rod(2, -11, 0.4), c.KEY)
    _draw_feather(pen.at(-0.5 - 5.5j, 34, 0.9))


def _draw_horned_hood(pen: Pen) -> None:
    _draw_horns(pen.at(1, scale=0.9))
    hood = symmetric("10,0 5,6.8 -2,8 -7,5 -15,0")
    pen.solid(hood, c.KEY_LIGHT, gloss=0.25, line=1.3)
    pen.flat(hood & symmetric("11,0 6,8 1.5,8 5.6,0"), c.WHITE)
    pen.flat(rod(4, -12, 0.4), c.KEY)
    _draw_feather(pen.at(-3 - 4.5j, 34, 0.9))


def sheet() -> Sheet:
    clips = [
        still("team1", _draw_round_helm),
        still("team2", _draw_horned_helm),
        still("hood1", _draw_round_hood),
        still("hood2", _draw_horned_hood),
    ]
    return Sheet("head", clips)
