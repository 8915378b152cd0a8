"""The words that players read, by key, from assets/text."""

import tomllib
from functools import cache
from itertools import repeat

from game.content.fields import MAX_ARGUMENTS
from game.content.library import STOCK_ASSETS

ENGLISH = "en"


def phrase(key: str, *arguments: object, language: str = ENGLISH) -> str:
    """Only our templates are formatted, so braces in a player's words stay as typed.

    A server may send a key that we lack, or too few arguments; neither is an error.
    """
    return templates(language).get(key, key).format(*arguments, *repeat("", MAX_ARGUMENTS))


def name_of(thing: str, language: str = ENGLISH) -> str:
    """A weapon's or a unit's name. A modded one has no translation, and goes by its own."""
    return templates(language).get(f"name_{thing}", thing.replace("_", " ").capitalize())


@cache
def templates(language: str) -> dict[str, str]:
    return tomllib.loads((STOCK_ASSETS / "text" / f"{language}.toml").read_text(encoding="utf-8"))
