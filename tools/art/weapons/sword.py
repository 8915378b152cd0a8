"""The sword, swung from the right shoulder across the front."""

from functools import partial

from tools.art import palette as c
from tools.art.body import KNIGHT
from tools.art.pen import Drawing, Pen
from tools.art.shapes import Shape, bezier, circle, heading, polygon, rod, stroke, symmetric
from tools.art.weapons.rig import Pose, Weapon

BLADE_TIP = 39
REACH_UNITS = 62


def _draw(pen: Pen) -> None:
    pen.solid(rod(-6, 4, 1.4), c.DARK_WOOD)
    for x in (-4, -2, 0, 2):
        pen.flat(rod(x + 1.1j, x + 0.8 - 1.1j, 0.25), c.PALE_WOOD)
    pen.solid(circle(-6.5, 2.2), c.GOLD, gloss=0.5)
    blade = symmetric(f"{BLADE_TIP},0 32,3.2 10,2.6 8.5,3.4 5,3.4")
    pen.solid(blade, c.SILVER, gloss=0.8)
    pen.flat(blade & polygon("0,0 40,0 40,4 0,4"), c.IRON, 0.3)
    pen.flat(rod(7, 26, 0.8, 0.3), c.KEY)
    pen.solid(stroke(bezier(6.5 - 7j, 2.5, 6.5 + 7j), 1, 1.6, 1), c.GOLD, gloss=0.45)
    pen.solid(circle(4.6, 1.5), c.KEY, gloss=0.5, line=0.5)


def _crescent(start: float, end: float, depth: float) -> Shape:
    """A band just inside the sword's reach: sharp at both ends, and deepest near `end`."""
    fractions = [step / 24 for step in range(25)]
    outer = [REACH_UNITS * heading(start + (end - start) * t) for t in fractions]
    depths = [depth * 4 * t**2.2 * (1 - t**2.2) for t in fractions]
    inner = [point * (1 - d / REACH_UNITS) for point, d in zip(outer, depths, strict=True)]
    return polygon(outer + inner[-2:0:-1])


def _draw_smear(pen: Pen, start: float, end: float, strength: float) -> None:
    pen.glow(_crescent(start, end, 6 * strength), c.KEY_LIGHT, 3, 0.7 * strength)
    for depth, colour, opacity in ((32, c.KEY_PALE, 0.25), (21, c.ICE, 0.5), (11, c.WHITE, 1)):
        pen.flat(_crescent(start, end, depth * strength), colour, opacity * strength)


def _swung(arm: float, reach: float, blade: float, trail: Drawing | None = None) -> Pose:
    """`arm` and `blade` are angles from straight ahead; the shoulders follow the arm."""
    twist = max(-50, (arm - 45) * 0.6)
    pose = Pose(_draw, reach * heading(arm), left=0, angle=blade, twist=twist, trail=trail)
    return pose.with_left_hand_at((11 - 14j) * heading(twist))


def _draw_side_view(pen: Pen) -> None:
    _draw(pen.lined(1.3).at(-38, scale=2.5))


SWORD = Weapon(
    name="sword",
    outfit=KNIGHT,
    muzzle=BLADE_TIP,
    idle=_swung(arm=42, reach=20, blade=-20),
    fire=[
        _swung(arm=66, reach=21, blade=45),
        _swung(arm=92, reach=21, blade=112),
        _swung(-8, 23, -24, partial(_draw_smear, start=62, end=-62, strength=1)),
        _swung(-38, 20, -72, partial(_draw_smear, start=5, end=-76, strength=0.45)),
        _swung(arm=-28, reach=18, blade=-78),
        _swung(arm=16, reach=18, blade=-44),
    ],
    fire_ms=(60, 73, 100, 80, 90, 97),
    side_view=_draw_side_view,
)
