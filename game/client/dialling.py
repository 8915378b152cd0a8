"""Joins a server by name, over real sockets."""

import time

from game.client.connection import Connection
from game.client.errors import ConnectError, NoAnswerError
from game.client.known_servers import vet_server
from game.client.session import Session
from game.content.plain_text import plain_name
from game.net.messages import DEFAULT_PORT, MAX_PASSWORD_LENGTH, Hello
from game.net.udp import Address, UdpPort, format_address, resolve, split_address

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


class Dialler:
    """`connect` in steps, for a window that must stay alive. Only resolving the name blocks."""

    def __init__(self, address: str, name: str, password: str, trust: str | None = None) -> None:
        if len(password) > MAX_PASSWORD_LENGTH:
            raise ConnectError(f"The password is longer than {MAX_PASSWORD_LENGTH} characters.")
        try:
            host, port = split_address(address, DEFAULT_PORT)
            found = resolve(host, port)
        except ValueError as error:
            raise ConnectError(str(error)) from None
        except OSError:
            raise ConnectError(f"There is no host named {host!r}.") from None
        self._label = format_address((host.lower(), port))
        self._hello = Hello(plain_name(name), password)
        self._trust = trust
        self._untried = found * LEAST_ATTEMPTS if len(found) == 1 else found
        self._session: Session | None = None
        self._dialled_at = 0.0

    def poll(self) -> Session | None:
        while self._session is None:
            if not self._untried:
                raise NoAnswerError(f"No Arcfire server answered at {self._label}.")
            self._dial(self._untried.pop(0))
        session = self._session
        waited = time.perf_counter() - self._dialled_at
        try:
            session.poll()
        except NoAnswerError:
            self.cancel()
        if not session.connection.link.established and waited > ATTEMPT_SECONDS:
            self.cancel()
        elif waited > JOIN_SECONDS:
            self.cancel()
            raise ConnectError(f"The server at {self._label} never let us into its match.")
        return session if session.has_joined else None

    def cancel(self) -> None:
        if self._session:
            self._session.close()
            self._session = None

    def _dial(self, address: Address) -> None:
        try:
            port = UdpPort.towards(address)
        except OSError:
            return  # This kind of address does not work here; the next may.
        self._dialled_at = time.perf_counter()
        connection = Connection(port, address, self._hello, self._dialled_at, self._vet)
        self._session = Session(connection, time.perf_counter)

    def _vet(self, fingerprint: str) -> None:
        vet_server(self._label, fingerprint, bool(self._hello.password), self._trust)
