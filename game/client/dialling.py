"""Joins a server by name, over real sockets."""

import contextlib
import secrets
import time
from typing import NamedTuple

from msgspec.structs import replace

from game.client.connection import Connection
from game.client.errors import ConnectError, NoAnswerError
from game.client.known_servers import vet_server
from game.client.session import Session
from game.client.token import token_for
from game.content.plain_text import plain_name
from game.net.messages import DEFAULT_PORT, MAX_PASSWORD_LENGTH, Hello
from game.net.udp import Address, UdpPort, look_up

ATTEMPT_SECONDS = 2.5  # For each address in turn; a fresh handshake often beats waiting.
LEAST_ATTEMPTS = 2
JOIN_SECONDS = 30


def connect(
    address: str, name: str = "Player", password: str = "", trust: str | None = None
) -> Session:
    """Returns once the player is in the match, or raises ConnectError.

    `trust` is a changed fingerprint that the player has agreed to.
    """
    dialler = Dialler(address, name, password, trust)
    try:
        while not (session := dialler.poll()):
            time.sleep(0.004)
    except BaseException:
        dialler.cancel()
        raise
    return session


class HostKeys(NamedTuple):
    """What the host of a listen server knows of it without asking the network."""

    fingerprint: str
    admin_secret: str


class Dialler:
    """`connect` in steps, for a window that must stay alive. Only resolving the name blocks."""

    def __init__(
        self,
        address: str,
        name: str,
        password: str,
        trust: str | None = None,
        host_keys: HostKeys | None = None,
    ) -> None:
        if len(password) > MAX_PASSWORD_LENGTH:
            raise ConnectError(f"The password is longer than {MAX_PASSWORD_LENGTH} characters.")
        if password.encode(errors="ignore").decode() != password:
            raise ConnectError("The password has bytes in it that are not text.")
        try:
            self._label, found = look_up(address, DEFAULT_PORT)
        except ValueError as error:
            raise ConnectError(str(error)) from None
        self._hello = Hello(plain_name(name), password, run=secrets.token_bytes(8))
        self._trust = trust
        self._host_keys = host_keys
        self._untried = found * LEAST_ATTEMPTS if len(found) == 1 else found
        self._session: Session | None = None
        self._dialled_at = 0.0

    def poll(self) -> Session | None:
        while self._session is None:
            if not self._untried:
                raise NoAnswerError(f"No Arcfire server answered at {self._label}.")
            with contextlib.suppress(OSError):  # No IPv6 here, say; the next address may do.
                self._dial(self._untried.pop(0))
        session = self._session
        waited = time.perf_counter() - self._dialled_at
        try:
            session.poll()
        except NoAnswerError:
            self.cancel()
        # A handshake that is under way is left to its own, longer limit.
        if not session.connection.bytes_received and waited > ATTEMPT_SECONDS:
            self.cancel()
        elif waited > JOIN_SECONDS:
            self.cancel()
            raise ConnectError(f"The server at {self._label} never let us into its match.")
        return session if session.has_joined else None

    def cancel(self) -> None:
        if self._session:
            self._session.close()
            self._session = None

    @property
    def is_answered(self) -> bool:
        return self._session is not None and self._session.connection.link.established

    def _dial(self, address: Address) -> None:
        def open_connection() -> Connection:
            return Connection(UdpPort.towards(address), address, self._greet, time.perf_counter())

        self._dialled_at = time.perf_counter()
        self._session = Session(open_connection(), time.perf_counter, redial=open_connection)

    def _greet(self, fingerprint: str) -> Hello:
        hello = replace(self._hello, token=token_for(fingerprint))
        if self._host_keys and self._host_keys.fingerprint == fingerprint:
            return replace(hello, admin_secret=self._host_keys.admin_secret)
        vet_server(self._label, fingerprint, bool(hello.password), self._trust)
        return hello
