"""A player's recordings: what their session was sent, a file for each match."""

from pathlib import Path

from game.client.live_match import LiveMatch
from game.client.playback import Playback
from game.net.events import Event, Launched
from game.net.frame import Frame
from game.net.messages import News, Roster
from game.net.radar import Blip
from game.replay.folder import new_path
from game.replay.translation import Take
from game.replay.writer import Writer

_LAST_BLOCK_SECONDS = 2.0  # A working disk needs a few milliseconds.


class Recording:
    def __init__(self, folder: Path, match: LiveMatch | None) -> None:
        self.path = new_path(folder)
        self._match: LiveMatch | None = None
        self._writer: Writer | None = None
        self._news: list[News] = []  # For the next Take, as are the events.
        self._events: list[Event] = []
        self._radar: list[Blip] | None = None
        if match:
            self.begin(match)

    @property
    def has_failed(self) -> bool:
        return self._writer is not None and self._writer.has_failed

    def begin(self, match: LiveMatch) -> None:
        if self._writer:
            self.path = new_path(self.path.parent)
        playback = match.playback
        recorded_by = playback.following if match.spectating else match.my_id
        self._writer = Writer(self.path, match.world, playback.mode, recorded_by, self._writer)
        self._news, self._events = _news_so_far(playback), _events_so_far(playback)
        self._match, match.on_frame = match, self._note_frame

    def note_news(self, news: News) -> None:
        self._news.append(news)

    def close(self) -> None:
        if self._match and self._writer:
            self._match.on_frame = None
            self._writer.finish()
            self._writer.wait(_LAST_BLOCK_SECONDS)

    def _note_frame(self, frame: Frame, radar: list[Blip]) -> None:
        assert self._writer
        frame = frame._replace(events=[*self._events, *frame.events])
        take = Take(frame, self._news, None if radar is self._radar else radar)
        self._writer.add(lambda: take)
        self._news, self._events, self._radar = [], [], radar


def _news_so_far(playback: Playback) -> list[News]:
    """A recording may begin in mid-match, long after these were sent."""
    ledger = playback.ledger
    roster = Roster(list(ledger.players.values()), [])
    return [roster, ledger.standing, *([ledger.vault] if ledger.vault else [])]


def _events_so_far(playback: Playback) -> list[Event]:
    return [*playback.taken.values(), *map(Launched, playback.flights.pool.launches.values())]
