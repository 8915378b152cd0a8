"""Two links joined by hand, so that a test can lose, hold or forge what passes between them."""

from functools import cache

from qh3.quic.connection import QuicConnection

from game.net.link import Acceptor, Link, route
from server.host.identity import acceptor_for, new_identity

SERVER, CLIENT = ("127.0.0.1", 1), ("127.0.0.1", 2)
STEP_SECONDS = 0.05


@cache
def acceptor() -> Acceptor:
    return acceptor_for(new_identity())


def quic_of(link: Link) -> QuicConnection:
    """The library underneath, for doing what a Link never would."""
    return link._quic


class Wire:
    def __init__(self, shake_hands: bool = True) -> None:
        self.now = 0.0
        self.client = Link.dial(SERVER, self.now)
        self.openings = [packet for packet, _ in self.client.packets_to_send(self.now)]
        self.server = acceptor().accept(route(self.openings[0])[0], self.now)
        if shake_hands:
            for packet in self.openings:
                self.server.receive(packet, CLIENT, self.now)
            self.run(0.5)
            assert self.client.established and self.server.established

    def run(self, seconds: float, up: bool = True, down: bool = True) -> None:
        for _ in range(round(seconds / STEP_SECONDS)):
            self.now += STEP_SECONDS
            for packet, _ in self.client.packets_to_send(self.now):
                if up:
                    self.server.receive(packet, CLIENT, self.now)
            for packet, _ in self.server.packets_to_send(self.now):
                if down:
                    self.client.receive(packet, SERVER, self.now)
