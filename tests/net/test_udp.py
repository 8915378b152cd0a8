"""The socket, and the addresses that people type."""

import socket
from contextlib import closing

import pytest

from game.net.udp import UdpPort, format_address, split_address


class ScriptedSocket(socket.socket):
    """Never bound: it only plays back what it is given, and then a flood or nothing."""

    def __init__(self, script: list[object], then: object) -> None:
        super().__init__(socket.AF_INET, socket.SOCK_DGRAM)
        self.script, self.then = script, then

    def recvfrom(self, *_: object) -> object:
        result = self.script.pop(0) if self.script else self.then
        if isinstance(result, OSError):
            raise result
        return result


PACKET = b"hello", ("127.0.0.1", 1)


def test_a_peer_that_has_gone_does_not_stop_the_reading() -> None:
    script = [ConnectionResetError(), PACKET]
    with closing(UdpPort(ScriptedSocket(script, then=BlockingIOError()))) as port:
        assert list(port.receive()) == [PACKET]


def test_an_endless_flood_does_not_keep_the_reader_from_its_tick() -> None:
    with closing(UdpPort(ScriptedSocket([], then=PACKET))) as port:
        assert 1000 < len(list(port.receive())) < 10_000


@pytest.mark.parametrize("address", [("127.0.0.1", 5), ("::1", 65535), ("localhost", 1)])
def test_an_address_reads_back_as_it_is_written(address: tuple[str, int]) -> None:
    assert split_address(format_address(address), 9) == address
    assert split_address(address[0], 9) == (address[0], 9)


@pytest.mark.parametrize("text", ["", ":1", "a:", "a:0", "a:65536", "a:-1", "a:²", "[::1]:x"])
def test_a_mistyped_address_is_explained(text: str) -> None:
    with pytest.raises(ValueError, match="HOST:PORT"):
        split_address(text, 9)
