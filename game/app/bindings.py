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
    "start_match": "key:F5",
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
    "start_match": "pad:DPAD_UP",
}
MENU_BUTTONS = ("key:ESCAPE", "pad:START")  # Fixed, so that nobody can lock themselves out.

_SCANCODE_COUNT = 512
_LABELS = {
    "key:RETURN": "Enter",
    "key:LSHIFT": "Shift",
    "key:LCTRL": "Ctrl",
    "key:LALT": "Alt",
    "key:RSHIFT": "Right Shift",
    "key:RCTRL": "Right Ctrl",
    "key:RALT": "Right Alt",
    "pad:TRIGGERLEFT": "LT",
    "pad:TRIGGERRIGHT": "RT",
    "pad:LEFTSHOULDER": "LB",
    "pad:RIGHTSHOULDER": "RB",
    "pad:LEFTSTICK": "LS",
    "pad:RIGHTSTICK": "RS",
}


def names_of(prefix: str) -> dict[int, str]:
    """pygame's constants with a prefix, by value."""
    constants = vars(pygame).items()
    return {
        value: name.removeprefix(prefix) for name, value in constants if name.startswith(prefix)
    }


KEY_NAMES = names_of("KSCAN_")


class Bindings:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._key_caps: dict[str, str] = {}
        self.read_layout()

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

    def read_layout(self) -> None:
        """Learns what is printed on the keys. Indexed by a character, this gives its scancode."""
        scancode_of = pygame.key.ScancodeWrapper(range(_SCANCODE_COUNT))  # type: ignore[arg-type]
        self._key_caps = {
            f"key:{KEY_NAMES.get(scancode_of[code])}": chr(code).upper()
            for code in range(256)
            if chr(code).isprintable() and not chr(code).isspace()
        }

    def label(self, button: str) -> tuple[str, str]:
        """A key of assets/text, and its argument."""
        device, _, name = button.partition(":")
        if device == "wheel" or button in ("mouse:1", "mouse:2", "mouse:3"):
            return f"button_{device}_{name}", ""
        if device == "mouse":
            return "button_mouse", name
        plain = name.replace("_", " ").title().replace("Dpad", "D-pad")
        return "button_plain", self._key_caps.get(button) or _LABELS.get(button, plain)

    def _table(self, on_gamepad: bool) -> dict[str, str]:
        defaults = DEFAULT_GAMEPAD if on_gamepad else DEFAULT_KEYS
        changes = self._preferences.gamepad if on_gamepad else self._preferences.keys
        return {action: changes.get(action, button) for action, button in defaults.items()}
