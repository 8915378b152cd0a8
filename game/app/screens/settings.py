"""Settings. Each change is applied and saved at once."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.app.app import App
from game.app.bindings import DEFAULT_GAMEPAD, DEFAULT_KEYS, MENU_BUTTONS
from game.app.devices import Press
from game.app.ui.menu import Menu
from game.app.ui.text_edit import TextEdit
from game.app.ui.widgets import Button, Choice, Field, Note, Slider, Widget
from game.content.plain_text import MAX_NAME_LENGTH, plain_name

_FRAME_CAPS = (30, 60, 75, 120, 144, 165, 240, 360)
_INTERFACE_SCALES = (0.8, 0.9, 1.0, 1.1, 1.2)
_LANGUAGES = (("en", "English"), ("ko", "한국어"))


class Settings(Menu):
    title = "settings"
    width = 560

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._name = TextEdit(app.preferences.name, MAX_NAME_LENGTH)
        self.focus = 1  # Not in the name, where a stray key would change it.

    def widgets(self) -> list[Widget]:
        app, say = self.app, self.app.say
        return [
            Field(say("your_name"), self._name),
            self._choice("language", _LANGUAGES),
            Button(say("keys"), lambda: app.push(Rebinding(app, on_gamepad=False)), say("change")),
            Button(
                say("gamepad"), lambda: app.push(Rebinding(app, on_gamepad=True)), say("change")
            ),
            *map(self._slider, ("master_volume", "effects_volume", "music_volume")),
            self._choice(
                "fullscreen", ((False, say("in_a_window")), (True, say("on_full_screen")))
            ),
            self._choice("frame_cap", [(cap, str(cap)) for cap in _FRAME_CAPS]),
            self._choice(
                "interface_scale", [(scale, f"{scale:.0%}") for scale in _INTERFACE_SCALES]
            ),
            *map(self._slider, ("shake", "flash")),
            self.back_button(),
        ]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if (name := plain_name(self._name.text)) and name != self.app.preferences.name:
            self.app.name_override = None
            self._set("name", name)

    def _choice(self, key: str, options: Sequence[tuple[object, str]]) -> Widget:
        value = getattr(self.app.preferences, key)
        return Choice(self.app.say(key), options, value, partial(self._set, key))

    def _slider(self, key: str) -> Widget:
        return Slider(
            self.app.say(key), getattr(self.app.preferences, key), partial(self._set, key)
        )

    def _set(self, key: str, value: object) -> None:
        setattr(self.app.preferences, key, value)
        self.app.save_preferences()


class Rebinding(Menu):
    def __init__(self, app: App, on_gamepad: bool) -> None:
        super().__init__(app)
        self.title = "gamepad" if on_gamepad else "keys"
        self._on_gamepad = on_gamepad
        self._waiting_for: str | None = None

    def widgets(self) -> list[Widget]:
        say = self.app.say
        return [
            *([Note(say("gamepad_sticks"))] if self._on_gamepad else []),
            *map(self._row, DEFAULT_GAMEPAD if self._on_gamepad else DEFAULT_KEYS),
            Button(say("reset_buttons"), self._reset),
            self.back_button(),
        ]

    def handle(self, event: pygame.Event, presses: list[Press]) -> None:
        if self._waiting_for is None:
            super().handle(event, presses)
            return
        devices = ("pad:",) if self._on_gamepad else ("key:", "mouse:", "wheel:")
        for button, is_repeat in presses:
            if button in MENU_BUTTONS:
                self._waiting_for = None
            elif self._waiting_for and button.startswith(devices) and not is_repeat:
                self.app.bindings.rebind(self._waiting_for, button)
                self.app.save_preferences()
                self._waiting_for = None

    def _row(self, action: str) -> Widget:
        app = self.app
        is_waiting = action == self._waiting_for
        detail = app.say("press_a_button") if is_waiting else app.label_of(action, self._on_gamepad)
        return Button(app.say(f"action_{action}"), partial(self._wait_for, action), detail)

    def _wait_for(self, action: str) -> None:
        self._waiting_for = action

    def _reset(self) -> None:
        self.app.bindings.reset(self._on_gamepad)
        self.app.save_preferences()
