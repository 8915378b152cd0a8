"""Arms, hands, and the outfits that tell a gunner from an archer, a mage or a knight."""

import math
from dataclasses import dataclass

from tools.art import palette as c
from tools.art.pen import Drawing, Pen
from tools.art.shapes import (
    bearing,
    between,
    bezier,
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
    elbow = between(shoulder, hand, 0.5) + heading(bearing(reach) + 90) * (1 + slack * 0.55)
    pen.solid(rod(shoulder, elbow, 4, 3.3), c.KEY_SHADE)
    pen.solid(rod(elbow, hand, 3.2, 2.4), forearm, gloss=0.25)


def draw_torso(pen: Pen, outfit: Outfit, twist: float, left: complex, right: complex) -> None:
    """A positive `twist` brings the left shoulder forward. `left` and `right` are the hands."""
    outfit.back(pen.at(angle=twist))
    draw_right_arm(pen.flipped(), SHOULDER * heading(-twist), left.conjugate(), outfit.forearm)
    draw_right_arm(pen, SHOULDER * heading(twist), right, outfit.forearm)
    outfit.shoulders(pen.at(angle=twist))


def _draw_pack(pen: Pen) -> None:
    pen.solid(box(-15.5, -8, -4, 8, 3), c.GUNMETAL, gloss=0.15)
    pen.solid(box(-17, -5, -12, 5, 1.8), c.KEY, gloss=0.2, line=0.7)
    pen.flat(box(-14.6, 5.6, -9, 6.9).paired(), c.GOLD)


def _draw_gunner_shoulders(pen: Pen) -> None:
    pen.solid(ellipse(-0.5, 8.6, 13), c.KEY_SHADE)
    for side in pen.both_sides():
        plate = box(-6.4, 7.5, 5.8, 17.4, 4.6)
        side.solid(plate, c.KEY, gloss=0.3)
        side.flat(plate.grown(-0.4) & box(-7, 13.4, 7, 15), c.WHITE, 0.9)


def _draw_cape_and_quiver(pen: Pen) -> None:
    cape = symmetric("2,0 1,14 -8,16.5 -16,14 -15.5,9.5 -20.5,7 -18.5,2.5 -22,0")
    pen.solid(cape, c.KEY_SHADE, gloss=0)
    pen.flat(
        (rod(-6 + 7j, -15 + 9.4j, 0.2, 0.8) | rod(-8 + 2j, -18 + 2.5j, 0.6)).paired(), c.KEY_DARK
    )
    quiver = pen.at(-11 + 2j, 112)
    for fan in (-17, 17, 0):
        arrow = quiver.at(3, fan)
        arrow.solid(rod(0, 12, 0.6), c.PALE_WOOD, line=0.7)
        arrow.solid(symmetric("9,0 12,2 17.5,2 16,0"), c.WHITE, line=0.8)
        arrow.flat(box(13.4, -1.8, 15.2, 1.8), c.GOLD)
    quiver.solid(box(-11, -3.6, 8, 3.6, 2.2), c.WOOD)
    quiver.solid(box(6, -4.2, 8.8, 4.2, 1), c.GOLD, gloss=0.4, line=0.7)
    quiver.flat(box(-7.5, -3.5, -6, 3.5), c.DARK_WOOD)


def _draw_archer_shoulders(pen: Pen) -> None:
    pen.solid(ellipse(0, 7.6, 13), c.LEATHER)
    for side in pen.both_sides():
        side.solid(ellipse(12.5j, 5, 4.4), c.KEY, gloss=0.2)
        side.solid(ellipse(8.8j, 6, 4), c.LEATHER, gloss=0.1, line=0.7)


def _draw_robe(pen: Pen) -> None:
    robe = ellipse(-5, 15, 16) & box(-24, -20, 3, 20)
    pen.solid(robe, c.KEY_DARK, gloss=0)
    pen.flat(robe.grown(-1.6).edge(1.1), c.GOLD)
    pen.flat(symmetric("-10.5,0 -13.5,2.4 -16.5,0"), c.KEY_PALE)
    pen.flat(circle(-12.5 + 6.5j, 1.1).paired(), c.KEY_PALE)


def _draw_mantle(pen: Pen) -> None:
    pen.solid(ellipse(0, 8, 13), c.KEY_SHADE)
    for side in pen.both_sides():
        wing = polygon("6,6 5,13 -5,19 -6.5,12 -5,6").grown(0.6)
        side.solid(wing, c.KEY, gloss=0.3)
        side.flat(stroke([5 + 12.6j, -4.6 + 18.4j], 0.8), c.GOLD)
    pen.solid(stroke(bezier(-2 - 9j, -15, -2 + 9j), 0.8, 2, 0.8), c.GOLD, gloss=0.4, line=0.7)


def _draw_shield(pen: Pen) -> None:
    shield = symmetric("-4,0 -4,10 -12,9.5 -17,5.5 -20,0")
    pen.solid(shield, c.STEEL, gloss=0.3)
    pen.flat(shield.grown(-1.6), c.KEY)
    pen.flat(shield.grown(-1.6) & symmetric("-15.5,0 -9,9 -6,9 -12.5,0"), c.WHITE)


def _draw_plate_shoulders(pen: Pen) -> None:
    pen.solid(ellipse(0, 8.6, 13), c.KEY_SHADE)
    for side in pen.both_sides():
        side.solid(ellipse(14.5j, 5, 4), c.STEEL, gloss=0.6)
        side.solid(ellipse(10.6j, 6.8, 5.2), c.KEY, gloss=0.4)
        side.solid(circle(12j, 1.2), c.GOLD, gloss=0.5, line=0.5)


GUNNER = Outfit(_draw_pack, _draw_gunner_shoulders, forearm=c.KEY)
ARCHER = Outfit(_draw_cape_and_quiver, _draw_archer_shoulders, forearm=c.LEATHER)
MAGE = Outfit(_draw_robe, _draw_mantle, forearm=c.KEY)
KNIGHT = Outfit(_draw_shield, _draw_plate_shoulders, forearm=c.STEEL)
