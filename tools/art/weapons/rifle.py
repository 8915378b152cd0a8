"""The rifle: long, dark and angular, with a scope and a curved magazine."""

from functools import partial

from tools.art import palette as c
from tools.art.body import GUNNER
from tools.art.pen import Pen
from tools.art.shapes import bezier, box, circle, polygon, rod, stroke, symmetric
from tools.art.weapons.reloading import Loader
from tools.art.weapons.rig import Pose, Weapon


def _draw_top(pen: Pen, heat: float = 0) -> None:
    pen.solid(box(-10, -2, 0, 2, 1), c.CHARCOAL)
    pen.solid(box(18, -1.1, 30, 1.1), c.STEEL, gloss=0.4)
    pen.solid(box(27, -1.9, 31.5, 1.9), c.IRON, gloss=0.3)
    pen.solid(symmetric("-3,2.9 10,2.9 11,2.4 21,2.4 22.5,1.4"), c.IRON, gloss=0.2)
    pen.flat(box(12.5, -1.1, 21, 1.1), c.KEY)
    pen.solid(symmetric("1,1.4 7,1.2 8,1.8 10.5,1.8"), c.STEEL, gloss=0.5, line=0.6)
    pen.flat(box(9.4, -1.4, 10.6, 1.4), c.LIGHTNING)
    if heat:
        pen.glow(rod(27, 31, 1), c.GOLD, 3, heat)


def _draw_side(pen: Pen, rack: float) -> None:
    pen.solid(box(30, -9.5, 54, -6), c.STEEL, gloss=0.5)
    pen.solid(box(51, -11, 60, -4.5, 1.2), c.GUNMETAL, gloss=0.3)
    for x in (54, 57):
        pen.flat(rod(x - 9.4j, x - 6.2j, 0.55), c.INK)
    pen.solid(polygon("38,-11 41,-18 43,-18 43,-11"), c.GUNMETAL)
    pen.solid(box(-40, -10.5, -26, -5), c.STEEL, gloss=0.4)
    stock = polygon("-57,-11 -36,-11 -36,-4 -44,-2 -52,7 -57,7").grown(0.8)
    pen.solid(stock - polygon("-52,-4 -46,-4 -52,2"), c.IRON)
    pen.solid(box(-60, -12.5, -56, 8.5, 1.5), c.CHARCOAL)
    pen.flat(box(-53, -9.4, -39, -7.2), c.KEY)
    pen.solid(box(-18, -3, -6, 5.5, 3).edge(1.2), c.IRON, line=0.7)
    pen.solid(stroke(bezier(-12 - 1j, -13.5 + 2j, -11 + 3j), 0.6), c.SILVER, line=0.5)
    pen.solid(polygon("-23,-2 -16,-2 -20,14 -28,13").grown(0.8), c.DARK_WOOD)
    pen.solid(polygon("-29,-11 -26,-14 14,-14 14,-2 8,2 -5,2 -7,-1 -29,-1"), c.IRON, gloss=0.15)
    handguard = polygon("13,-13 41,-13 44,-10 44,-4 40,-1.5 13,-1.5")
    pen.solid(handguard, c.GUNMETAL, gloss=0.15)
    pen.flat(handguard & box(13, -5.6, 45, -3.2), c.KEY)
    for x in range(17, 40, 6):
        pen.flat(rod(x - 9.3j, x + 3 - 9.3j, 1), c.INK)
    pen.flat(box(-11, -10.5, 7, -6.5, 1), c.INK)
    pen.solid(box(-2 - 8 * rack, -10, 6.5 - 8 * rack, -7, 1), c.SILVER, gloss=0.5, line=0.4)
    for pin in (-24 - 5j, -18 - 5j, 10 - 5j):
        pen.flat(circle(pin, 0.9), c.SILVER)
    pen.solid(box(-13, -17, 1, -14), c.CHARCOAL)
    pen.at(-19j).solid(symmetric("-20,2.8 -15,2.8 -13,2 1,2 4,3.4 9,3.4"), c.STEEL, gloss=0.5)
    pen.flat(box(7.4, -21.8, 9.2, -16.2), c.LIGHTNING)


def _draw_magazine(pen: Pen, spent: bool) -> None:
    if not spent:
        pen.solid(rod(-3 - 2.5j, 3.5 - 2.5j, 1.6, 0.8), c.GOLD, gloss=0.5, line=0.7)
    case = polygon("-5,-1 5,-1 6,9 10,18 1,22 -3.5,11")
    pen.solid(case, c.STEEL if spent else c.GOLD, gloss=0.2)
    for x in (-1.8, 1.8):
        pen.flat(stroke(bezier(x + 3j, x + 11j, x + 4 + 17j), 0.55), c.INK, 0.5)
    pen.solid(rod(0.8 + 22j, 10.4 + 17.8j, 1.2), c.CHARCOAL, line=0.7)


_LOADER = Loader(
    _draw_side,
    _draw_magazine,
    seat=1.5 + 1j,
    way_out=2 + 16j,
    hold=1 + 19j,
    grip=-21 + 5j,
    scale=0.42,
)
_IDLE = Pose(_draw_top, at=13, left=13.5 - 4j, right=1.5 + 4.2j, twist=20)

RIFLE = Weapon(
    name="rifle",
    outfit=GUNNER,
    muzzle=32,
    idle=_IDLE,
    fire=[
        _IDLE.kicked(partial(_draw_top, heat=0.9), 3),
        _IDLE.kicked(partial(_draw_top, heat=0.4), 2, -1),
        _IDLE.kicked(_draw_top, 0.7),
    ],
    fire_ms=(33, 33, 34),
    side_view=_LOADER.draw_side_view,
    reload=_LOADER.reload(_IDLE, frame_ms=150),
)
