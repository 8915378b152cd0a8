"""How soon the player's own input shows on their screen."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.client import Controls
from game.client.figures import Me
from game.sim.arsenal import Phase
from tools.bench.errors import BenchError
from tools.bench.fairness.duel import Duel, Setup

_ROUNDS = 3
_GIVE_UP_SECONDS = 1


class Response(NamedTuple):
    frames: int  # 1 is the very frame that was handed the input.
    late_frames: int  # After the first frame that followed a new tick.


class _Input(NamedTuple):
    controls: Controls
    shows: Callable[[Me, Me], bool]  # Given the player before and now.
    rest_seconds: float


_INPUTS = (
    _Input(Controls(move=(0, 1)), lambda before, now: now.y > before.y, 0.6),
    _Input(Controls(fire=True), lambda before, now: now.ammo < before.ammo, 0.6),
    _Input(Controls(reload=True), lambda _, now: now.state.phase is Phase.RELOADING, 0.6),
    _Input(Controls(slot=2), lambda before, now: now.weapon != before.weapon, 0.6),
    _Input(Controls(slot=1), lambda before, now: now.weapon != before.weapon, 1),
)


def worst_response(setup: Setup) -> Response:
    """Over moving, firing, reloading and switching."""
    duel = Duel(setup)
    responses = [_respond(duel, each) for each in _INPUTS * _ROUNDS]
    return Response(
        frames=max(response.frames for response in responses),
        late_frames=max(response.late_frames for response in responses),
    )


def _respond(duel: Duel, given: _Input) -> Response:
    player = duel.player
    before, tick_before = player.me, math.floor(player.scene.tick)
    player.controls = given.controls
    late_frames = 0
    for frames, shown in enumerate(duel.frames(_GIVE_UP_SECONDS), start=1):
        if given.shows(before, player.me):
            player.controls = Controls()
            duel.run(given.rest_seconds + duel.random.uniform(0, 0.1))
            return Response(frames, late_frames)
        late_frames += math.floor(shown.scene.tick) > tick_before
    raise BenchError(f"{given.controls} never showed.")
