"""Reloads, staged once in a weapon's side view and shown twice.

The HUD's close-up shows that view large. On the fighter, the weapon rolls onto its side to be
loaded, so the same view, shrunk, is also what the camera overhead sees.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tools.art import palette as c
from tools.art.effects import draw_glint
from tools.art.pen import Pen
from tools.art.shapes import box, heading, rod
from tools.art.weapons.rig import NOTIFY_FRAME, Pose, Reload

BELT = 1 - 19j
# At game size a true-to-scale magazine would vanish under the hand that holds it.
LOOSE_LOAD_ZOOM = 1.45


@dataclass(frozen=True)
class Step:
    """One frame. Distances run from 0, seated in the weapon, to 1, at arm's length."""

    tilt: float
    hand: float | None  # None while the hand is away at the belt
    load: float | None = None  # the magazine, shell or gem; None when there is none to see
    spent: bool = False
    tumble: float = 0
    rack: float = 0  # how far back the slide, bolt or pump is


SWAP = (
    Step(0.4, hand=0.45, load=0, spent=True),
    Step(0.85, hand=0, load=0, spent=True),
    Step(1, hand=0.5, load=0.5, spent=True),
    Step(1, hand=None, load=1.05, spent=True, tumble=40),
    Step(0.95, hand=None),
    Step(0.95, hand=1, load=1, tumble=-14),
    Step(1, hand=0.45, load=0.45, tumble=-4),
    Step(1.25, hand=0, load=0),
    Step(0.8, hand=0.3, load=0, rack=1),
    Step(0.3, hand=0.6, load=0),
)


@dataclass(frozen=True)
class Loader:
    """How a weapon is loaded. Points are in its side view."""

    draw_weapon: Callable[[Pen, float], None]  # given how far it is racked
    draw_load: Callable[[Pen, bool], None]  # given whether it is spent; the origin is the seat
    seat: complex
    way_out: complex  # from the seat to arm's length
    hold: complex  # from the seat to where the hand holds the load
    grip: complex  # where the right hand stays
    scale: float  # of the weapon on the fighter
    steps: Sequence[Step] = SWAP
    held_at: complex = 15 + 7j
    held_angle: float = 24
    close_up_shrink: float = 0.16

    def draw_side_view(self, pen: Pen) -> None:
        self._draw_step(Step(0, hand=None, load=0), pen.lined(1.3))

    def reload(self, idle: Pose, frame_ms: int) -> Reload:
        frames = range(len(self.steps))
        poses = [self._pose(frame, idle) for frame in frames]
        return Reload(frame_ms, poses, [partial(self._draw_close_up, frame) for frame in frames])

    def _draw_step(self, step: Step, pen: Pen, zoom: float = 1) -> None:
        if step.load is not None:
            place = self.seat + self.way_out * step.load
            self.draw_load(pen.at(place, step.tumble, zoom if step.load else 1), step.spent)
        self.draw_weapon(pen, step.rack)

    def _hand(self, distance: float) -> complex:
        return self.seat + self.hold + self.way_out * distance

    def _pose(self, frame: int, idle: Pose) -> Pose:
        step = self.steps[frame]
        pose = replace(
            idle,
            at=idle.at + (self.held_at - idle.at) * step.tilt,
            angle=idle.angle + (self.held_angle - idle.angle) * step.tilt,
            twist=idle.twist + (18 - idle.twist) * step.tilt,
        )
        if step.tilt < 0.5:
            return pose
        pose = replace(pose, weapon=partial(self._draw_rolled, frame), right=0)
        if step.hand is None:
            return replace(pose, twist=-8).with_left_hand_at(BELT)
        hand = self._hand(step.hand * LOOSE_LOAD_ZOOM) - self.grip
        return replace(pose, left=hand.conjugate() * self.scale)

    def _draw_rolled(self, frame: int, pen: Pen) -> None:
        # Flipped, so that the underside faces the free left hand.
        rolled = pen.flipped().at(-self.grip * self.scale, scale=self.scale).lined(0.7)
        self._draw_step(self.steps[frame], rolled, LOOSE_LOAD_ZOOM)
        if frame == NOTIFY_FRAME:
            draw_glint(rolled.at(self.seat, scale=1 / self.scale))

    def _draw_close_up(self, frame: int, pen: Pen) -> None:
        step = self.steps[frame]
        # The weapon draws back and up to leave room for the hand beneath it.
        angle, scale = -5 * step.tilt, 1 - self.close_up_shrink * min(step.tilt, 1)
        view = pen.lined(1.3).at(-28j * (1 - scale), angle, scale)
        self._draw_step(step, view)
        if step.hand is not None:
            _draw_gloved_hand(view.at(self._hand(step.hand), step.tumble))
        if frame == NOTIFY_FRAME:
            draw_glint(view.at(self.seat + 5, scale=1.4))
        pen.fade_bottom(3)


def _draw_gloved_hand(pen: Pen) -> None:
    arm = pen.at(-5 + 3j, 145)
    arm.solid(rod(5, 40, 4.6, 7), c.IRON)
    arm.solid(box(3, -5.6, 7, 5.6, 1.2), c.LEATHER)
    pen.solid(box(-9, -4.5, 2, 7, 4), c.GLOVE)
    for finger in (3, 2, 1, 0):
        knuckle = complex(-1.5, finger * 2.9 - 3.2)
        pen.solid(rod(knuckle, knuckle + 7 - finger * 0.6, 1.5), c.GLOVE, line=0.55)
    pen.solid(rod(-6 - 2j, -6 - 2j + 7 * heading(-55), 2.2, 1.7), c.GLOVE, line=0.7)
