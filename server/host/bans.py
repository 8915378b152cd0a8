"""The ban list, kept in a JSON file that an operator can read and edit."""

import logging
import math
import time
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from game.content.errors import ContentError
from game.storage import write_atomically

FORMAT = 1

log = logging.getLogger(__name__)


class Ban(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    token: str = ""  # The hash of the player's token.
    address: str = ""
    until: float | None = None  # Unix time; None for good.

    def explanation(self) -> str:
        if self.until is None:
            return "You are banned from this server."
        minutes = max(1, math.ceil((self.until - time.time()) / 60))
        return f"You are banned from this server for {minutes} more min."


class _Header(Struct):
    format: int


class _File(_Header, forbid_unknown_fields=True):
    bans: list[Ban]


class Bans:
    """With no path, the list lasts only for this run. Servers that share a file share its bans."""

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self._path = path
        self._unsaved = False
        self._bans = self._read()

    def current(self) -> list[Ban]:
        if self._path and not self._unsaved:
            try:
                self._bans = self._read()
            except ContentError as error:
                log.warning("%s; the bans last read still hold", error)
        return [ban for ban in self._bans if ban.until is None or ban.until > self.clock()]

    def find(self, token: str, address: str) -> Ban | None:
        matching = (ban for ban in self.current() if token == ban.token or address == ban.address)
        return next(matching, None)

    def add(self, ban: Ban) -> None:
        self._write([*self.current(), ban])

    def remove(self, name_or_address: str) -> int:
        """Returns how many were lifted."""
        wanted, bans = name_or_address.casefold(), self.current()
        kept = [ban for ban in bans if wanted not in (ban.name.casefold(), ban.address)]
        if len(kept) < len(bans):
            self._write(kept)
        return len(bans) - len(kept)

    def _read(self) -> list[Ban]:
        if self._path is None:
            return []
        try:
            text = self._path.read_text(encoding="utf-8-sig")
            if msgspec.json.decode(text, type=_Header).format != FORMAT:
                raise ContentError(f"{self._path} was written by a newer version of Arcfire")
            return msgspec.json.decode(text, type=_File).bans
        except (FileNotFoundError, NotADirectoryError):
            return []
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise ContentError(f"{self._path} cannot be read as a ban list ({error})") from None

    def _write(self, bans: list[Ban]) -> None:
        self._bans = bans
        if self._path is None:
            return
        try:
            self._read()  # A file that someone is half-way through editing is not overwritten.
            data = msgspec.json.format(msgspec.json.encode(_File(FORMAT, bans)))
            write_atomically(self._path, data + b"\n")
            self._unsaved = False
        except (OSError, ContentError) as error:
            self._unsaved = True
            log.warning("The ban list was not saved, and holds only for this run: %s", error)
