"""How long play stays abnormal after something goes wrong."""

import statistics
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from tools.bench.fairness.duel import Duel, Setup, Shown
from tools.bench.fairness.motion import rival_stalled, running_duel

Fault = Callable[[Duel], None]  # Returns at the moment that the fault is over.

WATCHED_SECONDS = 5

_CORRECTION_FELT_SECONDS = 0.1
_USUAL_LAG_WITHIN_TICKS = 5
_SHORTEST_TROUBLE_SECONDS = 0.2  # A bad link brings shorter hiccups at any time.


def outage(duel: Duel) -> None:
    port = duel.player.port
    usual, port.conditions = port.conditions, replace(port.conditions, loss=1)
    duel.run(3)
    port.conditions = usual


def client_stall(duel: Duel) -> None:
    duel.player.frozen = True
    duel.run(2)
    duel.player.frozen = False


def server_stall(duel: Duel) -> None:
    duel.server_frozen = True
    duel.run(2)
    duel.server_frozen = False


def address_change(duel: Duel) -> None:
    duel.player.port.change_address()


FAULTS: dict[str, Fault] = {
    fault.__name__: fault for fault in (outage, client_stall, server_stall, address_change)
}


def recovery_seconds(setup: Setup, fault: Fault) -> float:
    """Until the end of the last spell of trouble, so a relapse counts too."""
    duel = running_duel(setup)
    usual_lag = statistics.fmean(shown.view_lag_ticks for shown in duel.frames(2))
    fault(duel)
    return _last_trouble(duel, usual_lag)


def _last_trouble(duel: Duel, usual_lag: float) -> float:
    start = last = duel.network.now
    verdicts = _judge(list(duel.frames(WATCHED_SECONDS)), usual_lag)
    for troubled, spell in groupby(verdicts, key=lambda verdict: verdict[1]):
        times = [time for time, _ in spell]
        if troubled and times[-1] - times[0] >= _SHORTEST_TROUBLE_SECONDS:
            last = times[-1]
    return last - start


def _judge(frames: list[Shown], usual_lag: float) -> Iterator[tuple[float, bool]]:
    """Each frame's time, and whether the rival froze, the player was corrected or lag was off."""
    felt_until = 0.0
    for before, shown in pairwise(frames):
        if shown.corrections > before.corrections:
            felt_until = shown.time + _CORRECTION_FELT_SECONDS
        lag_is_off = abs(shown.view_lag_ticks - usual_lag) > _USUAL_LAG_WITHIN_TICKS
        yield shown.time, rival_stalled(before, shown) or shown.time < felt_until or lag_is_off
