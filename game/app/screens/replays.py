"""The list of this player's recordings."""

from functools import partial
from pathlib import Path

from game.app.app import App
from game.app.screens.message import Message
from game.app.screens.replay import ReplayScreen
from game.app.ui.menu import Menu
from game.app.ui.widgets import Button, Note, Widget
from game.replay import SUFFIX, ReplayError, describe
from game.storage import home
from game.view.hud.score_bar import clock_text

MOST_LISTED = 200


class Replays(Menu):
    title = "replays"
    width = 680

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._folder = home() / "replays"
        paths = sorted(self._folder.glob(f"*{SUFFIX}"), reverse=True)  # Names begin with the date.
        self._rows = [self._row_for(path) for path in paths[:MOST_LISTED]]

    def widgets(self) -> list[Widget]:
        how = self.app.say("replays_how", self.app.label_of("record"), self._folder)
        return [Note(how), *self._rows, self.back_button()]

    def _row_for(self, path: Path) -> Widget:
        say, play = self.app.say, partial(self._play, path)
        try:
            summary = describe(path)
        except ReplayError:
            return Button(path.name, play, say("unreadable"))
        facts = (
            say(f"short_{summary.mode}"),
            clock_text(summary.duration),
            f"{summary.date.astimezone():%Y-%m-%d %H:%M}",
        )
        return Button(summary.title, play, "  ·  ".join(facts))

    def _play(self, path: Path) -> None:
        try:
            self.app.show(ReplayScreen(self.app, path))
        except ReplayError as error:
            self.app.push(Message(self.app, str(error)))
