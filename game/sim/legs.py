"""Where the legs point. The torso always follows the aim; the legs catch up by these rules."""

from functools import cache

from game.content.measures import TICK_SECONDS, to_ticks
from game.sim import angles
from game.sim.body import FALL, JUMP, RUN, STAND, TURN_LEFT, TURN_RIGHT, Body, legs_clip
from game.sim.catalogue import Catalogue
from game.sim.command import Command

TURN_STARTS_PAST = angles.from_degrees(90)
TURN_ENDS_BELOW = angles.from_degrees(15)
TURN_EASING = min(1.0, 8 * TICK_SECONDS)
TURN_CLIP_CUTOFF_TICKS = to_ticks(0.1)

_BACKPEDAL_PAST = angles.from_degrees(100)
_BACKPEDAL_UNTIL = angles.FULL_TURN - _BACKPEDAL_PAST
_STRIDE_EASING = 0.3

_direction_of = cache(angles.towards)  # A stick has few positions.


def step_legs(body: Body, command: Command, catalogue: Catalogue) -> None:
    airborne = body.gait is JUMP or body.gait is FALL
    if command.move_x or command.move_y:
        heading = _direction_of(command.move_x, command.move_y)
        if _BACKPEDAL_PAST < abs(body.aim - heading) < _BACKPEDAL_UNTIL:
            heading += angles.HALF_TURN
    elif airborne:
        heading = body.aim
    else:
        _turn_in_place(body, catalogue)
        return
    body.legs = angles.blend(body.legs, heading, _STRIDE_EASING)
    if body.gait is not RUN:
        body.turning = False
        if not airborne:
            body.start_gait(RUN)


def _turn_in_place(body: Body, catalogue: Catalogue) -> None:
    twist = angles.offset(body.legs, body.aim)
    if not body.turning and abs(twist) > TURN_STARTS_PAST:
        body.turning = True
        body.start_gait(TURN_RIGHT if twist > 0 else TURN_LEFT)
    if body.turning:
        body.legs = angles.blend(body.legs, body.aim, TURN_EASING)
        body.turning = abs(angles.offset(body.legs, body.aim)) >= TURN_ENDS_BELOW

    clip = body.turning and catalogue.turn_clips.get(legs_clip(body.gait, body.crouched))
    if not clip or clip.length - body.gait_ticks < TURN_CLIP_CUTOFF_TICKS:
        body.start_gait(STAND)
