"""Two enemies in an empty hall, on the same kind of link, drawing at any frame rate."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.client import Controls, Scene
from game.client.errors import NoAnswerError
from game.client.figures import Figure
from game.content.bundle import Content
from game.content.measures import TICK_SECONDS
from tools.testbed import Bed, Client, Conditions, arena_from_sketch, with_weapon

_WALL, _OPEN = "#" * 16, "#" + "." * 14 + "#"
_HALL = " ".join([_WALL, *[_OPEN] * 4, "#....1....2....#", *[_OPEN] * 4, _WALL])
_SETTLE_SECONDS = 2  # Spawn protection ends in this time.
_FRAME_TIME_WOBBLE = 0.1
_LAP_SECONDS = 2


@dataclass(frozen=True)
class Setup:
    link: Conditions
    frames_per_second: float
    seed: int = 1
    clock_rate: float = 1  # The player's.


class Shown(NamedTuple):
    """One frame on the player's screen."""

    time: float
    scene: Scene
    others_tick: float
    corrections: int  # So far.

    @property
    def rival(self) -> Figure | None:
        return self.scene.others[0] if self.scene.others else None

    @property
    def view_lag_ticks(self) -> float:
        """How far the rival is drawn behind the player, and so how far shots must be rewound."""
        return self.scene.tick - self.others_tick


class Duel(Bed):
    """Real frames never keep step with the server's ticks, so here they do not either."""

    def __init__(self, setup: Setup) -> None:
        tables = with_weapon("rifle", spread=0, damage=1, capacity=999)
        super().__init__(Content(tables, arena_from_sketch(_HALL)), seed=setup.seed)
        self.random = Random(setup.seed)
        self._frame_seconds = 1 / setup.frames_per_second
        self._frame_due = self._tick_due = self.network.now
        self.player = self._admit("Player", setup.link, setup.clock_rate)
        self.rival = self._admit("Rival", setup.link, clock_rate=1)
        self.run(_SETTLE_SECONDS)

    def step(self) -> None:
        end = self.network.now + TICK_SECONDS
        while self._frame_due < end:
            self.next_frame()
        self._run_server_until(end)

    def next_frame(self) -> None:
        self._run_server_until(self._frame_due)
        for client in self.clients:
            client.update()
        wobble = self.random.uniform(-_FRAME_TIME_WOBBLE, _FRAME_TIME_WOBBLE)
        self._frame_due += self._frame_seconds * (1 + wobble)

    def frames(self, seconds: float) -> Iterator[Shown]:
        end = self.network.now + seconds
        while self.network.now < end:
            yield self.show_frame()

    def show_frame(self) -> Shown:
        self.next_frame()
        if self.player.error:
            raise self.player.error
        session = self.player.session
        assert session.match
        corrections = session.match.prediction.corrections
        return Shown(self.network.now, self.player.scene, session.others_tick, corrections)

    def server_tick_now(self) -> float:
        return self.room.tick + 1 - (self._tick_due - self.network.now) / TICK_SECONDS

    def circle(self, _: Scene) -> Controls:
        """A pilot who never stops, and never sends the same command twice running."""
        heading = math.tau * self.network.now / _LAP_SECONDS
        return Controls(move=(math.cos(heading), math.sin(heading)))

    def _admit(self, name: str, link: Conditions, clock_rate: float) -> Client:
        """Like `connect`, it gives a failed handshake a second try."""
        try:
            return self.join(name, link, clock_rate=clock_rate)
        except NoAnswerError:
            return self.join(name, link, clock_rate=clock_rate)

    def _run_server_until(self, time: float) -> None:
        while self._tick_due <= time:
            self.network.now = self._tick_due
            self._tick_due += TICK_SECONDS
            if not self.server_frozen:
                self.server.tick(self.network.now)
            for fighter in self.room.match.battle.fighters.values():
                fighter.health = fighter.max_health
        self.network.now = time


class Strafer:
    """A pilot who dodges up and down the hall, turning back without warning."""

    def __init__(self, duel: Duel) -> None:
        self._duel = duel
        self._direction = 1
        self._turn_time = 0.0

    def __call__(self, _: Scene) -> Controls:
        now = self._duel.network.now
        if now >= self._turn_time:
            self._direction = -self._direction
            self._turn_time = now + self._duel.random.uniform(0.3, 0.8)
        return Controls(move=(0, self._direction))
