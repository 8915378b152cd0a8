"""How smoothly the player and the rival move on the player's screen."""

import math
import statistics
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from game.content.measures import TICK_RATE, TICK_SECONDS
from game.net.messages import SNAPSHOT_INTERVAL_TICKS
from game.sim.movement import RUN_SPEED
from tools.bench.fairness.duel import Duel, Setup, Shown

_STALLED_BELOW_SPEED = RUN_SPEED / 2


class Motion(NamedTuple):
    corrected_percent: float  # Of the snapshots that arrive.
    largest_jump_units: float  # The player's, in one frame, beyond what running explains.
    stall_free_percent: float  # Of frames.
    interpolation_delay_ms: float  # What the client waits, beyond the link's own delay.
    view_lag_ms: float


def measure_motion(setup: Setup, seconds: float) -> Motion:
    duel = running_duel(setup)
    frames, ticks_behind = [], []
    for shown in duel.frames(seconds):
        frames.append(shown)
        ticks_behind.append(duel.server_tick_now() - shown.others_tick)

    steps = list(pairwise(frames))
    snapshots = seconds * TICK_RATE / SNAPSHOT_INTERVAL_TICKS * (1 - setup.link.loss)
    tick_ms, one_way_ms = 1000 * TICK_SECONDS, setup.link.round_trip_ms / 2
    return Motion(
        corrected_percent=100 * (frames[-1].corrections - frames[0].corrections) / snapshots,
        largest_jump_units=max(_own_jump(*step) for step in steps),
        stall_free_percent=100 * statistics.fmean(not rival_stalled(*step) for step in steps),
        interpolation_delay_ms=tick_ms * statistics.fmean(ticks_behind) - one_way_ms,
        view_lag_ms=tick_ms * statistics.fmean(shown.view_lag_ticks for shown in frames),
    )


def motion_under_drift(setup: Setup, seconds: float) -> list[Motion]:
    """With a clock 1% slow, and one 1% fast. Drift never ends, so there is no recovery to time."""
    return [measure_motion(replace(setup, clock_rate=rate), seconds) for rate in (0.99, 1.01)]


def running_duel(setup: Setup) -> Duel:
    """Both run in circles, so any lost command is a correction and any pause a stall."""
    duel = Duel(setup)
    duel.player.pilot = duel.rival.pilot = duel.circle
    duel.run(1)
    return duel


def rival_stalled(before: Shown, after: Shown) -> bool:
    if before.rival is None or after.rival is None:
        return True
    moved = math.dist((before.rival.x, before.rival.y), (after.rival.x, after.rival.y))
    return moved < _STALLED_BELOW_SPEED * (after.time - before.time)


def _own_jump(before: Shown, after: Shown) -> float:
    was, now = before.scene.me, after.scene.me
    assert was and now
    moved = math.dist((was.x, was.y), (now.x, now.y))
    return max(0.0, moved - RUN_SPEED * (after.time - before.time))
