"""The client's end of the link: the handshake, the greeting, and messages in and out."""

from collections.abc import Callable

from game.client.errors import ConnectError, NoAnswerError
from game.content.plain_text import plain_line
from game.net.codec import StreamDecoder, encode
from game.net.link import Link
from game.net.messages import PROTOCOL_VERSION, Commands, Hello, News, Request, Snapshot, Version
from game.net.pieces import Assembler
from game.net.udp import Address, Port, format_address

MAX_NEWS_BYTES = 1_000_000

LOST_AFTER_SECONDS = 4.5  # Longer than an outage that the link rides out by itself.

# Given the server's fingerprint, makes the Hello, or raises ConnectError to send none.
Greeter = Callable[[str], Hello]


class Connection:
    def __init__(self, port: Port, address: Address, hello: Hello | Greeter, now: float) -> None:
        self.address = address
        self.link = Link.dial(address, now)
        self.bytes_received = 0
        self.bytes_sent = 0
        self._port = port
        self._hello: Hello | Greeter | None = hello
        self._heard_at = now
        self._news = StreamDecoder[News](News, MAX_NEWS_BYTES)
        self._assembler = Assembler()

    def receive(self, now: float) -> tuple[list[News], list[Snapshot]]:
        """Raises ConnectError once the link has ended, and PeerError for a broken server."""
        link = self.link
        for packet, _ in self._port.receive():
            self.bytes_received += len(packet)
            link.receive(packet, self.address, now)
        if link.datagrams or link.stream or not link.established:
            self._heard_at = now
        if link.established and link.ended is None and now - self._heard_at > LOST_AFTER_SECONDS:
            raise NoAnswerError("The connection to the server was lost.")
        if link.ended is not None:
            if not link.established:
                raise NoAnswerError(
                    f"No Arcfire server answered at {format_address(self.address)}."
                )
            raise ConnectError(plain_line(link.ended)[:300])
        if link.established and self._hello:
            self._greet(self._hello)

        news = list(self._news.feed(bytes(link.stream))) if link.stream else []
        snapshots = [whole for part in link.datagrams if (whole := self._assembler.add(part))]
        link.stream.clear()
        link.datagrams.clear()
        return news, snapshots

    def request(self, message: Request) -> None:
        self.link.send_reliably(encode(message))

    def send_commands(self, packet: Commands) -> None:
        self.link.send_datagram(encode(packet))

    def flush(self, now: float) -> None:
        for packet, address in self.link.packets_to_send(now):
            self.bytes_sent += len(packet)
            self._port.send(packet, address)

    def close(self, reason: str, now: float) -> None:
        self.link.close(reason)
        self.flush(now)
        self._port.close()

    def _greet(self, hello: Hello | Greeter) -> None:
        if not isinstance(hello, Hello):
            hello = hello(self.link.peer_fingerprint)
        self._hello = None
        self.request(Version(PROTOCOL_VERSION))
        self.request(hello)
