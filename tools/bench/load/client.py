"""A client that sends what a Session sends, but predicts nothing and builds no Scene."""

from collections import Counter

from game.client.connection import Connection
from game.client.controls import Commander
from game.client.outbox import Outbox
from game.net.messages import MatchStart, News, Ready, Roster, Snapshot
from game.sim.arsenal import SHOT_WRAP
from game.sim.fighter import Fighter
from tools.bench.load.pilot import Pilot, Place

_SNAPSHOTS_PER_DECISION = 3
_VIEW_LAG_TICKS = 6.5  # About a real client's over loopback, so that shots are rewound.
_FLUSH_SECONDS = 0.04


class LoadClient:
    def __init__(self, connection: Connection, pilot: Pilot, tally: Counter[str]) -> None:
        self.connection = connection
        self.has_joined = False
        self._pilot = pilot
        self._tally = tally
        self._commander = Commander()
        self._outbox: Outbox | None = None
        self._start: MatchStart | None = None
        self._fighter: Fighter | None = None
        self._team = 0
        self._ready_for = 0
        self._newest_tick = 0
        self._snapshots = 0
        self._flushed_at = 0.0

    def frame(self, now: float) -> None:
        all_news, snapshots = self.connection.receive(now)
        for news in all_news:
            self._note(news)
        if start := self._start:
            for snapshot in snapshots:
                if snapshot.match == start.match and snapshot.tick > self._newest_tick:
                    self._hear(snapshot, start.you, now)
            if self._outbox:
                self._command(self._outbox, start.match, now)
        if now - self._flushed_at >= _FLUSH_SECONDS or not self.has_joined:
            self._flush(now)

    def _note(self, news: News) -> None:
        if isinstance(news, MatchStart):
            self._start = news
        elif isinstance(news, Roster) and self._start:
            for player in news.changed:
                if player.id == self._start.you:
                    self._team = player.team

    def _hear(self, snapshot: Snapshot, my_id: int, now: float) -> None:
        self._outbox = self._outbox or Outbox(snapshot, now)
        self._outbox.hear(snapshot)
        self._newest_tick = snapshot.tick
        self._snapshots += 1

        fighter = Fighter(my_id, self._team, *snapshot.own) if snapshot.own else None
        self._count(self._fighter, fighter)
        self._fighter = fighter
        self.has_joined |= fighter is not None
        if (self._snapshots + my_id) % _SNAPSHOTS_PER_DECISION == 0:
            place = Place(fighter.body.x, fighter.body.y, self._team) if fighter else None
            self._commander.note(self._pilot.decide(place), fighter)

    def _count(self, before: Fighter | None, after: Fighter | None) -> None:
        """From the server's word, so only what really happened counts."""
        self._tally["snapshots"] += 1
        if before and after:
            self._tally["shots"] += (after.arsenal.shots - before.arsenal.shots) % SHOT_WRAP

    def _command(self, outbox: Outbox, match: int, now: float) -> None:
        for _ in outbox.ticks_due(outbox.clock.read(now)):
            outbox.add(self._commander.command(self._fighter, _VIEW_LAG_TICKS))
        if outbox.clock.is_set and self._ready_for != match:
            self._ready_for = match
            self.connection.request(Ready(match))
        if packet := outbox.packet(match, self._newest_tick):
            self.connection.send_commands(packet)
            self._tally["command_packets"] += 1
            self._flush(now)

    def _flush(self, now: float) -> None:
        self.connection.flush(now)
        self._flushed_at = now
