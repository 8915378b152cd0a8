"""The commands that the server has not yet run, and the clock that says when to make the next."""

import math
from collections import deque
from typing import NamedTuple

from game.client.clock import SteeredClock
from game.content.measures import TICK_RATE
from game.net.messages import (
    MAX_COMMANDS_PER_PACKET,
    RESTART_BEYOND_TICKS,
    Commands,
    Snapshot,
)
from game.sim.command import Command

SEND_INTERVAL_TICKS = 2
MAX_CATCH_UP_TICKS = 15  # After a longer stall, ticks are skipped and not raced through.

_KEPT_COMMANDS = 256
_FIRST_GUESS_LEAD_TICKS = 6


class Issued(NamedTuple):
    tick: int
    command: Command
    clock_offset: float


class Outbox:
    def __init__(self, first_snapshot: Snapshot, now: float) -> None:
        self.tick = first_snapshot.tick  # Of the newest command.
        self.clock = SteeredClock(margin_ticks=1)
        self.clock.guess(self.tick + _FIRST_GUESS_LEAD_TICKS - now * TICK_RATE)
        self._issued: deque[Issued] = deque(maxlen=_KEPT_COMMANDS)  # For consecutive ticks.
        self._acknowledged = 0
        self._sent = 0

    def ticks_due(self, reading: float) -> range:
        target = math.floor(reading)
        if not -RESTART_BEYOND_TICKS - 2 <= target - self.tick <= MAX_CATCH_UP_TICKS:
            self._issued.clear()
            self.tick = self._sent = self._acknowledged = target - 1
        return range(self.tick + 1, target + 1)

    def add(self, command: Command) -> None:
        self.tick += 1
        self._issued.append(Issued(self.tick, command, self.clock.offset))

    def since(self, tick: int) -> list[Issued]:
        count = min(self.tick - tick, len(self._issued))
        return [self._issued[index] for index in range(-count, 0)]

    def hear(self, snapshot: Snapshot) -> None:
        if snapshot.tick + snapshot.command_ack <= self._sent:
            self._acknowledged = snapshot.tick + snapshot.command_ack
        if snapshot.timing:
            relative_tick, spare_ticks = snapshot.timing
            age = self.tick - snapshot.tick - relative_tick
            if 0 <= age < len(self._issued):
                # Measured against the offset of the time, so steering cannot chase its own tail.
                self.clock.note(self._issued[-1 - age].clock_offset - spare_ticks)

    def packet(self, match: int, snapshot_ack: int) -> Commands | None:
        if self.tick - self._sent < SEND_INTERVAL_TICKS:
            return None
        self._sent = self.tick
        unacknowledged = self.since(max(self._acknowledged, self.tick - MAX_COMMANDS_PER_PACKET))
        return Commands(match, snapshot_ack, self.tick, [each.command for each in unacknowledged])
