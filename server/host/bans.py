"""The ban list, kept in a JSON file that an operator can read and edit."""

import logging
import math
import time
from collections.abc import Callable
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.content.errors import ContentError
from game.content.plain_text import plain_line
from game.storage import write_atomically

FORMAT = 1

log = logging.getLogger(__name__)


class Ban(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""  # Only a label: anyone can take any name.
    token: Annotated[str, Meta(pattern=r"^[0-9a-f]*\Z")] = ""  # The hash of the player's token.
    address: str = ""  # One address, or a network such as 203.0.113.0/24.
    until: float | None = None  # Unix time; None for good.

    def __post_init__(self) -> None:
        if self.address:
            ip_network(self.address, strict=False)  # Raises ValueError, naming the address.
        elif not self.token:
            raise ValueError("a ban needs a token or an address")

    def covers(self, token: str, address: str) -> bool:
        if self.token and token == self.token:
            return True
        return bool(self.address) and ip_address(address) in ip_network(self.address, strict=False)

    def minutes_left(self, now: float) -> int | None:
        return None if self.until is None else max(1, math.ceil((self.until - now) / 60))

    def explanation(self, now: float) -> str:
        minutes = self.minutes_left(now)
        return f"You are banned from this server{f' for {minutes} more min' if minutes else ''}."


class _Header(Struct):
    format: int


class _File(_Header, forbid_unknown_fields=True):
    bans: list[Ban]


class Bans:
    """With no path, the list lasts only for this run. Servers that share a file share its bans."""

    def __init__(self, path: Path | None = None, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self._path = path
        self._stored = self._read()
        # Changes that could not be saved stay apart, so that they undo nobody's edit of the file.
        self._added: list[Ban] = []
        self._lifted: set[Ban] = set()

    @property
    def has_unsaved_changes(self) -> bool:
        return self._path is not None and bool(self._added or self._lifted)

    def current(self) -> list[Ban]:
        try:
            self._stored = self._read()
        except ContentError as error:
            log.warning("%s; the bans last read still hold", error)
        return self._in_force()

    def find(self, token: str, address: str) -> Ban | None:
        return next((ban for ban in self.current() if ban.covers(token, address)), None)

    def add(self, ban: Ban) -> None:
        self._lifted.discard(ban)
        self._added.append(ban)
        self._save()

    def remove(self, name_or_address: str) -> int:
        """Returns how many were lifted."""
        wanted = name_or_address.casefold()
        lifted = {
            ban
            for ban in self.current()
            if wanted in (plain_line(ban.name).casefold(), ban.address.casefold())
        }
        if lifted:
            self._lifted |= lifted
            self._save()
        return len(lifted)

    def _in_force(self) -> list[Ban]:
        return [
            ban
            for ban in dict.fromkeys([*self._stored, *self._added])
            if ban not in self._lifted and (ban.until is None or ban.until > self.clock())
        ]

    def _read(self) -> list[Ban]:
        if self._path is None:
            return []
        try:
            text = self._path.read_text(encoding="utf-8-sig")
            if msgspec.json.decode(text, type=_Header).format > FORMAT:
                raise ContentError(f"{self._path} was written by a newer version of Arcfire")
            return msgspec.json.decode(text, type=_File).bans
        except (FileNotFoundError, NotADirectoryError):
            return []
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise ContentError(f"{self._path} cannot be read as a ban list ({error})") from None

    def _save(self) -> None:
        if self._path is None:
            return
        try:
            self._stored = self._read()  # A file that is half edited is not overwritten.
            bans = self._in_force()
            data = msgspec.json.format(msgspec.json.encode(_File(FORMAT, bans)))
            write_atomically(self._path, data + b"\n")
        except (OSError, ContentError) as error:
            log.warning("The ban list was not saved, so the change ends with this run: %s", error)
        else:
            self._stored, self._added, self._lifted = bans, [], set()
