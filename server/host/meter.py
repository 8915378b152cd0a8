"""Counts what passes through the server's port."""

from collections.abc import Iterator

from game.net.udp import Address, Port


class MeteredPort:
    def __init__(self, port: Port) -> None:
        self.bytes_sent = 0
        self.bytes_received = 0
        self._port = port

    def send(self, packet: bytes, address: Address) -> None:
        self.bytes_sent += len(packet)
        self._port.send(packet, address)

    def receive(self) -> Iterator[tuple[bytes, Address]]:
        for received in self._port.receive():
            self.bytes_received += len(received[0])
            yield received

    def close(self) -> None:
        self._port.close()
