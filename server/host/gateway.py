"""One UDP port shared by every connection: routes packets to their links, and opens new ones."""

from collections import Counter
from collections.abc import Callable

from game.net.link import Acceptor, Link, route
from game.net.udp import Address, Port

MAX_HALF_OPEN = 300  # Enough for a full server to join at once.
MAX_HANDSHAKES_PER_TICK = 8  # Each costs most of a millisecond.


class Gateway:
    def __init__(self, port: Port, acceptor: Acceptor) -> None:
        self.links: dict[Link, Address] = {}  # With the address that each came from.
        self.dropped: Counter[str] = Counter()  # Packets, by cause.
        # Offered each packet that is for no connection; returns whether it was of use.
        self.answer_stray: Callable[[bytes, Address], bool] = lambda packet, address: False
        self._port = port
        self._acceptor = acceptor
        self._routes: dict[bytes, Link] = {}

    def receive(self, now: float) -> None:
        opened = 0
        for packet, address in self._port.receive():
            connection_id, may_open = route(packet)
            link = self._routes.get(connection_id)
            if link is None:
                if not may_open:
                    if not self.answer_stray(packet, address):
                        self.dropped["unroutable"] += 1
                    continue
                if opened == MAX_HANDSHAKES_PER_TICK or self._half_open() >= MAX_HALF_OPEN:
                    self.dropped["busy"] += 1
                    continue
                opened += 1
                link = self._open(connection_id, address, now)
            link.receive(packet, address, now)

    def flush(self, now: float) -> None:
        send = self._port.send
        for link in list(self.links):
            for packet, address in link.packets_to_send(now):
                send(packet, address)
            if link.finished:
                del self.links[link]
                self._routes = {key: to for key, to in self._routes.items() if to is not link}

    def _half_open(self) -> int:
        return sum(not link.established for link in self.links)

    def _open(self, first_id: bytes, address: Address, now: float) -> Link:
        link = self._acceptor.accept(first_id, now)

        def update_route(connection_id: bytes, in_use: bool) -> None:
            if in_use:
                self._routes[connection_id] = link
            else:
                self._routes.pop(connection_id, None)

        link.on_route = update_route
        self._routes[first_id] = self._routes[link.connection_id] = link
        self.links[link] = address
        return link
