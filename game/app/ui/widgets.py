"""The rows of a menu. A screen builds them afresh each frame, from its own state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import FRect

from game.app.ui.text_edit import TextEdit
from game.view.colours import GOLD, INK, MUTED, PAPER, SLATE, WHITE, Colour, mix
from game.view.paint import Paint

T = TypeVar("T")

ROW_HEIGHT = 38

_ROW: Colour = (40, 40, 68)
_LABEL_SHARE = 0.42
_NOTE_PITCH = 19


@dataclass
class Widget:
    label: str

    takes_focus = True

    def height(self, paint: Paint, width: float) -> float:
        return ROW_HEIGHT

    def accept(self) -> None:
        self.nudge(1)

    def nudge(self, direction: int) -> None:
        """Left is -1, and right is 1."""

    def click(self, share: float) -> None:
        """`share` is how far across the row's value the click was; below 0 is on its label."""
        self.accept()

    def draw(self, paint: Paint, rect: FRect, has_focus: bool) -> None:
        paint.panel(rect, SLATE if has_focus else _ROW, 235, 8, GOLD if has_focus else None)
        label_width = rect.w * _LABEL_SHARE - 18
        paint.text(self.label, (rect.x + 14, rect.centery), 15, PAPER, most_width=label_width)
        self._draw_value(paint, value_rect(rect), has_focus)

    def _draw_value(self, paint: Paint, rect: FRect, has_focus: bool) -> None:
        pass


def value_rect(row: FRect) -> FRect:
    return FRect(row.x + row.w * _LABEL_SHARE, row.y, row.w * (1 - _LABEL_SHARE) - 14, row.h)


@dataclass
class Button(Widget):
    on_press: Callable[[], object]
    detail: str = ""
    is_primary: bool = False

    def height(self, paint: Paint, width: float) -> float:
        return ROW_HEIGHT + 10 * self.is_primary

    def accept(self) -> None:
        self.on_press()

    def draw(self, paint: Paint, rect: FRect, has_focus: bool) -> None:
        if self.is_primary:
            paint.panel(
                rect, mix(GOLD, WHITE, 0.25 * has_focus), 255, 8, WHITE if has_focus else GOLD
            )
            paint.text(self.label, rect.center, 22, INK, "center")
            return
        paint.panel(rect, SLATE if has_focus else _ROW, 235, 8, GOLD if has_focus else None)
        if self.detail:
            right = rect.right - 14, rect.centery
            detail = paint.text(self.detail, right, 14, GOLD, "midright", most_width=rect.w * 0.7)
            paint.text(
                self.label, (rect.x + 14, rect.centery), 15, most_width=detail.x - rect.x - 24
            )
        else:
            paint.text(self.label, rect.center, 17, PAPER, "center", most_width=rect.w - 28)


@dataclass
class Choice(Widget, Generic[T]):
    options: Sequence[tuple[T, str]]
    value: T
    on_change: Callable[[T], object]

    def nudge(self, direction: int) -> None:
        self.on_change(self.options[(self._index() + direction) % len(self.options)][0])

    def click(self, share: float) -> None:
        self.nudge(-1 if 0 <= share < 0.3 else 1)

    def _index(self) -> int:
        return next((i for i, (value, _) in enumerate(self.options) if value == self.value), 0)

    def _draw_value(self, paint: Paint, rect: FRect, has_focus: bool) -> None:
        shown = self.options[self._index()][1]
        paint.text(shown, rect.center, 15, GOLD, "center", most_width=rect.w - 36)
        for x, way in ((rect.left + 4, 1), (rect.right - 4, -1)):
            y = rect.centery
            arrow = [(x, y), (x + 7 * way, y - 6), (x + 7 * way, y + 6)]
            paint.polygon(arrow, PAPER if has_focus else MUTED)


@dataclass
class Slider(Widget):
    value: float  # From 0 to 1.
    on_change: Callable[[float], object]

    def accept(self) -> None:
        pass

    def nudge(self, direction: int) -> None:
        self._set(self.value + direction / 10)

    def click(self, share: float) -> None:
        if share > -0.1:
            self._set(share / 0.8)

    def _set(self, value: float) -> None:
        value = round(min(max(value, 0), 1) * 20) / 20
        if value != self.value:
            self.on_change(value)

    def _draw_value(self, paint: Paint, rect: FRect, has_focus: bool) -> None:
        track = FRect(rect.x, rect.centery - 3, rect.w * 0.8, 6)
        paint.bar(track, self.value, GOLD, INK)
        paint.circle((track.x + track.w * self.value, track.centery), 8, PAPER)
        paint.text(f"{self.value:.0%}", rect.midright, 14, GOLD, "midright")


@dataclass
class Field(Widget):
    edit: TextEdit
    placeholder: str = ""
    on_enter: Callable[[], object] | None = None

    def accept(self) -> None:
        if self.on_enter:
            self.on_enter()

    def click(self, share: float) -> None:
        pass

    def _draw_value(self, paint: Paint, rect: FRect, has_focus: bool) -> None:
        paint.fill(rect.inflate(10, -10), INK, 5)
        self.edit.draw(paint, rect.inflate(-6, -10), self.placeholder)


@dataclass
class Note(Widget):
    colour: Colour = MUTED

    takes_focus = False

    def height(self, paint: Paint, width: float) -> float:
        return _NOTE_PITCH * len(paint.wrap(self.label, 14, width - 8)) + 6

    def draw(self, paint: Paint, rect: FRect, has_focus: bool) -> None:
        for number, line in enumerate(paint.wrap(self.label, 14, rect.w - 8)):
            paint.text(line, (rect.x + 4, rect.y + 13 + number * _NOTE_PITCH), 14, self.colour)
