"""One line being typed, with an input method's composition, paste, and a dial for gamepads."""

import math
import time

import pygame
from pygame import FRect

from game.app.devices import Press
from game.app.ui.intent import Intent, intent_of
from game.content.plain_text import plain_line
from game.view.colours import GOLD, MUTED, PAPER
from game.view.paint import Paint

_DIAL = "abcdefghijklmnopqrstuvwxyz0123456789.:-_ ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_SIZE = 16


class TextEdit:
    def __init__(self, text: str, max_length: int, is_secret: bool = False) -> None:
        self.text = text
        self.cursor = len(text)
        self.composition = ""
        self.is_active = False
        self._max_length = max_length
        self._is_secret = is_secret
        self._was_composing = False

    @property
    def is_composing(self) -> bool:
        """Also on the frame that a syllable ends: the key that ended it is not ours either."""
        return bool(self.composition) or self._was_composing

    def activate(self, is_active: bool) -> None:
        """Call it each frame. Text input is on only in a field, or an IME would swallow WASD."""
        self._was_composing = False
        if is_active != self.is_active:
            self.is_active, self.composition = is_active, ""
            (pygame.key.start_text_input if is_active else pygame.key.stop_text_input)()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self._was_composing |= bool(self.composition)
            self.composition = event.text
        elif event.type == pygame.TEXTINPUT:
            self._was_composing |= bool(self.composition)
            self.composition = ""
            self._insert(event.text)
        elif event.type == pygame.KEYDOWN and not self.is_composing:
            self._edit(event.key, bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)))

    def dial(self, press: Press) -> None:
        """Up and down turn the last letter; right adds one, and left takes one away."""
        intent = intent_of(press)
        self.cursor = len(self.text)
        if intent is Intent.LEFT:
            self._delete(self.cursor - 1)
        elif intent is Intent.RIGHT or (intent in (Intent.UP, Intent.DOWN) and not self.text):
            self._insert(self.text[-1:] or _DIAL[0])
        elif intent in (Intent.UP, Intent.DOWN):
            turned = _DIAL.find(self.text[-1]) + (1 if intent is Intent.UP else -1)
            self.text = self.text[:-1] + _DIAL[turned % len(_DIAL)]

    def draw(self, paint: Paint, box: FRect, placeholder: str = "") -> None:
        shown = "*" * len(self.text) if self._is_secret else self.text
        before = shown[: self.cursor] + self.composition
        whole = before + shown[self.cursor :]
        caret = paint.width_of(before, _SIZE)
        left = box.x + min(0, box.w - caret - 4)  # Scrolls, to keep the caret in the box.
        clip = paint.surface.get_clip()
        paint.surface.set_clip(paint.pixels(box).clip(clip))
        paint.text(whole or placeholder, (left, box.centery), _SIZE, PAPER if whole else MUTED)
        if self.composition:
            start = left + paint.width_of(shown[: self.cursor], _SIZE)
            paint.fill(FRect(start, box.centery + 9, left + caret - start, 2), GOLD)
        if self.is_active:
            pygame.key.set_text_input_rect(paint.pixels(box).move(paint.surface.get_abs_offset()))
            if math.fmod(time.perf_counter(), 1) < 0.6:
                paint.fill(FRect(left + caret, box.centery - 9, 2, 18), GOLD)
        paint.surface.set_clip(clip)

    def _edit(self, key: int, with_command_key: bool) -> None:
        match key:
            case pygame.K_v if with_command_key:
                self._insert(plain_line(pygame.scrap.get_text()[: 4 * self._max_length]))
            case pygame.K_BACKSPACE:
                self._delete(self.cursor - 1)
            case pygame.K_DELETE:
                self._delete(self.cursor)
            case pygame.K_LEFT:
                self.cursor = max(0, self.cursor - 1)
            case pygame.K_RIGHT:
                self.cursor = min(len(self.text), self.cursor + 1)
            case pygame.K_HOME:
                self.cursor = 0
            case pygame.K_END:
                self.cursor = len(self.text)

    def _insert(self, text: str) -> None:
        text = text[: max(0, self._max_length - len(self.text))]
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def _delete(self, index: int) -> None:
        if 0 <= index < len(self.text):
            self.text, self.cursor = self.text[:index] + self.text[index + 1 :], index
