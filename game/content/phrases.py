"""The words that players read, by key, from assets/text."""

import tomllib
from functools import cache
from itertools import repeat

from game.content.library import STOCK_ASSETS

MAX_ARGUMENTS = 8


def phrase(key: str, *arguments: object) -> str:
    """Only our templates are formatted, so braces in a player's words stay as typed.

    A server may send a key that we lack, or too few arguments; neither is an error.
    """
    return _templates().get(key, key).format(*arguments, *repeat("", MAX_ARGUMENTS))


@cache
def _templates() -> dict[str, str]:
    return tomllib.loads((STOCK_ASSETS / "text" / "en.toml").read_text(encoding="utf-8"))
