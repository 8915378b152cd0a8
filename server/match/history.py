"""Where every hurtbox has just been, so that a shot is judged against what its shooter saw."""

import math
import struct
from collections.abc import Sequence

import numpy as np

from game.content.measures import to_ticks
from game.sim.body import FINE, NO_PLATFORM
from game.sim.boxes import Floats, Hurtboxes, pairs_in
from game.sim.command import LAG_STEPS_PER_TICK, Command
from game.sim.fighter import MAX_FIGHTERS
from game.sim.ground import Ground
from server.match.combatant import Combatant

MAX_REWIND_TICKS = to_ticks(0.35)

_KEPT_TICKS = MAX_REWIND_TICKS + 2
_FIELDS = 5
_X, _Y, _PLATFORM, _LAYER, _DUCKED = range(_FIELDS)
_ROW = struct.Struct(f"{_FIELDS}d")  # This writes a row much faster than NumPy does.
_ROW_BYTES = _ROW.size


def rewind_ticks(command: Command) -> float:
    return min(command.view_lag / LAG_STEPS_PER_TICK, MAX_REWIND_TICKS)


class History:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._records = np.zeros((_KEPT_TICKS, MAX_FIGHTERS, _FIELDS))
        self._writable = [record.data for record in self._records]
        self._ids = np.zeros(0, np.int64)
        self._tick = 0
        self._last_ridden: dict[int, int] = {}  # The tick, by platform.

    def record(self, fighters: dict[int, Combatant], tick: int) -> None:
        self._tick, self._ids = tick, np.fromiter(fighters, np.int64, len(fighters))
        self._records[tick % _KEPT_TICKS, :, _LAYER] = 0
        record = self._writable[tick % _KEPT_TICKS]
        for fighter in fighters.values():
            body, place = fighter.body, fighter.id * _ROW_BYTES
            x, y = body.fine_x / FINE, body.fine_y / FINE
            if body.platform != NO_PLATFORM:
                x, y = self._ground.to_local(body.platform, x, y, tick)
                self._last_ridden[body.platform] = tick
            ducked = body.crouched and body.ducked
            _ROW.pack_into(record, place, x, y, body.platform, fighter.layer, ducked)

    def hurtboxes(self, ticks_ago: Sequence[float]) -> Hurtboxes:
        """The living fighters' hurtboxes, with a row for each of the given moments."""
        moments = [self._tick - each for each in ticks_ago]
        rows = self._recall([*map(math.floor, moments), *map(math.ceil, moments)])
        earlier, later = rows[: len(moments)], rows[len(moments) :]
        shares = np.array([moment % 1 for moment in moments], float)
        between = earlier + (later - earlier) * shares[:, None, None]
        return Hurtboxes(
            ids=self._ids,
            x=between[..., _X],
            y=between[..., _Y],
            layer=earlier[..., _LAYER].astype(np.int64),
            ducked=earlier[..., _DUCKED] > 0,
        )

    def _recall(self, ticks: list[int]) -> Floats:
        """Riders are put on their platforms as those are now, which is how clients draw them."""
        starts = np.array([tick % _KEPT_TICKS * MAX_FIGHTERS for tick in ticks])
        rows: Floats = self._records.reshape(-1, _FIELDS).take(starts[:, None] + self._ids, axis=0)
        earliest = min(ticks)
        for index, last_tick in self._last_ridden.items():
            if last_tick >= earliest:
                aboard = pairs_in(rows[..., _PLATFORM] == index)
                x, y = rows[..., _X], rows[..., _Y]
                pose = self._ground.platforms[index].pose(self._tick)
                x[aboard], y[aboard] = pose.to_world(x[aboard], y[aboard])
        return rows
