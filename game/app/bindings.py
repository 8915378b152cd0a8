"""Which key or button does what.

A button is named by text such as "key:W", "mouse:1", "wheel:up" or "pad:A". Keys go by scancode,
which is a place on the keyboard, so WASD stays together on any layout.
"""

import pygame

from game.app.preferences import Preferences

DEFAULT_KEYS = {
    "up": "key:W",
    "left": "key:A",
    "down": "key:S",
    "right": "key:D",
    "fire": "mouse:1",
    "reload": "key:R",
    "jump": "key:SPACE",
    "crouch": "key:LSHIFT",
    **{f"slot_{slot}": f"key:{slot}" for slot in range(1, 6)},
    "next_weapon": "wheel:down",
    "previous_weapon": "wheel:up",
    "chat": "key:RETURN",
    "team_chat": "key:T",
    "scores": "key:TAB",
    "network": "key:F2",
    "boxes": "key:F3",
    "record": "key:F9",
    "screenshot": "key:F12",
}
DEFAULT_GAMEPAD = {
    "fire": "pad:TRIGGERRIGHT",
    "reload": "pad:X",
    "jump": "pad:A",
    "crouch": "pad:TRIGGERLEFT",
    "next_weapon": "pad:RIGHTSHOULDER",
    "previous_weapon": "pad:LEFTSHOULDER",
    "chat": "pad:Y",
    "scores": "pad:BACK",
}
MENU_BUTTONS = ("key:ESCAPE", "pad:START")  # Fixed, so that nobody can lock themselves out.

_LABELS = {
    "key:RETURN": "Enter",
    "key:LSHIFT": "Shift",
    "key:LCTRL": "Ctrl",
    "pad:TRIGGERLEFT": "LT",
    "pad:TRIGGERRIGHT": "RT",
    "pad:LEFTSHOULDER": "LB",
    "pad:RIGHTSHOULDER": "RB",
}


def names_of(prefix: str) -> dict[int, str]:
    """pygame's constants with a prefix, by value."""
    constants = vars(pygame).items()
    return {
        value: name.removeprefix(prefix) for name, value in constants if name.startswith(prefix)
    }


class Bindings:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._key_caps: dict[str, str] = {}

    def button(self, action: str, on_gamepad: bool) -> str | None:
        return self._table(on_gamepad).get(action)

    def action(self, button: str) -> str | None:
        table = self._table(button.startswith("pad:"))
        return next((action for action, bound in table.items() if bound == button), None)

    def rebind(self, action: str, button: str) -> None:
        """An action that had this button takes the old one, so that none is left without."""
        on_gamepad = button.startswith("pad:")
        changes = self._preferences.gamepad if on_gamepad else self._preferences.keys
        displaced, old = self.action(button), self.button(action, on_gamepad)
        if displaced and old:
            changes[displaced] = old
        changes[action] = button

    def reset(self, on_gamepad: bool) -> None:
        (self._preferences.gamepad if on_gamepad else self._preferences.keys).clear()

    def learn_key_cap(self, button: str, key: int) -> None:
        """What is printed on a key depends on the layout, and shows only when it is pressed."""
        if len(name := pygame.key.name(key)) == 1:
            self._key_caps[button] = name.upper()

    def label(self, button: str) -> tuple[str, str]:
        """A key of assets/text, and its argument."""
        device, _, name = button.partition(":")
        if device == "wheel" or button in ("mouse:1", "mouse:2", "mouse:3"):
            return f"button_{device}_{name}", ""
        if device == "mouse":
            return "button_mouse", name
        plain = name.replace("_", " ").title()
        return "button_plain", self._key_caps.get(button) or _LABELS.get(button, plain)

    def _table(self, on_gamepad: bool) -> dict[str, str]:
        if on_gamepad:
            return DEFAULT_GAMEPAD | self._preferences.gamepad
        return DEFAULT_KEYS | self._preferences.keys
