"""A fighter knocked onto its back. Seen from above, the body lengthens as it tips over."""

from functools import partial

from tools.art import palette as c
from tools.art.body import draw_hand
from tools.art.legs import draw_boot
from tools.art.pen import Pen
from tools.art.shapes import between, box, circle, ellipse, heading, rod, symmetric
from tools.art.sheet import Clip, Sheet

DURATIONS_MS = (60, 70, 80, 80, 90, 100, 120)
# How far the body has tipped, and its arms' angle from straight ahead. It overshoots and settles.
FALL = ((0.08, 25), (0.3, 45), (0.58, 70), (0.86, 100), (1.06, 122), (0.96, 108), (1, 102))


def _draw_leg(pen: Pen, tipped: float, splay: float) -> None:
    hip = between(0, 3, tipped) + 4.5j
    knee = between(3 + 7j, 12 + (6 + splay) * 1j, tipped)
    ankle = between(8 + 8j, 20 + 8j, tipped)
    draw_boot(pen.at(ankle, 15 + 30 * tipped, 0.9))
    pen.solid(rod(hip, knee, 4.4, 3.7) | rod(knee, ankle - 1, 3.6, 3), c.GUNMETAL)
    pen.solid(circle(knee, 2.8), c.STEEL, gloss=0.4, line=0.7)


def _draw_arm(pen: Pen, shoulder: complex, angle: float, bend: float) -> None:
    elbow = shoulder + 8 * heading(angle)
    hand = elbow + 6.5 * heading(angle + bend)
    pen.solid(rod(shoulder, elbow, 3.6, 3.1), c.KEY_SHADE)
    pen.solid(rod(elbow, hand, 3, 2.4), c.KEY)
    draw_hand(pen.at(hand, angle + bend))
    pen.solid(ellipse(shoulder, 5.2, 4.8), c.KEY, gloss=0.12)


def _draw(pen: Pen, tipped: float, arm_angle: float) -> None:
    chest = -13 * tipped
    pen = pen.at(angle=-8 * tipped)
    _draw_leg(pen, tipped, splay=4)
    _draw_leg(pen.flipped(), tipped, splay=0)
    pen.solid(box(chest - 6, -9.5, 5, 9.5, 5), c.KEY_SHADE)
    if tipped > 0.4:
        pen.solid(box(0.5, -8.6, 3.5, 8.6, 1), c.LEATHER, line=0.7)
        pen.solid(box(0.2, -1.8, 3.8, 1.8), c.GOLD, gloss=0.4, line=0.6)
        breastplate = pen.at(chest, scale=tipped)
        breastplate.solid(symmetric("-4,0 -4,7 5,6.5 11,0"), c.KEY, gloss=0.3, line=0.7)
        breastplate.flat(symmetric("4,0 0.5,5 2.5,5 6.5,0"), c.WHITE, 0.9)
    _draw_arm(pen, chest + 11j, arm_angle, bend=35 * tipped)
    _draw_arm(pen.flipped(), chest + 11j, arm_angle * 0.7, bend=-30)

    # The visor slides from the helm's front edge to its middle as the face turns to the sky.
    head = pen.at(-23 * tipped, 18 * tipped)
    helm = circle(0, 7.6)
    visor = 5.5 - 5 * tipped
    head.solid(helm, c.SILVER, gloss=0.3)
    head.flat(helm & box(-8, -2, visor - 3, 2), c.KEY)
    head.flat(helm & (box(visor - 2, -6, visor + 1.6, 6, 1.6) | rod(visor, visor + 5, 1.2)), c.INK)


def sheet() -> Sheet:
    drawings = [partial(_draw, tipped=tipped, arm_angle=angle) for tipped, angle in FALL]
    return Sheet("death", [Clip("death", drawings, DURATIONS_MS)])
