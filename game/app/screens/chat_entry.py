"""The line that the player types in a match."""

import pygame

from game.app.app import App
from game.app.devices import Press
from game.app.ui.intent import Intent, intent_of
from game.app.ui.text_edit import TextEdit
from game.client import Session
from game.net.messages import MAX_CHAT_LENGTH
from game.view.colours import GOLD, GREEN
from game.view.hud.chat_log import ChatLog, entry_rect
from game.view.paint import Paint

_SCROLLING = {"wheel:up": 1, "wheel:down": -1, "key:PAGEUP": 6, "key:PAGEDOWN": -6}


class ChatEntry:
    def __init__(self, app: App, session: Session, log: ChatLog) -> None:
        self._app = app
        self._session = session
        self._log = log
        self._edit = TextEdit("", MAX_CHAT_LENGTH)
        self._team_only = False
        self._sent: list[str] = []

    @property
    def is_open(self) -> bool:
        return self._log.is_open

    def open(self, team_only: bool) -> None:
        self._edit, self._team_only = TextEdit("", MAX_CHAT_LENGTH), team_only
        self._log.is_open = True

    def close(self) -> None:
        self._edit.activate(False)
        self._log.is_open = False

    def update(self) -> None:
        """Typing starts a frame after opening, or the key that opened it would be typed."""
        self._edit.activate(self.is_open)

    def handle(self, event: pygame.Event, presses: list[Press]) -> None:
        self._edit.handle(event)
        if self._edit.is_composing:
            return
        for press in presses:
            intent = intent_of(press)
            if intent is Intent.ACCEPT and press.button != "key:SPACE":
                self._send(self._edit.text.strip())
                self.close()
            elif intent is Intent.BACK:
                self.close()
            elif self._app.devices.on_gamepad:
                self._edit.dial(press)
            elif intent is Intent.UP and self._sent:
                self._sent.insert(0, self._sent.pop())
                self._edit.text, self._edit.cursor = self._sent[0], len(self._sent[0])
            else:
                self._log.scrolled += _SCROLLING.get(press.button, 0)

    def draw(self, paint: Paint) -> None:
        if self.is_open:
            box, colour = entry_rect(paint), GREEN if self._team_only else GOLD
            paint.panel(box, alpha=240, radius=7, rim=colour)
            to = paint.say("chat_to_team" if self._team_only else "chat_to_all")
            label = paint.text(to, (box.x + 10, box.centery), 13, colour)
            box.update(label.right + 8, box.y, box.right - label.right - 16, box.h)
            self._edit.draw(
                paint, box, paint.say("dial_help") if self._app.devices.on_gamepad else ""
            )

    def _send(self, line: str) -> None:
        command, _, name = line.partition(" ")
        if command.lower() in ("/ignore", "/unignore"):
            self._ignore(name, command.lower() == "/ignore")
        elif line:
            self._session.say(line, self._team_only)
            if not line.lower().startswith("/login"):
                self._sent = [*self._sent[-19:], line]

    def _ignore(self, name: str, ignored: bool) -> None:
        app, ledger = self._app, self._session.ledger
        names = {
            each.casefold(): each for each in (*ledger.muted, *map(ledger.name_of, ledger.players))
        }
        if found := names.get(name.casefold()):
            (ledger.muted.add if ignored else ledger.muted.discard)(found)
            app.toast.show(f"{found}: {app.say('muted' if ignored else 'heard')}")
        else:
            app.toast.show(app.say("nobody_called", name))
