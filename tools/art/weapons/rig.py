"""Turns one list of poses into a weapon's sheets, so that hands and arms always meet."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tools.art.body import Outfit, draw_hand, draw_torso
from tools.art.pen import Drawing, Pen
from tools.art.shapes import between, heading
from tools.art.sheet import STILL_MS, Clip, Sheet, still

SWITCH_MS = (70,) * 5
RELOAD_FRAMES = 10
NOTIFY_FRAME = 7
SIDE_PIXELS = (256, 112)

LEFT_HAND_AT_REST = 7 - 15j
HOLSTER = -1 + 18j


@dataclass(frozen=True)
class Pose:
    """One frame of a fighter with a weapon. Hands are placed relative to the weapon."""

    weapon: Drawing
    at: complex
    left: complex
    right: complex = 0
    angle: float = 0
    twist: float = 0  # of the shoulders; positive brings the left one forward
    trail: Drawing | None = None  # drawn first, relative to the body

    def on_body(self, point: complex) -> complex:
        return self.at + point * heading(self.angle)

    def kicked(self, weapon: Drawing, units: float, angle: float = 0) -> Pose:
        """The pose pushed back by recoil."""
        twist = self.twist + units * 2
        return replace(self, weapon=weapon, at=self.at - units, angle=angle, twist=twist)

    def with_left_hand_at(self, body_point: complex) -> Pose:
        return replace(self, left=(body_point - self.at) / heading(self.angle))


@dataclass(frozen=True)
class Reload:
    frame_ms: int
    poses: Sequence[Pose]
    close_ups: Sequence[Drawing]

    def clip(self, drawings: Sequence[Drawing], notify: bool = True) -> Clip:
        events = {"notify": NOTIFY_FRAME} if notify else {}
        return Clip("reload", drawings, [self.frame_ms] * RELOAD_FRAMES, events)


@dataclass(frozen=True)
class Weapon:
    name: str
    outfit: Outfit
    muzzle: complex  # relative to the weapon
    idle: Pose
    fire: Sequence[Pose]
    fire_ms: Sequence[int]
    side_view: Drawing
    reload: Reload | None = None
    left_handed: bool = False

    def sheets(self) -> list[Sheet]:
        muzzle = {"muzzle": self.idle.on_body(self.muzzle)}
        side = [still("idle", self.side_view)]
        if self.reload:
            side.append(self.reload.clip(self.reload.close_ups, notify=False))
        return [
            Sheet(self.name, self._clips(_draw_weapon), slices=muzzle),
            Sheet(f"{self.name}_torso", self._clips(self._draw_torso)),
            Sheet(f"{self.name}_side", side, frame_size=SIDE_PIXELS),
        ]

    def _clips(self, draw: Callable[[Pose, Pen], None]) -> list[Clip]:
        def drawings(poses: Sequence[Pose]) -> list[Drawing]:
            return [partial(draw, pose) for pose in poses]

        raising = [self._lowered(amount) for amount in (1, 0.72, 0.4, 0.14, -0.04)]
        clips = [
            Clip("idle", drawings([self.idle]), [STILL_MS]),
            Clip("switch", drawings(raising), SWITCH_MS),
            Clip("fire", drawings(self.fire), self.fire_ms),
        ]
        if self.reload:
            clips.append(self.reload.clip(drawings(self.reload.poses)))
        return clips

    def _lowered(self, amount: float) -> Pose:
        """The idle pose swung toward the hip: 0 is ready, and 1 is put away."""
        idle = self.idle
        holster = HOLSTER.conjugate() + 4 if self.left_handed else HOLSTER
        pose = replace(
            idle,
            at=between(idle.at, holster, amount) + 16 * amount * (1 - amount),
            angle=idle.angle + ((-80 if self.left_handed else 100) - idle.angle) * amount,
            twist=idle.twist * (1 - amount),
        )
        if self.left_handed:
            hand = between(idle.on_body(idle.right), LEFT_HAND_AT_REST.conjugate(), amount)
            return replace(pose, right=(hand - pose.at) / heading(pose.angle))
        return pose.with_left_hand_at(between(idle.on_body(idle.left), LEFT_HAND_AT_REST, amount))

    def _draw_torso(self, pose: Pose, pen: Pen) -> None:
        draw_torso(pen, self.outfit, pose.twist, pose.on_body(pose.left), pose.on_body(pose.right))


def _draw_weapon(pose: Pose, pen: Pen) -> None:
    if pose.trail:
        pose.trail(pen)
    held = pen.at(pose.at, pose.angle)
    pose.weapon(held)
    draw_hand(held.at(pose.left, 35))
    draw_hand(held.at(pose.right, -25))
