"""The last few seconds of a match, whole: for spectators, the kill cam and recordings."""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.arena import Arena
from game.net.events import Died, Event, Launched, Taken
from game.net.frame import ROW_BYTES, pack_row
from game.net.messages import SNAPSHOT_INTERVAL_TICKS, News
from game.net.radar import Blip, pack_radar
from game.sim.body import FINE
from game.sim.boxes import Bools, Floats, Ints
from server.match.battle import Battle, Death


class Moment(NamedTuple):
    """Every fighter on one tick, with what happened since the Moment before."""

    tick: int
    ids: Ints
    teams: Ints
    points: Floats
    rows: NDArray[np.void]  # Packed once, and shared by everyone who sees that fighter.
    events: list[Event]  # Those that any onlooker may know.
    news: list[News]

    def rows_for(self, seen: Bools) -> list[bytes]:
        """For each row of `seen`, its fighters' rows. Viewers who see the same share one copy."""
        if not len(self.rows):
            return [b""] * len(seen)
        bits = np.packbits(seen, axis=1)
        views: list[bytes] = bits.view(f"V{bits.shape[1]}").ravel().tolist()
        examples = {view: number for number, view in enumerate(views)}
        rows = {view: self.rows[seen[each]].tobytes() for view, each in examples.items()}
        return [rows[view] for view in views]

    def radar(self, chosen: Bools, arena: Arena) -> bytes:
        return pack_radar(self.ids[chosen], self.teams[chosen], self.points[chosen], arena)

    def blips(self) -> list[Blip]:
        return list(map(Blip, self.ids.tolist(), self.teams.tolist(), *self.points.T.tolist()))


class Chronicle:
    def __init__(self, battle: Battle, kept_ticks: int) -> None:
        self.moments: deque[Moment] = deque(maxlen=kept_ticks // SNAPSHOT_INTERVAL_TICKS + 1)
        self._battle = battle
        self._events: list[Event] = []

    def note_tick(self) -> None:
        battle = self._battle
        self._events += [Launched(launch) for _, launch in battle.volleys.launched]
        self._events += [spent for _, spent in battle.volleys.spent]
        self._events += [Taken(index, battle.tick) for index in battle.pickups.taken]
        self._events += [self._died(death) for death in battle.deaths]

    def capture(self, news: list[News]) -> Moment:
        world, tick = self._battle.world, self._battle.tick
        rows: list[bytes] = []
        numbers: list[int] = []
        for each in self._battle.fighters.values():
            rows.append(pack_row(each, each.health, tick < each.protected_until, world, tick))
            numbers += each.id, each.team, each.body.fine_x, each.body.fine_y
        columns = np.fromiter(numbers, np.int64).reshape(-1, 4).T.copy()
        moment = Moment(
            tick=tick,
            ids=columns[0],
            teams=columns[1],
            points=columns[2:].T / FINE,
            rows=np.frombuffer(b"".join(rows), f"V{ROW_BYTES}"),
            events=self._events,
            news=news,
        )
        self._events = []
        self.moments.append(moment)
        return moment

    def at(self, tick: int) -> Moment | None:
        back = (self.moments[-1].tick - tick) // SNAPSHOT_INTERVAL_TICKS
        return self.moments[-1 - back] if back < len(self.moments) else None

    def _died(self, death: Death) -> Died:
        victim, body = death.victim, death.victim.body
        x, y = self._battle.world.ground.to_local(body.platform, body.x, body.y, self._battle.tick)
        heading = death.blow.heading if death.blow else body.aim
        return Died(victim.id, victim.team, round(x), round(y), body.platform, heading, death.fell)
