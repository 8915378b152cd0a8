"""Writes a line of JSON for each match that ends: to the log, and to a file if one is set."""

import datetime
import json
import logging
from pathlib import Path

from msgspec.structs import asdict

from game.net.messages import Stage
from server.host.room import Room
from server.match.chronicle import Moment

log = logging.getLogger(__name__)


class Results:
    def __init__(self, path: Path | None) -> None:
        self._path = path
        self._reported = 0

    def observe(self, room: Room, moment: Moment) -> None:
        if room.match.stage is Stage.RESULTS and self._reported != room.match_number:
            self._reported = room.match_number
            self._write(json.dumps(_summary(room)))

    def close(self) -> None:
        """Nothing stays open between matches."""

    def _write(self, line: str) -> None:
        log.info("Result: %s", line)
        if self._path:
            try:
                _append_line(self._path, line.encode())
            except OSError as error:
                log.warning("The result was not saved to %s: %s", self._path, error)


def _append_line(path: Path, line: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        # A line that a full disk cut short must not spoil the next one.
        file.seek(max(0, file.tell() - 1))
        was_cut_short = file.read(1) not in (b"", b"\n")
        file.write(b"\n" * was_cut_short + line + b"\n")


def _summary(room: Room) -> dict[str, object]:
    match = room.match
    team, champion = match.outcome
    return {
        "ended": datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
        "server": room.settings.name,
        "map": match.world.arena.title,
        "mode": match.mode.name,
        "scores": match.mode.scores(),
        "winner": champion.name if champion else team,
        "players": [asdict(player.info()) for player in room.players.playing()],
    }
