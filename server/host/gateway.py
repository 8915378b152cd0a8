"""One UDP port shared by every connection: routes packets to their links, and opens new ones."""

import secrets
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from game.content.measures import TICK_RATE, to_ticks
from game.net.link import ID_BYTES, Acceptor, Link, Opening, retry_packet, route
from game.net.udp import Address, Packet, Port
from server.host.addresses import host_of, household_of, is_loopback
from server.host.retry_tokens import RetryTokens
from server.match.allowance import Allowance, Allowances

MAX_NEWCOMERS = 300  # Enough for a full server to join at once.
MAX_HANDSHAKES_PER_TICK = 8  # Each costs most of a millisecond.
MAX_WAITING_PACKETS = 1024
MAX_RETRIES_PER_TICK = 128
UNPROVEN_HANDSHAKES = 20
HANDSHAKES_PER_ADDRESS = 400  # A LAN party that fills the server, with some second tries.


class Gateway:
    def __init__(self, port: Port, acceptor: Acceptor) -> None:
        self.links: dict[Link, Address] = {}  # With the address that each came from.
        self.dropped: Counter[str] = Counter()  # Packets, by cause.
        # Offered each packet that is for no connection; returns whether it was of use.
        self.answer_stray: Callable[[bytes, Address], bool] = lambda packet, address: False
        self._port = port
        self._acceptor = acceptor
        self._routes: dict[bytes, Link] = {}
        self._ids: dict[Link, set[bytes]] = {}
        self._newcomers: dict[Link, None] = {}  # Not yet admitted, oldest first.
        # Proven openings queue for a handshake. Dropped, a crowd would back off and return as one.
        self._waiting: deque[Packet] = deque(maxlen=MAX_WAITING_PACKETS)
        self._tokens = RetryTokens()
        # A sender's address may be forged, so only a proven one is charged for its handshakes.
        self._unproven = Allowance(UNPROVEN_HANDSHAKES, refill_per_tick=1 / TICK_RATE)
        self._proven = Allowances(HANDSHAKES_PER_ADDRESS, refill_per_tick=2 / TICK_RATE)
        self._handshakes_left = self._retries_left = 0

    def receive(self, now: float) -> None:
        self._handshakes_left, self._retries_left = MAX_HANDSHAKES_PER_TICK, MAX_RETRIES_PER_TICK
        for packet, address in chain(self._take_waiting(), self._port.receive()):
            connection_id, opening = route(packet)
            link = self._routes.get(connection_id)
            if link is None:
                if opening:
                    link = self._consider(packet, opening, address, now)
                elif not self.answer_stray(packet, address):
                    self.dropped["unroutable"] += 1
            if link is not None and not link.receive(packet, address, now):
                self.dropped["too_fast"] += 1

    def flush(self, now: float) -> None:
        outgoing = []
        for link in list(self.links):
            outgoing += link.packets_to_send(now)
            if link.finished:
                self._forget(link)
        # All together, since taking turns with the kernel leaves both of us with cold caches.
        for packet, address in outgoing:
            self._port.send(packet, address)

    def admit(self, link: Link) -> None:
        """Its player has a seat, so no crowd of newcomers may push it out."""
        self._newcomers.pop(link, None)

    def _take_waiting(self) -> Iterator[Packet]:
        while self._waiting and self._handshakes_left:
            yield self._waiting.popleft()

    def _consider(
        self, packet: bytes, opening: Opening, address: Address, now: float
    ) -> Link | None:
        tick = to_ticks(now)
        id_before_retry = self._tokens.redeem(opening.token, address, opening.first_id, now)
        if id_before_retry is None:
            if not (self._handshakes_left and self._unproven.spend(tick)):
                self._ask_for_proof(opening, address, now)
                return None
        elif not self._handshakes_left:
            self.dropped["busy"] += len(self._waiting) == MAX_WAITING_PACKETS
            self._waiting.append((packet, address))
            return None
        elif not self._may_shake_hands(host_of(address), tick):
            self.dropped["too_many_handshakes"] += 1
            return None
        self._handshakes_left -= 1
        link = self._acceptor.accept(opening.first_id, now, id_before_retry)
        self._add(link, opening.first_id, address)
        return link

    def _may_shake_hands(self, host: str, tick: int) -> bool:
        return is_loopback(host) or self._proven.of(household_of(host)).spend(tick)

    def _ask_for_proof(self, opening: Opening, address: Address, now: float) -> None:
        if not self._retries_left:
            self.dropped["busy"] += 1
            return
        self._retries_left -= 1
        self.dropped["unproven"] += 1
        next_id = secrets.token_bytes(ID_BYTES)
        token = self._tokens.issue(address, opening.first_id, next_id, now)
        self._port.send(retry_packet(opening, next_id, token), address)

    def _add(self, link: Link, first_id: bytes, address: Address) -> None:
        # The oldest makes way, since a real player is in within a second. Refusing the newest
        # would let abandoned handshakes keep everyone out.
        if len(self._newcomers) == MAX_NEWCOMERS:
            oldest = next(iter(self._newcomers))
            oldest.abandon("Too many others were waiting to join.")
            self._forget(oldest)
        self.links[link], self._ids[link], self._newcomers[link] = address, set(), None
        link.on_route = partial(self._reroute, link)
        for connection_id in (first_id, link.connection_id):
            self._reroute(link, connection_id, in_use=True)

    def _reroute(self, link: Link, connection_id: bytes, in_use: bool) -> None:
        if in_use:
            self._ids[link].add(connection_id)
            self._routes[connection_id] = link
        else:
            self._ids[link].discard(connection_id)
            self._routes.pop(connection_id, None)

    def _forget(self, link: Link) -> None:
        del self.links[link]
        self._newcomers.pop(link, None)
        for connection_id in self._ids.pop(link):
            self._routes.pop(connection_id, None)
        link.on_route = None
