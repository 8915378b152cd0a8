"""Arms, hands, and the outfits that tell a gunner from an archer, a mage or a knight."""

import math
from dataclasses import dataclass

from tools.art import palette as c
from tools.art.pen import Drawing, Pen
from tools.art.shapes import (
    bearing,
    between,
    box,
    circle,
    ellipse,
    heading,
    polygon,
    rod,
    stroke,
    symmetric,
)

SHOULDER = 11.5j
ARM_UNITS = 24


@dataclass(frozen=True)
class Outfit:
    back: Drawing  # beneath the arms
    shoulders: Drawing  # over them
    forearm: c.Colour


def draw_hand(pen: Pen) -> None:
    pen.solid(box(-2.8, -2.6, 3, 2.6, 2.2), c.GLOVE, gloss=0.2, line=0.9)
    pen.flat(rod(1 + 0.9j, 2.8 + 0.9j, 0.25).paired(), c.LEATHER)


def draw_right_arm(pen: Pen, shoulder: complex, hand: complex, forearm: c.Colour) -> None:
    reach = hand - shoulder
    slack = math.sqrt(max(0, ARM_UNITS**2 - abs(reach) ** 2)) / 2
    # Elbows hang down as well as out, so from above only part of the bend shows.
    elbow = between(shoulder, hand, 0.5) + heading(bearing(reach) + 90) * (1 + slack * 0.45)
    pen.solid(rod(shoulder, elbow, 3.7, 3), c.KEY_SHADE)
    pen.solid(rod(elbow, hand, 2.9, 2.2), forearm, gloss=0.12)


def draw_torso(pen: Pen, outfit: Outfit, twist: float, left: complex, right: complex) -> None:
    """A positive `twist` brings the left shoulder forward. `left` and `right` are the hands."""
    pen = pen.lined(0.6)
    outfit.back(pen.at(angle=twist))
    draw_right_arm(pen.flipped(), SHOULDER * heading(-twist), left.conjugate(), outfit.forearm)
    draw_right_arm(pen, SHOULDER * heading(twist), right, outfit.forearm)
    outfit.shoulders(pen.at(angle=twist))
    pen.rim(0.75)


def _draw_pack(pen: Pen) -> None:
    pack = box(-15, -8, -4, 8, 3)
    pen.solid(pack, c.IRON, gloss=0.1)
    pen.flat(pack & box(-16, 3, -4, 5.2).paired(), c.GOLD)


def _draw_gunner_shoulders(pen: Pen) -> None:
    pen.solid(ellipse(-0.5, 9.4, 13), c.KEY_DARK, gloss=0)
    for side in pen.both_sides():
        plate = box(-6.4, 7.5, 5.8, 17.6, 4.8)
        side.solid(plate, c.KEY, gloss=0.12)
        side.flat(rod(-2.6 + 14.4j, 2 + 14.4j, 0.9), c.KEY_LIGHT)


def _draw_cape_and_quiver(pen: Pen) -> None:
    cape = symmetric("2,0 1,14 -6,16 -14,14 -14,9.5 -18.5,7 -17,3 -20,0")
    pen.solid(cape, c.KEY_SHADE, gloss=0)
    folds = rod(-6 + 7j, -13.5 + 9.4j, 0.2, 0.7) | rod(-8 + 2j, -16.5 + 3j, 0.5)
    pen.flat(folds.paired(), c.KEY_DARK)
    quiver = pen.at(-10 + 6j, 118)
    for fan in (-24, 24, 0):
        arrow = quiver.at(1, fan)
        arrow.solid(symmetric("3,0 8,2 14,2.1 12.8,0"), c.WHITE)
        arrow.flat(box(9.8, -1.9, 11.6, 1.9), c.GOLD)
    quiver.solid(box(-9, -3.5, 5, 3.5, 2.2), c.WOOD)
    quiver.solid(box(3.4, -4, 6, 4, 1), c.GOLD, gloss=0.3)


def _draw_archer_shoulders(pen: Pen) -> None:
    mantle = ellipse(0, 7.4, 13) | circle(11.5j, 4.8).paired()
    pen.solid(mantle, c.KEY_SHADE, gloss=0.05)


def _draw_robe(pen: Pen) -> None:
    robe = ellipse(-5, 15, 16) & box(-24, -20, 3, 20)
    pen.solid(robe, c.KEY_SHADE, gloss=0)
    pen.flat(robe.grown(-1.6).edge(1.1), c.GOLD)
    pen.flat(symmetric("-11,0 -14,2.4 -17,0"), c.GOLD)


def _draw_mantle(pen: Pen) -> None:
    pen.solid(ellipse(0, 8, 13), c.KEY_SHADE)
    for side in pen.both_sides():
        wing = polygon("6,6 5,13 -5,19 -6.5,12 -5,6").grown(0.6)
        side.solid(wing, c.KEY, gloss=0.1)
        side.flat(stroke([5 + 12.6j, -4.6 + 18.4j], 0.8), c.GOLD)


def _draw_shield(pen: Pen) -> None:
    shield = symmetric("-4,0 -4,10 -12,9.5 -17,5.5 -20,0")
    pen.solid(shield, c.STEEL, gloss=0.3)
    pen.flat(shield.grown(-1.6), c.KEY)
    pen.solid(circle(-13, 2), c.GOLD, gloss=0.4)


def _draw_plate_shoulders(pen: Pen) -> None:
    pen.solid(ellipse(0, 8.6, 13), c.KEY_SHADE)
    for side in pen.both_sides():
        side.solid(ellipse(14.5j, 5, 4), c.STEEL, gloss=0.6)
        side.solid(ellipse(10.6j, 6.8, 5.4), c.KEY, gloss=0.15)


GUNNER = Outfit(_draw_pack, _draw_gunner_shoulders, forearm=c.KEY)
ARCHER = Outfit(_draw_cape_and_quiver, _draw_archer_shoulders, forearm=c.KEY)
MAGE = Outfit(_draw_robe, _draw_mantle, forearm=c.KEY)
KNIGHT = Outfit(_draw_shield, _draw_plate_shoulders, forearm=c.STEEL)
