"""The one error for a recording that cannot be played."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from game.content.errors import ContentError
from game.net.errors import PeerError


class ReplayError(Exception):
    """Its message is one sentence that names the file, fit to show to a player."""


class DamageError(Exception):
    """Raised by code that sees only bytes; `blaming` adds the file's name."""


class TooLargeError(Exception):
    """Likewise, for something past one of the format's limits."""


_DAMAGE = DamageError, PeerError, ContentError, zlib.error, msgspec.DecodeError, UnicodeError


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns whatever a bad file can cause into a ReplayError."""
    try:
        yield
    except OSError as error:
        raise ReplayError(f"{path.name} cannot be read: {error.strerror}.") from error
    except TooLargeError as error:
        raise ReplayError(f"{path.name} is too large to play.") from error
    except (*_DAMAGE, RecursionError) as error:
        raise ReplayError(f"{path.name} is damaged.") from error
