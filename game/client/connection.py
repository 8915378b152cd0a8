"""The client's end of the link: the handshake, the greeting, and messages in and out."""

from collections.abc import Callable

from game.client.errors import ConnectError, NoAnswerError
from game.content.plain_text import plain_line
from game.net.codec import StreamDecoder, encode
from game.net.errors import PeerError
from game.net.link import Link
from game.net.messages import PROTOCOL_VERSION, Commands, Hello, News, Request, Snapshot, Version
from game.net.pieces import Assembler
from game.net.udp import Address, Port, format_address

MAX_NEWS_BYTES = 1_000_000
# However much a server sends, one frame reads this much: the rest of the stream waits, and older
# datagrams are dropped, since the newest snapshot repeats all that they had.
STREAM_BYTES_PER_FRAME = 16_000
DATAGRAMS_PER_FRAME = 64

LOST_AFTER_SECONDS = 4.5  # Longer than an outage that the link rides out by itself.

# Given the server's fingerprint, makes the Hello, or raises ConnectError to send none.
Greeter = Callable[[str], Hello]


class Connection:
    def __init__(self, port: Port, address: Address, hello: Hello | Greeter, now: float) -> None:
        self.address = address
        self.link = Link.dial(address, now)
        self.bytes_received = 0
        self.bytes_sent = 0
        self.malformed_datagrams = 0
        self._port = port
        self._hello: Hello | Greeter | None = hello
        self._news = StreamDecoder[News](News, MAX_NEWS_BYTES)
        self._assembler = Assembler()

    def receive(self, now: float) -> tuple[list[News], list[Snapshot]]:
        """Raises ConnectError once the link has ended, and PeerError for a broken server."""
        link = self.link
        for packet, _ in self._port.receive():
            self.bytes_received += len(packet)
            link.receive(packet, self.address, now)
        if not link.established:
            if link.ended is None:
                return [], []
            raise NoAnswerError(f"No Arcfire server answered at {format_address(self.address)}.")
        if now - link.heard_at > LOST_AFTER_SECONDS:
            raise NoAnswerError("The connection to the server was lost.")
        if link.ended is not None:
            raise ConnectError(plain_line(link.ended)[:300])
        if self._hello:
            self._greet(self._hello)
        return self._take_news(), self._take_snapshots()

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

    def _take_news(self) -> list[News]:
        stream = self.link.stream
        if not stream:
            return []
        if len(stream) > 2 * MAX_NEWS_BYTES:
            raise PeerError("it sends more than can be read")
        data = bytes(stream[:STREAM_BYTES_PER_FRAME])
        del stream[:STREAM_BYTES_PER_FRAME]
        return list(self._news.feed(data))

    def _take_snapshots(self) -> list[Snapshot]:
        datagrams, self.link.datagrams = self.link.datagrams, []
        snapshots = []
        for datagram in datagrams[-DATAGRAMS_PER_FRAME:]:
            try:
                if snapshot := self._assembler.add(datagram):
                    snapshots.append(snapshot)
            except PeerError:
                self.malformed_datagrams += 1
        return snapshots
