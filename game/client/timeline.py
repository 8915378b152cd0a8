"""A live match's two clocks: yours, which runs ahead of the server, and the others', behind it."""

from game.client.clock import SteeredClock
from game.client.controls import Commander, Controls
from game.client.live_match import LiveMatch
from game.client.outbox import Outbox
from game.client.scene import Scene
from game.content.measures import TICK_RATE
from game.net.messages import Snapshot


class Timeline:
    def __init__(self, commander: Commander, first_snapshot: Snapshot, now: float) -> None:
        self.outbox = Outbox(first_snapshot, now)
        self.others_tick = 0.0  # The moment at which the others were last drawn.
        self._commander = commander
        self._others_clock = SteeredClock(margin_ticks=-0.5)
        self._others_clock.guess(first_snapshot.tick - now * TICK_RATE)
        self._advanced_at = now

    def hear(self, match: LiveMatch, snapshots: list[Snapshot]) -> None:
        """One that has been overtaken is dropped: a newer one repeats all that it had."""
        had_tick = match.playback.newest_tick
        newest = None
        for snapshot in sorted(snapshots, key=lambda each: each.tick):
            if snapshot.tick > match.playback.newest_tick:
                self.outbox.hear(snapshot)
                match.hear(snapshot)
                newest = snapshot
        if newest:
            match.reconcile(newest, self.outbox)
            if had_tick:
                # The last Scene had nothing newer to show. This allows for loss and jitter alike.
                self._others_clock.note(had_tick - self._advanced_at * TICK_RATE)

    def advance(self, match: LiveMatch, controls: Controls, now: float) -> Scene:
        outbox, prediction = self.outbox, match.prediction
        self._commander.note(controls, prediction.fighter)
        reading = outbox.clock.read(now)
        for tick in outbox.ticks_due(reading):
            command = self._commander.command(prediction.fighter, tick - self.others_tick)
            outbox.add(command)
            match.predict(command, tick)
        prediction.fade_error(now - self._advanced_at)
        self._advanced_at = now

        shown = min(self._others_clock.read(now), match.playback.newest_tick)
        self.others_tick = max(self.others_tick, shown)
        share = min(max(reading - outbox.tick, 0.0), 1.0)
        own_tick = self.others_tick if match.spectating else outbox.tick - 1 + share
        return match.playback.scene(self.others_tick, own_tick, match.me(own_tick, share))
