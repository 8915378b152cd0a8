"""The token by which a server knows this player again, to give back their team and score."""

import contextlib
import hmac
import logging
import secrets
from functools import cache
from pathlib import Path

from game.storage import home, write_atomically

_KEY_BYTES = 32

log = logging.getLogger(__name__)


def token_for(fingerprint: str) -> bytes:
    """Different for each server, so that none can pass as the player on another."""
    return hmac.digest(_player_key(home() / "player_key"), fingerprint.encode(), "sha256")[:16]


@cache
def _player_key(path: Path) -> bytes:
    with contextlib.suppress(OSError):
        if len(key := path.read_bytes()) >= _KEY_BYTES:  # Anyone could work from an empty one.
            return key
    key = secrets.token_bytes(_KEY_BYTES)
    try:
        write_atomically(path, key)
    except OSError as error:
        log.warning("%s was not saved: %s", path, error.strerror)
    return key
