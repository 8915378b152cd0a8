"""Plays a recording through the same Playback as a live match, at any speed and from anywhere."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Self

from game.client.flights import Flights
from game.client.ledger import Ledger
from game.client.playback import Playback
from game.client.scene import Scene
from game.content.measures import TICK_RATE
from game.content.rows import WeaponRow
from game.net.frame import FighterRow, Frame
from game.net.messages import NOBODY, SNAPSHOT_INTERVAL_TICKS
from game.replay.courses import CoursePool
from game.replay.errors import blaming
from game.replay.fighters import fighter_rows
from game.replay.platforms import PoseTrack
from game.replay.reader import Reader, Still
from game.replay.schema import Course
from game.replay.translation import Happenings
from game.sim.fighter import World
from game.sim.projectiles.flight import Flight, Launch

SLOWEST, FASTEST = 0.25, 8.0

_LONGEST_STRIDE_TICKS = 2 * TICK_RATE  # Further than this in one update is a seek, and silent.


class ReplayPlayer:
    """Opening, `update`, `seek` and `step` raise ReplayError for a file that cannot be played."""

    def __init__(self, path: Path) -> None:
        self.paused = False
        self._speed = 1.0
        self._reader = reader = Reader(path)
        self.duration = self._seconds_at(reader.last_tick)
        self.kills = [(self._seconds_at(tick), team) for tick, team in reader.kills]
        self._block = lru_cache(maxsize=2)(reader.block)  # Scrubbing stays within a block or two.
        self._world = World(reader.content, reader.heading.seed)
        self._platforms = PoseTrack(self._world)
        self._playback = self._new_playback()
        try:
            self.seek(0)
        except BaseException:
            self.close()
            raise
        self.follow(reader.heading.recorded_by or self._first_player())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def position(self) -> float:
        return self._seconds_at(self._tick)

    @property
    def speed(self) -> float:
        return self._speed

    @speed.setter
    def speed(self, speed: float) -> None:
        self._speed = min(max(speed, SLOWEST), FASTEST)

    @property
    def following(self) -> int:
        """NOBODY while roaming."""
        return self._playback.following

    def update(self, seconds: float) -> Scene:
        """At the end of the recording, the last picture stays."""
        if not self.paused:
            self._move_to(self._tick + seconds * self._speed * TICK_RATE)
        return self._scene()

    def seek(self, seconds: float) -> None:
        self._jump_to(self._within(self._reader.first_tick + seconds * TICK_RATE))

    def step(self, direction: int) -> None:
        """Pauses, and moves one Frame forwards (1) or back (-1)."""
        self.paused = True
        self._move_to(self._tick + direction * SNAPSHOT_INTERVAL_TICKS)

    def follow(self, fighter_id: int) -> None:
        self._playback.following = fighter_id

    def roam(self, x: float, y: float) -> None:
        self._playback.following, self._playback.eye = NOBODY, (x, y)

    def close(self) -> None:
        self._reader.close()

    def _move_to(self, tick: float) -> None:
        tick = self._within(tick)
        if 0 <= tick - self._tick <= _LONGEST_STRIDE_TICKS:
            with blaming(self._reader.path):
                self._play_until(tick)
        else:
            self._jump_to(tick)

    def _jump_to(self, tick: float) -> None:
        """Starts afresh from the block's recap, and skims from there without any fighters."""
        before, self._playback = self._playback, self._new_playback()
        self._playback.following, self._playback.eye = before.following, before.eye
        number = self._reader.block_number_at(tick)
        block = self._block(number)
        current = bisect_right(block.stills, tick, key=lambda still: still.tick) - 1
        with blaming(self._reader.path):
            for skipped in (block.recap, *(still.happenings for still in block.stills[:current])):
                self._add_frame(skipped, {})
                self._tell(skipped)
            self._stills = self._stills_from(number, current)
            self._ahead: Still | None = next(self._stills)
            self._add_still(self._ahead)
            self._play_until(tick)
        self._scene()  # Takes away the cues of all that was skipped.

    def _play_until(self, tick: float) -> None:
        """Playback gets each Frame one early, to draw towards it, but the news only when due."""
        self._tick = tick
        while (due := self._ahead) and due.tick <= tick:
            self._tell(due.happenings)
            self._ahead = next(self._stills) if due.tick < self._reader.last_tick else None
            if self._ahead:
                self._add_still(self._ahead)
            else:
                self._platforms.add(due.tick, due.platforms)  # They stand still at the end.

    def _stills_from(self, block_number: int, first: int) -> Iterator[Still]:
        yield from self._block(block_number).stills[first:]
        for number in count(block_number + 1):
            yield from self._block(number).stills

    def _add_still(self, still: Still) -> None:
        self._platforms.add(still.tick, still.platforms)
        self._add_frame(still.happenings, fighter_rows(still.fighters, self._world))

    def _add_frame(self, happenings: Happenings, fighters: dict[int, FighterRow]) -> None:
        self._flights.courses = happenings.courses
        self._playback.add(Frame(happenings.tick, fighters, happenings.events))

    def _tell(self, happenings: Happenings) -> None:
        for news in happenings.news:
            self._playback.note_news(news)
        if happenings.radar is not None:
            self._playback.radar = happenings.radar

    def _scene(self) -> Scene:
        return self._playback.scene(self._tick, self._tick, me=None)

    def _new_playback(self) -> Playback:
        playback = Playback(self._world, self._reader.heading.mode, NOBODY, Ledger())
        playback.flights = self._flights = _RecordedFlights(self._world)
        return playback

    def _first_player(self) -> int:
        """A person rather than a bot."""
        playing = [each for each in self._playback.ledger.players.values() if not each.spectating]
        return min(playing, key=lambda each: each.is_bot).id if playing else NOBODY

    def _within(self, tick: float) -> float:
        return min(max(tick, self._reader.first_tick), self._reader.last_tick)

    def _seconds_at(self, tick: float) -> float:
        return (tick - self._reader.first_tick) / TICK_RATE


class _RecordedFlights(Flights):
    """Flies projectiles as they flew, and not as today's rules would have them fly."""

    def __init__(self, world: World) -> None:
        super().__init__(world, NOBODY)
        self.pool: CoursePool = CoursePool()
        self.courses: dict[Launch, Course] = {}  # Of the Frame that is being added.

    def plan(self, launch: Launch, row: WeaponRow) -> Flight:
        course = self.pool.courses[launch] = self.courses[launch]
        return Flight(course.start, course.target, course.ticks, course.end_t)
