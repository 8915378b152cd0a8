"""Keyboard, mouse and gamepads, as named buttons, two sticks and a pointer."""

import contextlib
from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from game.app.bindings import KEY_NAMES, Bindings, names_of

DEAD_ZONE = 0.2

_PAD_BUTTONS = names_of("CONTROLLER_BUTTON_")
_AXES = names_of("CONTROLLER_AXIS_")
_AXIS_RANGE = 32767
_PRESSED_PAST, _RELEASED_BELOW = 0.55, 0.35


class Press(NamedTuple):
    button: str
    is_repeat: bool = False


class Devices:
    def __init__(self, bindings: Bindings) -> None:
        self.held: set[str] = set()
        self.mouse = pygame.mouse.get_pos()
        self.on_gamepad = False  # Whichever was touched last.
        self._bindings = bindings
        self._axes: dict[str, float] = {}
        self._gamepads: list[controller.Controller] = []
        controller.init()

    def stick(self, side: str) -> Vector2:
        """`side` is LEFT or RIGHT."""
        tilt = Vector2(self._axes.get(f"{side}X", 0), self._axes.get(f"{side}Y", 0))
        length = tilt.length()
        if length <= DEAD_ZONE:
            return Vector2()
        return tilt * (min(1.0, (length - DEAD_ZONE) / (0.9 - DEAD_ZONE)) / length)

    def release_all(self) -> None:
        self.held.clear()
        self._axes.clear()

    def handle(self, event: pygame.Event) -> list[Press]:
        """Returns the buttons that this event pressed."""
        presses = []
        for button, is_down in self._changes(event):
            if is_down:
                presses.append(Press(button, is_repeat=button in self.held))
                self.held.add(button)
                self.on_gamepad = button.startswith(("pad:", "stick:"))
            else:
                self.held.discard(button)
        return presses

    def _changes(self, event: pygame.Event) -> Iterator[tuple[str, bool]]:
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                button = f"key:{KEY_NAMES.get(event.scancode, event.scancode)}"
                yield button, event.type == pygame.KEYDOWN
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button not in (4, 5):
                self.mouse = event.pos
                yield f"mouse:{event.button}", event.type == pygame.MOUSEBUTTONDOWN
            case pygame.MOUSEWHEEL if event.y:
                button = "wheel:up" if event.y > 0 else "wheel:down"
                yield from ((button, True), (button, False))
            case pygame.MOUSEMOTION:
                self.mouse, self.on_gamepad = event.pos, False
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                name = _PAD_BUTTONS.get(event.button, event.button)
                yield f"pad:{name}", event.type == pygame.CONTROLLERBUTTONDOWN
            case pygame.CONTROLLERAXISMOTION:
                yield from self._move_axis(_AXES.get(event.axis, ""), event.value / _AXIS_RANGE)
            case pygame.CONTROLLERDEVICEADDED if controller.is_controller(event.device_index):
                with contextlib.suppress(pygame.error):  # Pulled out again already.
                    self._gamepads.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._gamepads = [gamepad for gamepad in self._gamepads if gamepad.attached()]
                self.on_gamepad = False
                self.release_all()
            case pygame.KEYMAPCHANGED:
                self._bindings.read_layout()
            case pygame.WINDOWFOCUSLOST:  # The releases will go to another window.
                self.release_all()

    def _move_axis(self, axis: str, value: float) -> Iterator[tuple[str, bool]]:
        """A trigger is also a button, and so is each way that a stick can be pushed."""
        self._axes[axis] = value
        ends = {f"pad:{axis}": value}
        if not axis.startswith("TRIGGER"):
            ends = {f"stick:{axis}+": value, f"stick:{axis}-": -value}
        for button, push in ends.items():
            if push > _PRESSED_PAST and button not in self.held:
                yield button, True
            elif push < _RELEASED_BELOW:
                yield button, False
