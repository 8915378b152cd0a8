"""Recent chat. While the player types, it opens out and can be scrolled back."""

from collections import deque
from collections.abc import Iterator
from itertools import islice, takewhile

from pygame import FRect

from game.client.ledger import CHAT_HISTORY, ChatLine
from game.client.scene import Scene
from game.view.colours import GOLD, GREEN, MUTED, PAPER, Colour, mix
from game.view.paint import Paint

WIDTH = 360

_SHOWN_SECONDS = 9
_SIZE = 14
_PITCH = 20
_LINES_SHUT, _LINES_OPEN = 6, 12


def entry_rect(paint: Paint) -> FRect:
    """Where the line being typed goes, under the log."""
    return FRect(16, paint.area.bottom - 104, WIDTH, 30)


class ChatLog:
    def __init__(self) -> None:
        self.is_open = False
        self.scrolled = 0  # In lines of chat, back from the newest.
        self._lines: deque[tuple[float, ChatLine]] = deque(maxlen=CHAT_HISTORY)
        self._newest: ChatLine | None = None
        self._now = 0.0

    def update(self, scene: Scene, seconds: float) -> None:
        self._now += seconds
        chat = scene.ledger.chat
        if chat and chat[-1] is not self._newest:
            fresh = list(takewhile(lambda line: line is not self._newest, reversed(chat)))
            self._lines += [(self._now, line) for line in reversed(fresh)]
            self._newest = chat[-1]
        self.scrolled = min(max(self.scrolled, 0), len(self._lines) - 1) if self.is_open else 0

    def draw(self, paint: Paint, ceiling: float) -> None:
        """Shows as many lines as fit under `ceiling`."""
        bottom = entry_rect(paint).top - 4 if self.is_open else entry_rect(paint).bottom
        room = max(1, int((bottom - ceiling - 16) / _PITCH))
        most = min(room, _LINES_OPEN if self.is_open else _LINES_SHUT)
        rows = list(islice(self._rows(paint), most))
        if rows and self.is_open:
            paint.panel(FRect(16, 0, WIDTH, len(rows) * _PITCH + 12).move_to(bottom=bottom))
        for number, (text, colour, opacity) in enumerate(rows):
            y = bottom - 15 - number * _PITCH
            if not self.is_open:
                strip = FRect(16, y - _PITCH / 2, round(paint.width_of(text, _SIZE)) + 20, _PITCH)
                paint.panel(strip, alpha=190, radius=4, opacity=opacity)
            paint.text(text, (26, y), _SIZE, colour, opacity=opacity)

    def _rows(self, paint: Paint) -> Iterator[tuple[str, Colour, float]]:
        """From the bottom up."""
        for when, line in islice(reversed(self._lines), max(0, self.scrolled), None):
            opacity = 1 if self.is_open else min(1.0, _SHOWN_SECONDS - self._now + when)
            if opacity <= 0:
                return
            for text in reversed(
                paint.wrap(paint.say(line.key, *line.arguments), _SIZE, WIDTH - 20)
            ):
                yield text, _colour(line), opacity


def _colour(line: ChatLine) -> Colour:
    if line.key.startswith(("vault_", "vote_", "server_")):
        return GOLD
    return {"said": PAPER, "said_to_team": GREEN}.get(line.key, mix(MUTED, PAPER, 0.4))
