"""Says what went wrong, and may offer a way on."""

from game.app.app import App
from game.app.ui.menu import Menu
from game.app.ui.widgets import Button, Note, Widget
from game.view.colours import PAPER


class Message(Menu):
    def __init__(
        self, app: App, text: str, way_on: Button | None = None, title: str = "went_wrong"
    ) -> None:
        super().__init__(app)
        self.title = title
        self.text = text
        self._way_on = way_on
        app.mixer.play("ui_error")

    def widgets(self) -> list[Widget]:
        notes = [Note(line, PAPER) for line in self.text.splitlines()[-6:]]
        return [*notes, self.back_button(), *([self._way_on] if self._way_on else [])]
