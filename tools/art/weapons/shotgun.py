"""The shotgun: wide, with a wooden pump and a flared brass muzzle."""

from dataclasses import replace
from functools import partial

from tools.art import palette as c
from tools.art.body import GUNNER
from tools.art.effects import draw_shell
from tools.art.pen import Pen
from tools.art.shapes import bezier, box, circle, polygon, rod, stroke, symmetric
from tools.art.weapons.reloading import Loader, Step
from tools.art.weapons.rig import Pose, Weapon

PUMP_UNITS = 6

SHELL_BY_SHELL = (
    Step(0.4, hand=None),
    Step(0.9, hand=0.8, load=0.8, tumble=-25),
    Step(1.1, hand=0.15, load=0.15, tumble=-12),
    Step(1, hand=0.8, load=0.8, tumble=-25),
    Step(1.1, hand=0.15, load=0.15, tumble=-12),
    Step(0.95, hand=None),
    Step(1, hand=0.7, load=0.7, tumble=-25),
    Step(1.25, hand=0, load=0.05, tumble=-6),
    Step(0.8, hand=0.4, rack=1),
    Step(0.3, hand=None),
)


def _draw_top(pen: Pen, rack: float = 0) -> None:
    pen.solid(box(-10, -2.4, 0, 2.4, 1), c.WOOD)
    pump = pen.at(-PUMP_UNITS * rack)
    pump.solid(box(11, -4.4, 21, 4.4, 2), c.WOOD, gloss=0.2)
    for x in (14, 16, 18):
        pump.flat(rod(x - 4j, x + 4j, 0.35), c.DARK_WOOD)
    pen.solid(box(5, -2, 24, 2), c.STEEL, gloss=0.6, line=0.8)
    pen.solid(symmetric("22.5,2.2 25,2.6 28,4.4 29,4.4"), c.GOLD, gloss=0.4)
    pen.solid(box(-3, -3.3, 7.5, 3.3, 1.2), c.IRON, gloss=0.3)
    pen.flat(box(2.5, -2.8, 5.5, 2.8), c.KEY)


def _draw_side(pen: Pen, rack: float) -> None:
    pen.solid(box(0, -5, 46, -0.5, 2), c.GUNMETAL, gloss=0.3)
    pen.solid(box(0, -12.5, 50, -6), c.STEEL, gloss=0.55)
    pen.solid(box(40, -13.3, 43.5, 0.4, 1), c.BRASS, gloss=0.4, line=0.7)
    pen.at(-9.2j).solid(symmetric("48,3.8 53,4.2 57,6.6 59.5,6.6"), c.GOLD, gloss=0.4)
    pump = pen.at(-8 * rack)
    pump.solid(box(14, -6.5, 37, 3.5, 3), c.WOOD, gloss=0.15)
    for x in range(19, 34, 3):
        pump.flat(rod(x - 4.4j, x + 1.4j, 0.55), c.DARK_WOOD)
    pen.solid(box(-23, -2, -11, 7.5, 4).edge(1.3), c.BRASS, line=0.7)
    pen.solid(stroke(bezier(-17 + 1j, -18.5 + 4j, -16 + 5j), 0.6), c.SILVER, line=0.5)
    stock = polygon("-21,-10 -31,-6 -35,-7.5 -56,-5 -56,13 -35,3 -30,6 -27,2 -21,0").grown(1)
    pen.solid(stock, c.WOOD, gloss=0.15)
    pen.flat(stroke(bezier(-53 + 7j, -44 - 1j, -34 - 1j), 0.5, 0.2), c.DARK_WOOD, 0.6)
    pen.flat(stock & polygon("-47,-9 -43,-9 -43,12 -47,12"), c.KEY)
    pen.solid(box(-60, -6.5, -56, 14.5, 1.5), c.CHARCOAL)
    pen.solid(polygon("-23,-10 -18,-13.5 5,-13.5 5,1.5 -23,1.5"), c.IRON, gloss=0.2)
    pen.flat(box(-11, -10.5, 1, -6, 1.2), c.INK if rack else c.SILVER)
    pen.flat(box(-20, -3.4, 3, -1.4), c.KEY)
    pen.flat(circle(-17 - 7.5j, 1.1), c.GOLD)


def _draw_shell(pen: Pen, _spent: bool) -> None:
    draw_shell(pen.at(scale=2))


def _firing(kick: float, angle: float, rack: float) -> Pose:
    pose = _IDLE.kicked(partial(_draw_top, rack=rack), kick, angle)
    return replace(pose, left=pose.left - PUMP_UNITS * rack, twist=pose.twist - 10 * rack)


_LOADER = Loader(
    _draw_side,
    _draw_shell,
    seat=-3 - 2.5j,
    way_out=-3 + 24j,
    hold=-7 + 7j,
    grip=-28 + 1j,
    scale=0.4,
    steps=SHELL_BY_SHELL,
    held_at=12 + 5j,
    held_angle=18,
)
_IDLE = Pose(_draw_top, at=13, left=16 - 4.6j, right=-0.5 + 4j, twist=24)

SHOTGUN = Weapon(
    name="shotgun",
    outfit=GUNNER,
    muzzle=29.5,
    idle=_IDLE,
    fire=[
        _firing(kick=4, angle=0, rack=0),
        _firing(kick=6, angle=-8, rack=0),
        _firing(kick=2.5, angle=-5, rack=0.15),
        _firing(kick=1.5, angle=-3, rack=1),
        _firing(kick=0, angle=2, rack=0.3),
        _firing(kick=-0.5, angle=0, rack=0),
    ],
    fire_ms=(50, 80, 120, 150, 150, 150),
    side_view=_LOADER.draw_side_view,
    reload=_LOADER.reload(_IDLE, frame_ms=170),
)
