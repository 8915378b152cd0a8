"""The server's view of one connected client."""

from collections import Counter
from collections.abc import Iterator

from game.content.measures import TICK_RATE
from game.net.codec import Decoder, StreamDecoder, encode
from game.net.errors import PeerError
from game.net.link import Link
from game.net.messages import Chat, Commands, News, Request
from game.net.udp import Address
from server.host.addresses import host_of
from server.host.inbox import Inbox
from server.match.allowance import Allowance
from server.match.roster import Player
from server.match.viewer import Viewer

MAX_REQUEST_BYTES = 2000
MAX_PACKETS_PER_TICK = 8
HELLO_TICKS = 5 * TICK_RATE

_decode_commands = Decoder[Commands](Commands)


class Peer:
    def __init__(self, link: Link, address: Address, tick: int) -> None:
        self.link = link
        self.host = host_of(address)
        self.hello_deadline_tick = tick + HELLO_TICKS
        self.version_agreed = False
        self.player: Player | None = None
        self.token = ""  # A hash of the client's.
        self.run = b""
        self.is_admin = False
        self.viewer: Viewer | None = None
        self.invitations = 0
        self.inbox = Inbox()
        self.heard_tick = tick  # When commands last came.
        self.snapshot_ack = 0
        self.first_snapshot_tick: int | None = None  # Of this invitation.
        self.stream_clear_tick = 0  # When the stream last had no backlog.
        self.chat_allowance = Allowance(burst=8, refill_per_tick=0.5 / TICK_RATE)
        self.team_allowance = Allowance(burst=3, refill_per_tick=0.1 / TICK_RATE)
        self._request_allowance = Allowance(burst=100, refill_per_tick=20 / TICK_RATE)
        self._requests = StreamDecoder[Request](Request, MAX_REQUEST_BYTES)

    def send(self, *news: News) -> None:
        self.link.send_reliably(b"".join(map(encode, news)))

    def tell(self, key: str, *arguments: str) -> None:
        """A chat line that only this player sees."""
        self.send(Chat(key, arguments))

    def take_requests(self, tick: int) -> Iterator[Request]:
        data = bytes(self.link.stream)
        self.link.stream.clear()
        for request in self._requests.feed(data):
            if not self._request_allowance.spend(tick):
                raise PeerError("it sent too many messages")
            yield request

    def refund_request(self) -> None:
        self._request_allowance.refund()

    def take_commands(self, dropped: Counter[str]) -> list[Commands]:
        datagrams, self.link.datagrams = self.link.datagrams, []
        if len(datagrams) > MAX_PACKETS_PER_TICK:  # The newest repeat all that still matters.
            dropped["too_fast"] += len(datagrams) - MAX_PACKETS_PER_TICK
            del datagrams[:-MAX_PACKETS_PER_TICK]
        packets = []
        for datagram in datagrams:
            try:
                packets.append(_decode_commands(datagram))
            except PeerError:
                dropped["malformed"] += 1
        return packets
