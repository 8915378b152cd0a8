"""Helms and hoods. Team 1 is round and team 2 is horned, so colour is never the only cue."""

from tools.art import palette as c
from tools.art.pen import Pen
from tools.art.shapes import bezier, box, circle, ellipse, polygon, rod, stroke, symmetric
from tools.art.sheet import Sheet, still


def draw_round_helm(pen: Pen) -> None:
    dome = ellipse(0.3, 8.3, 7.6)
    pen.solid(box(-2.5, 6, 2.5, 8.8, 1.4).paired(), c.IRON, gloss=0.3)
    pen.solid(dome, c.SILVER, gloss=0.8)
    pen.flat(dome & box(-9, -2.3, 4, 2.3), c.KEY_SHADE)
    pen.flat(dome & box(-7, -1.5, 4, 1.5), c.KEY)
    visor = (ellipse(1.2, 8.2, 7.2) - ellipse(-3.5, 7.8, 10)) & box(1, -8, 11, 8)
    pen.solid(visor, c.CHARCOAL, gloss=0, line=0.6)
    pen.flat(stroke(bezier(5 - 4j, 8.8, 5 + 4j), 0.4, 1, 0.4), c.KEY_PALE)


def _draw_horns(pen: Pen) -> None:
    for side in pen.both_sides():
        side.solid(stroke(bezier(-2 + 5j, -1 + 13.5j, 9 + 11j), 2.7, 2, 0.3), c.BONE, gloss=0.4)


def _draw_horned_helm(pen: Pen) -> None:
    _draw_horns(pen)
    pen.solid(symmetric("10,0 6,5.6 -1,7.6 -7.5,5 -8.5,0"), c.GUNMETAL, gloss=0.25)
    pen.flat(polygon("7.6,1.2 5,5 2.8,5.4 4.8,1.2").paired(), c.KEY_PALE)
    pen.flat(rod(0.5 + 2j, -1 + 6.6j, 0.5).paired(), c.STEEL)
    pen.solid(symmetric("6,0 0,2.5 -7,2.8 -13,0"), c.KEY, gloss=0.35, line=0.8)


def _draw_feather(pen: Pen) -> None:
    vane = stroke(bezier(0, -7 - 2j, -14 + 0.5j), 0.5, 2, 2.1, 0.3)
    pen.solid(vane, c.WHITE, line=0.8)
    pen.flat(vane & circle(-14, 4.5), c.GOLD)
    pen.flat(stroke(bezier(0, -6 - 1.7j, -11 - 0.5j), 0.3), c.STEEL)
    pen.solid(circle(0, 1.3), c.GOLD, gloss=0.5, line=0.6)


def _draw_round_hood(pen: Pen) -> None:
    pen.solid(ellipse(4, 5.2, 5.2), c.GLOVE)
    hood = (circle(0, 7.6) | rod(-2, -13.5, 6.4, 0.6)) - ellipse(10, 4, 5.5)
    pen.solid(hood, c.KEY, gloss=0.25)
    pen.flat(hood & ellipse(10, 6, 7.5), c.BONE)
    pen.flat(rod(2, -11, 0.4), c.KEY_SHADE)
    _draw_feather(pen.at(0.5 - 5j, 28))


def _draw_horned_hood(pen: Pen) -> None:
    _draw_horns(pen)
    hood = symmetric("10,0 5,6.4 -2,7.6 -7,4.6 -15,0")
    pen.solid(hood, c.KEY, gloss=0.2)
    pen.flat(hood & symmetric("11,0 6,8 1.5,8 5.6,0"), c.CHARCOAL)
    pen.flat(rod(7 + 1.4j, 5.2 + 4.2j, 0.6).paired(), c.KEY_PALE)
    pen.flat(rod(4, -12, 0.4), c.KEY_SHADE)
    _draw_feather(pen.at(-2.5 - 3.5j, 26))


def sheet() -> Sheet:
    clips = [
        still("team1", draw_round_helm),
        still("team2", _draw_horned_helm),
        still("hood1", _draw_round_hood),
        still("hood2", _draw_horned_hood),
    ]
    return Sheet("head", clips)
