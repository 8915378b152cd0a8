"""The pistol: short and bright, held out in both hands."""

from functools import partial

from tools.art import palette as c
from tools.art.body import GUNNER
from tools.art.pen import Pen
from tools.art.shapes import bezier, box, circle, polygon, rod, stroke
from tools.art.weapons.reloading import Loader
from tools.art.weapons.rig import Pose, Weapon


def _draw_top(pen: Pen, rack: float = 0) -> None:
    pen.solid(box(0, -1.3, 15, 1.3), c.GUNMETAL, gloss=0.3)
    slide = pen.at(-4 * rack)
    slide.solid(box(-2, -2.3, 14, 2.3, 1), c.SILVER, gloss=0.6)
    slide.flat(box(5, -0.8, 11, 0.8), c.KEY)
    slide.flat(box(11.8, -0.6, 13.4, 0.6), c.INK)


def _draw_side(pen: Pen, rack: float) -> None:
    pen.solid(box(10, -17, 36, -11.5), c.IRON, gloss=0.4)
    pen.solid(rod(-27 - 12j, -32 - 18j, 1.8, 1.4), c.GUNMETAL)
    pen.solid(box(-12, -7, 7, 4, 4.5).edge(1.8), c.IRON, line=0.8)
    pen.solid(stroke(bezier(-3 - 5j, -6 - 1j, -2 + 1.4j), 1.1, 0.6), c.GOLD, line=0.6)
    frame = polygon("-32,-10 31,-10 31,-6 27,-4 -9,-4 -14,17 -31,17 -25,-5")
    pen.solid(frame.grown(0.6), c.GUNMETAL, gloss=0.12)
    pen.solid(polygon("-21.5,-2 -13,-2 -16.5,14 -27,14").grown(0.5), c.WOOD, line=0.6)
    pen.solid(circle(-19.3 + 5j, 2), c.KEY, gloss=0.4, line=0.5)
    slide = pen.at(-9 * rack)
    slide.solid(box(-25, -23, -21, -18) | polygon("26,-19 27,-23 29,-23 31,-19"), c.CHARCOAL)
    slide.solid(polygon("-28,-9.5 -26,-20 31,-20 34,-17 34,-9.5"), c.SILVER, gloss=0.4)
    for x in range(-23, -12, 3):
        slide.flat(rod(x - 17.5j, x - 1 - 12j, 0.6), c.IRON)
    slide.flat(box(-5, -20, 6, -16, 1), c.CHARCOAL)
    slide.flat(polygon("-7,-11.4 -5,-13.8 31,-13.8 31,-11.4"), c.KEY)


def _draw_magazine(pen: Pen, spent: bool) -> None:
    if not spent:
        pen.solid(rod(-0.5 - 18j, 6 - 18.5j, 1.8, 1.3), c.FLAME, gloss=0.5, line=0.7)
    pen.solid(polygon("-2,-16.5 8,-16.5 5,1 -6,1"), c.STEEL if spent else c.GOLD, gloss=0.3)
    for hole in range(3):
        pen.flat(circle(2.2 - 12j + hole * (-0.9 + 4.2j), 1), c.INK)
    pen.solid(box(-8.5, 0.5, 8, 4, 1.2), c.IRON if spent else c.GOLD, gloss=0.3)


_LOADER = Loader(
    _draw_side,
    _draw_magazine,
    seat=-22 + 17j,
    way_out=-4 + 23j,
    hold=4j,
    grip=-18 + 1j,
    scale=0.34,
    close_up_shrink=0.3,
    held_at=20 + 5j,
    held_angle=32,
)
_IDLE = Pose(_draw_top, at=21, left=0.5 - 3j, right=-0.5 + 3j)

PISTOL = Weapon(
    name="pistol",
    outfit=GUNNER,
    muzzle=15.5,
    idle=_IDLE,
    fire=[
        _IDLE.kicked(partial(_draw_top, rack=1), 2.5),
        _IDLE.kicked(partial(_draw_top, rack=0.7), 4, -8),
        _IDLE.kicked(_draw_top, 2, -4),
        _IDLE.kicked(_draw_top, 0.6, -1),
    ],
    fire_ms=(40, 50, 60, 50),
    side_view=_LOADER.draw_side_view,
    reload=_LOADER.reload(_IDLE, frame_ms=110),
)
