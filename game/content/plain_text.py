"""Makes text from another machine safe to show, in a window, a log or a terminal."""

import unicodedata

MAX_NAME_LENGTH = 16

# Not hidden by category, but they draw as nothing: fillers, blank Braille and reserved places.
_BLANKS = frozenset(
    "\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\u2065"
    "\ufff0\ufff1\ufff2\ufff3\ufff4\ufff5\ufff6\ufff7\ufff8"
)
_HIDDEN_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Co"})


def plain_line(text: str) -> str:
    """One line, with no control, formatting or invisible characters."""
    spaced = " ".join(text.split())
    if spaced.isascii() and spaced.isprintable():
        return spaced
    visible = "".join(character for character in spaced if not _is_hidden(character))
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def plain_name(text: str) -> str:
    """Compatibility forms are folded too, so that a name cannot be cloned with look-alikes."""
    return plain_line(unicodedata.normalize("NFKC", text))[:MAX_NAME_LENGTH].strip()


def _is_hidden(character: str) -> bool:
    return (
        unicodedata.category(character) in _HIDDEN_CATEGORIES
        or character in _BLANKS
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )
