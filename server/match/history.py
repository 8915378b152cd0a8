"""Where every hurtbox has just been, so that a shot is judged against what its shooter saw."""

from collections.abc import Collection, Sequence

import numpy as np

from game.content.measures import to_ticks
from game.sim.body import NO_PLATFORM
from game.sim.boxes import Floats, Hurtboxes
from game.sim.command import LAG_STEPS_PER_TICK, Command
from game.sim.fighter import MAX_FIGHTERS
from game.sim.ground import Ground
from server.match.combatant import Combatant

MAX_REWIND_TICKS = to_ticks(0.35)

_KEPT_TICKS = MAX_REWIND_TICKS + 2
_X, _Y, _PLATFORM, _LAYER, _DUCKED = range(5)


def rewind_ticks(command: Command) -> float:
    return min(command.view_lag / LAG_STEPS_PER_TICK, MAX_REWIND_TICKS)


class History:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._records = np.zeros((_KEPT_TICKS, MAX_FIGHTERS, 5))
        self._ids = np.zeros(0, np.int64)
        self._tick = 0

    def record(self, fighters: Collection[Combatant], tick: int) -> None:
        self._tick = tick
        self._ids = np.array([fighter.id for fighter in fighters], np.int64)
        record = self._records[tick % _KEPT_TICKS]
        record[:, _LAYER] = 0
        rows = []
        for fighter in fighters:
            body = fighter.body
            x, y = self._ground.to_local(body.platform, body.x, body.y, tick)
            rows.append((x, y, body.platform, fighter.layer, body.ducked))
        if rows:
            record[self._ids] = rows

    def hurtboxes(self, ticks_ago: Sequence[float]) -> Hurtboxes:
        """The living fighters' hurtboxes, with a row for each of the given moments."""
        moments = self._tick - np.array(ticks_ago, float)
        earlier_ticks = np.floor(moments).astype(int)
        earlier = self._recall(earlier_ticks)
        later = self._recall(np.minimum(earlier_ticks + 1, self._tick))
        share = (moments - earlier_ticks)[:, None]
        return Hurtboxes(
            ids=self._ids,
            x=earlier[..., _X] + (later[..., _X] - earlier[..., _X]) * share,
            y=earlier[..., _Y] + (later[..., _Y] - earlier[..., _Y]) * share,
            layer=earlier[..., _LAYER].astype(np.int64),
            ducked=earlier[..., _DUCKED] > 0,
        )

    def _recall(self, ticks: np.ndarray) -> Floats:
        """Riders are put on their platforms as those are now, which is how clients draw them."""
        rows: Floats = self._records[ticks[:, None] % _KEPT_TICKS, self._ids]
        riding = (rows[..., _PLATFORM] != NO_PLATFORM) & (rows[..., _LAYER] > 0)
        for index in set(rows[riding, _PLATFORM].tolist()):
            aboard = rows[..., _PLATFORM] == index
            pose = self._ground.platforms[int(index)].pose(self._tick)
            rows[aboard, _X], rows[aboard, _Y] = pose.to_world(rows[aboard, _X], rows[aboard, _Y])
        return rows
