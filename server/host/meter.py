"""Counts what passes through the server's port."""

from game.net.udp import Address, Packet, Port


class MeteredPort:
    def __init__(self, port: Port) -> None:
        self.bytes_sent = 0
        self.bytes_received = 0
        self._port = port

    def send(self, packet: bytes, address: Address) -> None:
        self.bytes_sent += len(packet)
        self._port.send(packet, address)

    def receive(self) -> list[Packet]:
        packets = self._port.receive()
        self.bytes_received += sum(len(data) for data, _ in packets)
        return packets

    def close(self) -> None:
        self._port.close()
