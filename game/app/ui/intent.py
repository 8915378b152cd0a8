"""What a button means in a menu."""

from enum import Enum, auto

from game.app.devices import Press


class Intent(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    ACCEPT = auto()
    BACK = auto()


_BUTTONS = {
    Intent.UP: ("key:UP", "pad:DPAD_UP", "stick:LEFTY-"),
    Intent.DOWN: ("key:DOWN", "key:TAB", "pad:DPAD_DOWN", "stick:LEFTY+"),
    Intent.LEFT: ("key:LEFT", "pad:DPAD_LEFT", "stick:LEFTX-"),
    Intent.RIGHT: ("key:RIGHT", "pad:DPAD_RIGHT", "stick:LEFTX+"),
    Intent.ACCEPT: ("key:RETURN", "key:KP_ENTER", "key:SPACE", "pad:A"),
    Intent.BACK: ("key:ESCAPE", "pad:B", "pad:START"),
}
_INTENTS = {button: intent for intent, buttons in _BUTTONS.items() for button in buttons}


def intent_of(press: Press) -> Intent | None:
    intent = _INTENTS.get(press.button)
    return None if press.is_repeat and intent in (Intent.ACCEPT, Intent.BACK) else intent
