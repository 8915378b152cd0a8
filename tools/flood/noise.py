"""Junk datagrams, and handshakes that are left half-way."""

import time
from collections import Counter
from contextlib import ExitStack, closing
from random import Random

from game.net import discovery
from game.net.link import Link
from game.net.udp import UdpPort
from tools.bench.processes import LOOPBACK
from tools.fuzz.damage import damage

JUNK_PER_SECOND = 5000
HANDSHAKES_PER_SECOND = 200

_SOCKETS = 50
_RETRY_BITS = 0xF0


class Noise:
    """Its handshakes answer a Retry, so that each costs the server a signature and a place."""

    def __init__(self, port_number: int, ports: list[UdpPort]) -> None:
        self.sent: Counter[str] = Counter()
        self._server = LOOPBACK, port_number
        self._ports = ports
        self._awaiting_retry: dict[UdpPort, Link] = {}
        self._random = Random(0)
        self._opening = Link.dial(self._server, 0).packets_to_send(0)[0][0]

    def catch_up(self, seconds: float) -> None:
        while self.sent["junk"] < seconds * JUNK_PER_SECOND:
            self._ports[0].send(self._junk(), self._server)
            self.sent["junk"] += 1
        while self.sent["handshakes"] < seconds * HANDSHAKES_PER_SECOND:
            port = self._ports[1 + self.sent["handshakes"] % (len(self._ports) - 1)]
            self._awaiting_retry[port] = Link.dial(self._server, 0)
            self._send(self._awaiting_retry[port], port)
            self.sent["handshakes"] += 1
        for port in list(self._awaiting_retry):
            self._answer_retry(port)

    def _answer_retry(self, port: UdpPort) -> None:
        if retries := [each for each, _ in port.receive() if each[0] & _RETRY_BITS == _RETRY_BITS]:
            link = self._awaiting_retry.pop(port)
            for packet in retries:
                link.receive(packet, self._server, 0)
            self.sent["retries answered"] += self._send(link, port)

    def _send(self, link: Link, port: UdpPort) -> bool:
        packets = link.packets_to_send(0)
        for packet, _ in packets:
            port.send(packet, self._server)
        return bool(packets)

    def _junk(self) -> bytes:
        random = self._random
        match random.randrange(10):
            case 0:  # It looks like a new connection, but will not decrypt.
                return self._opening[:6] + random.randbytes(8) + self._opening[14:]
            case 1:
                return damage(self._opening[:6] + random.randbytes(60), random)
            case 2:
                return discovery.question(random.randbytes(8))
            case _:
                return random.randbytes(random.randrange(1400))


def make_noise(port_number: int, seconds: float) -> Counter[str]:
    with ExitStack() as stack:
        ports = [UdpPort.listen(LOOPBACK, 0) for _ in range(_SOCKETS)]
        for port in ports:
            stack.enter_context(closing(port))
        noise, began = Noise(port_number, ports), time.perf_counter()
        while (elapsed := time.perf_counter() - began) < seconds:
            noise.catch_up(elapsed)
            time.sleep(0.004)
        return noise.sent
