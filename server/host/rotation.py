"""Which map and mode come next."""

from typing import NamedTuple

from game.content.bundle import Content
from game.content.errors import ContentError
from game.content.library import Library
from game.sim.catalogue import WEAPON_KINDS
from server.host.settings import Settings
from server.match.modes import MODES

SPAWNS_PER_FIGHTER = 2


class Fixture(NamedTuple):
    content: Content
    mode: str


class Rotation:
    """Maps and modes each go round in their own order."""

    def __init__(self, contents: list[Content], modes: tuple[str, ...], library: Library) -> None:
        self.library = library
        self.modes = modes
        self.requested: Content | None = None  # By an admin or a vote: it comes next, once.
        self._contents = contents
        self._maps_played = 0
        self._modes_played = 0

    @classmethod
    def load(cls, settings: Settings, library: Library) -> "Rotation":
        """Everything is loaded now, so that no mistake waits for the middle of the night."""
        return cls(_load_all(settings, library), settings.modes, library)

    @property
    def contents(self) -> list[Content]:
        return self._contents

    def reload(self, settings: Settings) -> None:
        self._contents = _load_all(settings, self.library)

    def load_map(self, name: str) -> Content:
        tables = self._contents[0].tables
        return Content(tables, self.library.load_map(name, tables))

    @property
    def upcoming_mode(self) -> str:
        return self.modes[self._modes_played % len(self.modes)]

    def advance(self, fighters: int) -> Fixture:
        mode = self.upcoming_mode
        self._modes_played += 1
        content, self.requested = self.requested, None
        if content is None or MODES[mode].lack(content):
            content = self._next_map(fighters)
        return Fixture(content, mode)

    def _next_map(self, fighters: int) -> Content:
        """A map that is too small for the crowd is passed over, if another is not."""
        first, count = self._maps_played, len(self._contents)
        roomy = (
            turn
            for turn in range(first, first + count)
            if len(self._contents[turn % count].arena.spawns) >= SPAWNS_PER_FIGHTER * fighters
        )
        turn = next(roomy, first)
        self._maps_played = turn + 1
        return self._contents[turn % count]


def check_fixture(content: Content, mode: str) -> None:
    if lack := MODES[mode].lack(content):
        raise ContentError(f"{mode} cannot be played on {content.arena.title!r}: it needs {lack}")


def _load_all(settings: Settings, library: Library) -> list[Content]:
    tables = library.load_tables(WEAPON_KINDS)
    contents = [Content(tables, library.load_map(name, tables)) for name in settings.maps]
    for content in contents:
        for mode in settings.modes:
            check_fixture(content, mode)
    return contents
