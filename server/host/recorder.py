"""Records every match whole, a file for each. The tick only hands Moments to a thread."""

from functools import partial
from pathlib import Path

from game.net.frame import Frame, unpack_rows
from game.net.messages import News
from game.replay.folder import new_path, prune
from game.replay.translation import Take
from game.replay.writer import Writer
from game.sim.fighter import World
from server.host.room import Room
from server.host.server import Server
from server.match.audience import RADAR_INTERVAL_TICKS
from server.match.chronicle import Moment
from server.match.match import Match

_BYTES_PER_MB = 1_000_000
_SHUTDOWN_SECONDS = 10.0


def attach_recorder(server: Server, folder: Path, limit_mb: int = 0) -> None:
    recorder = Recorder(folder, limit_mb)
    server.witnesses.append(recorder)
    server.company.on_broadcast = recorder.overheard.extend


class Recorder:
    """It hears only what everyone is told, so team chat and admins' replies never reach it."""

    def __init__(self, folder: Path, limit_mb: int) -> None:
        self.overheard: list[News] = []  # Broadcast since the last Moment.
        self._folder = folder
        self._limit_bytes = limit_mb * _BYTES_PER_MB
        self._match_number = 0
        self._writer: Writer | None = None

    def observe(self, room: Room, moment: Moment) -> None:
        news = [*self.overheard, *moment.news]
        self.overheard.clear()
        if self._writer is None or room.match_number != self._match_number:
            self._match_number, self._writer = room.match_number, self._new_writer(room.match)
            vault = [room.vault.board()] if room.settings.vault else []
            news = [*news, room.players.whole_roster(), room.match.standing(), *vault]
        self._writer.add(partial(_take, moment, news, room.match.world))

    def close(self) -> None:
        if self._writer:
            self._writer.finish()
            self._writer.wait(_SHUTDOWN_SECONDS)

    def _new_writer(self, match: Match) -> Writer:
        return Writer(
            new_path(self._folder),
            match.world,
            match.mode.name,
            recorded_by=None,
            previous=self._writer,
            afterwards=self._prune,
        )

    def _prune(self) -> None:
        if self._limit_bytes:
            prune(self._folder, self._limit_bytes)


def _take(moment: Moment, news: list[News], world: World) -> Take:
    frame = Frame(moment.tick, unpack_rows(moment.rows.tobytes(), world), moment.events)
    radar = None if moment.tick % RADAR_INTERVAL_TICKS else moment.blips()
    return Take(frame, news, radar)
