"""The legs: two boots, placed by a gait."""

import math
from dataclasses import dataclass, replace
from functools import partial

from tools.art import palette as c
from tools.art.pen import Drawing, Pen
from tools.art.shapes import between, circle, ellipse, heading, rod
from tools.art.sheet import Clip, Sheet, steady, still

STRIDE_FRAMES = 8
TURN_MS = (67, 67, 66, 67, 67, 66)


@dataclass(frozen=True)
class Foot:
    """A right foot. The left one is given the same way, and drawn mirrored."""

    ankle: complex
    toe_out: float = 0
    lift: float = 0  # 0 to 1; a raised foot is nearer the camera, and so larger
    knee: complex | None = None  # set when the leg is bent far enough to show from above


STANDING = Foot(10.5 + 10j, toe_out=20)
CROUCHING = Foot(-7 + 11j, toe_out=160, knee=13 + 14j)


def draw_boot(pen: Pen) -> None:
    boot = rod(-1.5, 4, 3, 3.6) | ellipse(5.5, 5.6, 3.9)
    pen.solid(boot, c.WOOD)
    pen.solid(boot - circle(-1, 7.6), c.STEEL, gloss=0.4, line=0.4)


def _draw_leg(pen: Pen, foot: Foot) -> None:
    hip = -1 + 5.5j
    draw_boot(pen.at(foot.ankle, foot.toe_out, 1 + 0.18 * foot.lift))
    if foot.knee is None:
        # Stopping short of the ankle leaves a trailing boot in view.
        shin = between(hip, foot.ankle, 0.75)
        pen.solid(rod(hip, shin, 4.6, 3), c.GUNMETAL)
    else:
        pen.solid(rod(foot.ankle, foot.knee, 3.2, 3.8), c.CHARCOAL)
        pen.solid(rod(hip, foot.knee, 5, 4.2), c.GUNMETAL)
        pen.solid(circle(foot.knee + 1, 4.2), c.STEEL, gloss=0.5)
        pen.flat(circle(foot.knee + 1, 2), c.KEY)


def _draw(pen: Pen, left: Foot, right: Foot) -> None:
    _draw_leg(pen.flipped(), left)
    _draw_leg(pen, right)
    pen.solid(ellipse(-1, 6, 9.5), c.CHARCOAL)


def _stance(left: Foot, right: Foot) -> Drawing:
    return partial(_draw, left=left, right=right)


def _running(phase: float) -> Foot:
    reach = math.sin(phase * math.tau)
    # A foot is in the air while it swings forward.
    lift = max(0, math.cos(phase * math.tau))
    return Foot(complex(20 * reach - 4, 9.5), toe_out=7 + 5 * reach, lift=lift)


def _creeping(phase: float) -> Foot:
    reach = 6 * math.sin(phase * math.tau)
    return replace(CROUCHING, ankle=-8 + 11j + reach, knee=12 + 13j + reach)


def _stride(name: str, crouched: bool) -> Clip:
    gait = _creeping if crouched else _running
    phases = [frame / STRIDE_FRAMES for frame in range(STRIDE_FRAMES)]
    stances = [_stance(gait(phase + 0.5), gait(phase)) for phase in phases]
    return steady(name, stances, 90 if crouched else 65)


def _swung(foot: Foot, degrees: float, lift: float) -> Foot:
    turn = heading(degrees)
    knee = None if foot.knee is None else foot.knee * turn
    return Foot(foot.ankle * turn * (1 + 0.2 * lift), foot.toe_out + degrees, lift, knee)


def _turn(name: str, rest: Foot, to_left: bool) -> Clip:
    """The foot on the inside of the turn opens, then the other one catches up."""
    inside = [(12, 0.7), (28, 1), (24, 0.2), (13, 0), (5, 0), (0, 0)]
    outside = [(8, 0), (18, 0), (24, 0.3), (10, 1), (-7, 0.7), (-2, 0.1)]
    stances = []
    for lead, follow in zip(inside, outside, strict=True):
        feet = _swung(rest, *lead), _swung(rest, *follow)
        stances.append(_stance(*feet) if to_left else _stance(*reversed(feet)))
    return Clip(name, stances, TURN_MS)


def _jump() -> Clip:
    stances = [
        _stance(Foot(2 + 8j, 10), Foot(-15 + 8j, -5)),
        _stance(Foot(13 + 9j, 12, 0.7), Foot(-22 + 9j, -12, 0.3)),
        _stance(Foot(17 + 10j, 16, 1), Foot(-20 + 12j, -22, 1)),
        _stance(Foot(16 + 9j, 12, 0.6), Foot(7 + 11j, 18, 0.9)),
        _stance(Foot(11 + 12j, 28), Foot(11 + 12j, 28)),
    ]
    return steady("jump", stances, 100)


def sheet() -> Sheet:
    clips = [
        still("idle", _stance(STANDING, STANDING)),
        _stride("run", crouched=False),
        still("crouch", _stance(CROUCHING, CROUCHING)),
        _stride("crouch_walk", crouched=True),
        _turn("turn_left", STANDING, to_left=True),
        _turn("turn_right", STANDING, to_left=False),
        _turn("crouch_turn_left", CROUCHING, to_left=True),
        _turn("crouch_turn_right", CROUCHING, to_left=False),
        _jump(),
    ]
    return Sheet("legs", clips)
