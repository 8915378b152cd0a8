"""The staff: a gem in a golden crescent. Reloading swaps the burnt-out gem for a lit one."""

from functools import partial

from tools.art import palette as c
from tools.art.body import MAGE
from tools.art.pen import Pen
from tools.art.shapes import bezier, box, circle, heading, polygon, rod, star, stroke, symmetric
from tools.art.weapons.reloading import Loader
from tools.art.weapons.rig import Pose, Weapon

GEM = 27


def _draw_gem(pen: Pen, spent: bool) -> None:
    gem = symmetric("11,0 2,6 -4,5 -8,0")
    if not spent:
        pen.glow(gem, c.KEY_LIGHT, 9, 0.8)
    pen.solid(gem, c.IRON if spent else c.KEY, line=0.8)
    pen.flat(polygon("10,0 2,-5.4 -3.7,-4.5 -7,0"), c.WHITE, 0.1 if spent else 0.35)
    pen.flat(symmetric("6,0 1,2.4 -4,0"), c.CHARCOAL if spent else c.KEY_PALE)


def _draw_crescent(pen: Pen) -> None:
    """The origin is where the gem floats."""
    for side in pen.both_sides():
        side.solid(stroke(bezier(-13, -8 + 19j, 10 + 10j), 2.4, 2.7, 0.4), c.GOLD, gloss=0.45)
    pen.solid(circle(-14, 3.8), c.GOLD, gloss=0.5)


def _draw_top(pen: Pen, charge: float = 0, burst: float = 0) -> None:
    pen.solid(rod(-19, GEM - 7, 1.4, 1.8), c.WOOD, gloss=0.15)
    pen.solid(circle(-19, 2.1), c.GOLD, gloss=0.5)
    head = pen.at(GEM, scale=0.52)
    _draw_gem(head, spent=False)
    _draw_crescent(head)
    if charge:
        pen.glow(circle(GEM, 3 * charge), c.KEY_LIGHT, 10 * charge)
        pen.flat(star(GEM, 8 * charge, 2.4 * charge, angle=90 * charge), c.WHITE)
        for mote in range(6):
            inward = heading(mote * 60 + charge * 70) * (18 - 9 * charge)
            pen.flat(rod(GEM + inward, GEM + inward * 1.25, 0.9, 0.2), c.KEY_PALE)
    if burst:
        fade = 1.3 - burst
        pen.glow(circle(GEM + 2, 3), c.KEY_LIGHT, 14, fade)
        pen.flat(circle(GEM + 2, 5 + 10 * burst).edge(2.4 * fade), c.KEY_PALE, fade)
        pen.flat(star(GEM + 2, 17 * fade, 3 * fade), c.WHITE)


def _draw_side(pen: Pen, _rack: float) -> None:
    pen.solid(rod(-54, 28, 2.2, 3), c.WOOD, gloss=0.15)
    for x in range(2, 24, 7):
        pen.flat(stroke(bezier(x + 2.6j, x + 3.5, x + 4 - 2.6j), 0.6), c.GOLD)
    pen.solid(box(-26, -3.3, -6, 3.3, 1), c.KEY_SHADE)
    for x in range(-23, -7, 4):
        pen.flat(rod(x + 2.8j, x + 2 - 2.8j, 0.4), c.INK, 0.6)
    for x in (-27, -5):
        pen.solid(box(x - 1.3, -4, x + 1.3, 4, 1), c.GOLD, gloss=0.5, line=0.7)
    pen.solid(symmetric("-61,0 -54,3.8 -49,2.6"), c.GOLD, gloss=0.5)
    _draw_crescent(pen.at(42))


def _casting(reach: float, angle: float, charge: float = 0, burst: float = 0) -> Pose:
    staff = partial(_draw_top, charge=charge, burst=burst)
    at = complex(reach, _IDLE.at.imag)
    return Pose(staff, at, left=_IDLE.left, angle=angle, twist=40 - 1.5 * reach)


_LOADER = Loader(
    _draw_side,
    _draw_gem,
    seat=42,
    way_out=4 + 21j,
    hold=-4 + 11j,
    grip=-2,
    scale=0.48,
    held_at=8 + 13j,
    held_angle=-22,
)
_IDLE = Pose(_draw_top, at=11 + 9j, left=11.5, angle=-19, twist=22)

STAFF = Weapon(
    name="staff",
    outfit=MAGE,
    muzzle=GEM + 1,
    idle=_IDLE,
    fire=[
        _casting(9, -19, charge=0.35),
        _casting(7, -18, charge=0.7),
        _casting(5, -17, charge=1),
        _casting(16, -18, burst=0.3),
        _casting(14.5, -19, burst=0.85),
        _casting(12, -19),
    ],
    fire_ms=(60, 70, 70, 67, 83, 100),
    side_view=_LOADER.draw_side_view,
    reload=_LOADER.reload(_IDLE, frame_ms=150),
)
