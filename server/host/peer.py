"""The server's view of one connected client."""

from collections.abc import Iterator

from game.content.measures import TICK_RATE
from game.net.codec import Decoder, StreamDecoder, encode
from game.net.errors import PeerError
from game.net.link import Link
from game.net.messages import Commands, News, Request
from server.host.inbox import Inbox
from server.match.allowance import Allowance
from server.match.audience import Viewer
from server.match.roster import Player

MAX_REQUEST_BYTES = 2000
HELLO_TICKS = 5 * TICK_RATE

_decode_commands = Decoder[Commands](Commands)


class Peer:
    def __init__(self, link: Link, address: str, tick: int) -> None:
        self.link = link
        self.address = address
        self.hello_deadline_tick = tick + HELLO_TICKS
        self.version_agreed = False
        self.player: Player | None = None
        self.viewer: Viewer | None = None
        self.inbox = Inbox()
        self.chat_allowance = Allowance(burst=6, refill_per_tick=0.5 / TICK_RATE)
        self._request_allowance = Allowance(burst=100, refill_per_tick=20 / TICK_RATE)
        self._requests = StreamDecoder[Request](Request, MAX_REQUEST_BYTES)

    def send(self, message: News) -> None:
        self.link.send_reliably(encode(message))

    def take_requests(self, tick: int) -> Iterator[Request]:
        data = bytes(self.link.stream)
        self.link.stream.clear()
        for request in self._requests.feed(data):
            if not self._request_allowance.spend(tick):
                raise PeerError("it sent too many messages")
            yield request

    def take_commands(self) -> list[Commands]:
        datagrams, self.link.datagrams = self.link.datagrams, []
        return [_decode_commands(datagram) for datagram in datagrams]
