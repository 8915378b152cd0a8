"""Remembers each server's fingerprint, so that a password never goes to an impostor."""

import logging

import msgspec

from game.client.errors import ConnectError
from game.storage import home, write_atomically

log = logging.getLogger(__name__)


class ChangedFingerprintError(ConnectError):
    def __init__(self, address: str, fingerprint: str) -> None:
        super().__init__(
            f"The server at {address} has a new fingerprint, so the password was not sent; "
            f"if its operator confirms it, join with --trust {fingerprint}."
        )
        self.fingerprint = fingerprint


def vet_server(address: str, fingerprint: str, has_password: bool, trusted: str | None) -> None:
    """The first fingerprint seen at an address is believed; a new one, only if `trusted`."""
    path = home() / "known_servers.json"
    try:
        known = msgspec.json.decode(path.read_bytes(), type=dict[str, str])
    except (FileNotFoundError, NotADirectoryError):
        known = {}
    except (OSError, msgspec.DecodeError) as error:
        if has_password:
            raise ConnectError(f"{path} cannot be read ({error}); mend or delete it.") from None
        return

    if known.get(address) == fingerprint:
        return
    if address in known and trusted != fingerprint:
        if has_password:
            raise ChangedFingerprintError(address, fingerprint)
        return  # Nothing is at stake now; the old one is kept for a day when something is.
    known[address] = fingerprint
    try:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(known)))
    except OSError as error:
        log.warning("%s was not saved: %s", path, error.strerror)
