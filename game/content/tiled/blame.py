"""Builds messages that say where a fault is: file, then layer or object, then cause."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.content.errors import ContentError


@contextmanager
def blame(place: str) -> Iterator[None]:
    """Put `place` in front of any ContentError raised inside."""
    try:
        yield
    except ContentError as error:
        raise ContentError(f"{place}: {error}") from error


@contextmanager
def library_errors() -> Iterator[None]:
    """pytiled-parser trusts its input, and fails on a damaged file with whatever Python raises."""
    advice = "open the file in Tiled and save it again"
    try:
        yield
    except KeyError as error:
        raise ContentError(f"{error} is missing; {advice}") from error
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError) as error:
        raise ContentError(f"is damaged ({error}); {advice}") from error
    except (RuntimeError, AssertionError, OSError) as error:
        raise ContentError(f"cannot be read ({error})") from error
