"""The three bows. They share one draw, and differ in their limbs and arrows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tools.art import palette as c
from tools.art.body import ARCHER
from tools.art.pen import Drawing, Pen
from tools.art.projectiles import (
    ARROW_UNITS,
    draw_arrow,
    draw_heavy_arrow,
    draw_storm_arrow,
    lightning,
)
from tools.art.shapes import bearing, between, bezier, box, circle, rod, stroke, symmetric
from tools.art.weapons.rig import Pose, Weapon

# Along the centre line, from the grip.
STRING_AT_REST = -9.5
STRING_AT_CHEEK = -20.5


@dataclass(frozen=True)
class Bow:
    draw_limb: Callable[[Pen, Sequence[complex]], None]  # along a spine from grip to tip
    draw_arrow: Drawing
    string: c.Colour = c.WHITE

    def draw(self, pen: Pen, bend: float = 0, pull: float = 0, nocked: bool = False) -> None:
        """`bend` flexes the limbs and `pull` moves the string; they differ as it snaps back."""
        tip = between(STRING_AT_REST + 27j, -13.5 + 24j, bend)
        nock = between(STRING_AT_REST, STRING_AT_CHEEK, pull)
        string = rod(tip, nock, 0.45).paired()
        pen.flat(string.grown(0.45), c.INK, 0.65)
        pen.flat(string, self.string)
        for side in pen.both_sides():
            self.draw_limb(side, bezier(0, 1.5 + 16j, tip))
        pen.solid(box(-2.3, -4.4, 2.3, 4.4, 1.4), c.DARK_WOOD)
        if nocked:
            self.draw_arrow(pen.at(nock + ARROW_UNITS - 1))

    def draw_loosed(self, pen: Pen) -> None:
        self.draw(pen, bend=1, pull=1)
        streak = rod(STRING_AT_CHEEK + 4, 20, 0.1, 0.9)
        pen.glow(streak, self.string, 2.5, 0.5)
        pen.flat(streak, c.WHITE, 0.85)

    def draw_side_view(self, pen: Pen) -> None:
        # Laid on its back, since the frame is wide and low.
        pen = pen.lined(1.3)
        self.draw(pen.at(-12j, -90, 1.85))
        self.draw_arrow(pen.at(32 + 16.5j, scale=1.75))

    def weapon(self, name: str, fire_ms: Sequence[int]) -> Weapon:
        def drawing(amount: float) -> Pose:
            bow = partial(self.draw, bend=amount, pull=amount, nocked=True)
            nock = between(STRING_AT_REST, STRING_AT_CHEEK, amount)
            return Pose(bow, at=27 + 4 * amount, left=-2j, right=nock + 3j, twist=24 + 26 * amount)

        snap = partial(self.draw, bend=-0.35, pull=-0.35)
        settle = partial(self.draw, bend=0.1, pull=0.15)
        fire = [
            *(drawing(amount) for amount in (0, 0.28, 0.55, 0.8, 0.96)),
            Pose(self.draw_loosed, at=31, left=-2j, right=STRING_AT_CHEEK - 1 + 5j, twist=52),
            Pose(snap, at=32, left=-2j, right=-29 + 13j, twist=50),
            Pose(settle, at=29, left=-1j, right=-17 + 8j, twist=34),
        ]
        idle = Pose(self.draw, at=27, left=-1j, right=STRING_AT_REST + 3j, twist=22)
        return Weapon(name, ARCHER, 3, idle, fire, fire_ms, self.draw_side_view, left_handed=True)


def _along(pen: Pen, spine: Sequence[complex], joint: int) -> Pen:
    """A pen on the limb, with +x toward the tip and -y toward the target."""
    return pen.at(spine[joint], bearing(spine[joint] - spine[joint - 1]))


def _draw_yew_limb(pen: Pen, spine: Sequence[complex]) -> None:
    tip = spine[-1]
    pen.solid(stroke(bezier(tip, tip - 1 + 2j, tip + 2 + 3j), 1.1, 0.6), c.BONE)
    pen.solid(stroke(spine, 1.8, 2.2, 1.6, 1), c.PALE_WOOD, gloss=0.25)
    pen.flat(stroke(spine[4:], 0.5, 0.2), c.WOOD)
    _along(pen, spine, 3).solid(box(-1.8, -2.3, 1.8, 2.3), c.KEY, gloss=0.2, line=0.6)


def _draw_iron_limb(pen: Pen, spine: Sequence[complex]) -> None:
    for joint in (3, 6):
        _along(pen, spine, joint).at(angle=-75).solid(symmetric("7.5,0 1,2.3"), c.SILVER, gloss=0.4)
    pen.solid(stroke(spine, 2.8, 3.2, 2.6, 1.8), c.DARK_WOOD, gloss=0.12)
    for joint in (3, 6):
        band = _along(pen, spine, joint)
        band.solid(box(-1.8, -3.3, 1.8, 3.3), c.STEEL, gloss=0.4, line=0.6)
        band.flat(circle(0, 1.2), c.KEY)
    shoe = _along(pen, spine, len(spine) - 1)
    shoe.solid(symmetric("4.5,0 0,2.8 -4.5,2.3"), c.STEEL, gloss=0.5)


def _draw_storm_limb(pen: Pen, spine: Sequence[complex]) -> None:
    limb = stroke(spine, 1.6, 2.2, 1.6, 0.8)
    pen.glow(limb, c.LIGHTNING, 6, 0.85)
    for joint, length in ((4, 1.0), (7, 0.9), (10, 0.75)):
        barb = _along(pen, spine, joint).at(angle=-42, scale=length)
        barb.solid(symmetric("9,0 2,1.9 -1,0"), c.LIGHTNING, gloss=0.6, line=0.7)
    pen.solid(limb, c.ICE, gloss=0.8, line=0.8)
    # Seeding by the tip's position makes the arc jump whenever the limb moves.
    arc = lightning(spine[2] - 2, spine[-1], 2.2, seed=round(spine[-1].imag * 7))
    pen.glow(arc, c.LIGHTNING, 1.5, 0.9)
    pen.flat(arc.grown(-0.15), c.WHITE)
    pen.solid(circle(spine[2], 1.9), c.KEY, gloss=0.5, line=0.6)


LONGBOW = Bow(_draw_yew_limb, draw_arrow).weapon("longbow", (60, 60, 70, 70, 73, 67, 100, 150))
SIEGE_BOW = Bow(_draw_iron_limb, draw_heavy_arrow, c.SPARK).weapon(
    "siege_bow", (80, 90, 100, 110, 120, 67, 133, 200)
)
STORM_BOW = Bow(_draw_storm_limb, draw_storm_arrow, c.ICE).weapon(
    "storm_bow", (50, 50, 50, 50, 50, 67, 100, 133)
)
