"""A player's session with a server: call `update` once a frame."""

from collections.abc import Callable
from typing import Self

from game.client.clock import SteeredClock
from game.client.connection import Connection
from game.client.controls import Commander, Controls
from game.client.errors import ConnectError, DisconnectedError
from game.client.ledger import Ledger
from game.client.live_match import LiveMatch
from game.client.outbox import Outbox
from game.client.scene import Scene
from game.content.measures import TICK_RATE
from game.content.plain_text import plain_line
from game.net.errors import PeerError
from game.net.frame import check_indices
from game.net.messages import (
    MAX_CHAT_LENGTH,
    Kill,
    MatchStart,
    News,
    Ready,
    Roster,
    Say,
    Snapshot,
)

_FLUSH_SECONDS = 0.04  # With no commands to ride on, acknowledgements go by themselves.


class Session:
    def __init__(self, connection: Connection, clock: Callable[[], float]) -> None:
        self.connection = connection
        self.ledger = Ledger()
        self.match: LiveMatch | None = None
        self.has_joined = False
        self.others_tick = 0.0  # The moment at which the others were last drawn.
        self._clock = clock
        self._commander = Commander()
        self._outbox: Outbox | None = None
        self._others_clock = SteeredClock(margin_ticks=-0.5)
        self._ready_for = 0
        self._updated_at = self._flushed_at = clock()
        self._ended: ConnectError | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def update(self, controls: Controls | None = None) -> Scene:
        """Never blocks. Raises DisconnectedError once the session has ended."""
        scene = self.poll(controls)
        assert scene, "a session has a Scene from the moment that it has joined"
        return scene

    def poll(self, controls: Controls | None = None) -> Scene | None:
        """`update` for a session that may still be joining."""
        if self._ended:
            raise self._ended
        now = self._clock()
        try:
            self._receive(now)
        except (ConnectError, PeerError) as error:
            raise self._end(error) from None
        scene = self._advance(controls or Controls(), now)
        if now - self._flushed_at >= _FLUSH_SECONDS or not self.has_joined:
            self._flush(now)
        self._updated_at = now
        return scene

    def say(self, text: str) -> None:
        if line := plain_line(text)[:MAX_CHAT_LENGTH]:
            self.connection.request(Say(line))

    def close(self) -> None:
        if not self._ended:
            self._end(ConnectError("The session is closed."))

    def _end(self, error: Exception) -> ConnectError:
        if not isinstance(error, ConnectError):
            error = ConnectError(f"The server is broken: {plain_line(str(error))[:200]}.")
        self._ended = DisconnectedError(str(error)) if self.has_joined else error
        self.connection.close("They quit.", self._clock())
        return self._ended

    def _flush(self, now: float) -> None:
        self.connection.flush(now)
        self._flushed_at = now

    def _receive(self, now: float) -> None:
        all_news, snapshots = self.connection.receive(now)
        for news in all_news:
            self._note(news)
        if self.match:
            self._hear(self.match, snapshots, now)

    def _note(self, news: News) -> None:
        if isinstance(news, MatchStart):
            self.match = LiveMatch(news, self.ledger)
            self.ledger.last_deaths.clear()
        elif self.match:
            if isinstance(news, Kill) and news.weapon is not None:
                check_indices(self.match.world, weapon=news.weapon)
            self.ledger.note(news)
            if not isinstance(news, Roster):
                self.match.playback.cues.append(news)

    def _hear(self, match: LiveMatch, snapshots: list[Snapshot], now: float) -> None:
        had_tick = match.playback.newest_tick
        newest = None
        for snapshot in sorted(snapshots, key=lambda each: each.tick):
            if snapshot.match == match.number and snapshot.tick > match.playback.newest_tick:
                if self._outbox is None:
                    self._outbox = Outbox(snapshot, now)
                    self._others_clock.guess(snapshot.tick - now * TICK_RATE)
                self._outbox.hear(snapshot)
                match.hear(snapshot)
                newest = snapshot
        if newest and self._outbox:
            match.reconcile(newest, self._outbox)
            if had_tick:
                # The last Scene had nothing newer to show. This allows for loss and jitter alike.
                self._others_clock.note(had_tick - self._updated_at * TICK_RATE)

    def _advance(self, controls: Controls, now: float) -> Scene | None:
        match, outbox = self.match, self._outbox
        if match is None or outbox is None:
            return None
        self._commander.note(controls, match.prediction.fighter)
        reading = outbox.clock.read(now)
        for tick in outbox.ticks_due(reading):
            command = self._commander.command(match.prediction.fighter, tick - self.others_tick)
            outbox.add(command)
            match.predict(command, tick)
        self._send(match, outbox, now)

        shown = min(self._others_clock.read(now), match.playback.newest_tick)
        self.others_tick = max(self.others_tick, shown)
        match.prediction.fade_error(now - self._updated_at)
        share = min(max(reading - outbox.tick, 0.0), 1.0)
        own_tick = outbox.tick - 1 + share
        scene = match.playback.scene(self.others_tick, own_tick, match.me(own_tick, share))
        self.has_joined |= scene.me is not None
        return scene

    def _send(self, match: LiveMatch, outbox: Outbox, now: float) -> None:
        if outbox.clock.is_set and self._ready_for != match.number:
            self._ready_for = match.number
            self.connection.request(Ready(match.number))
        if packet := outbox.packet(match.number, match.playback.newest_tick):
            self.connection.send_commands(packet)
            self._flush(now)
