"""A password goes only to the server that was at that address before."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from game.client import ConnectError, Session
from game.client.dialling import Dialler, HostKeys
from game.client.known_servers import ChangedFingerprintError, vet_server
from game.client.token import token_for
from game.net.messages import Hello
from game.net.udp import UdpPort, format_address
from server.host.door import Door
from server.host.identity import acceptor_for, new_identity
from server.host.peer import Peer
from server.host.room import Room
from server.host.server import Server
from server.host.settings import Settings
from tools.testbed import stock_content


class Site:
    """One loopback port, behind which the server can be swapped. Its clock is the test's own."""

    def __init__(self, port: UdpPort) -> None:
        self.port = port
        self.address = format_address(port.address)
        self.hellos: list[Hello] = []
        self.replace_server()

    def replace_server(self) -> None:
        acceptor = acceptor_for(new_identity())
        self.fingerprint = acceptor.fingerprint
        room = Room(stock_content("crucible"), Settings(warmup_seconds=0), seed=0)
        self.server = Server(self.port, acceptor, room)

    def greet(self, password: str, **options: object) -> Hello:
        """Dials until the server has heard a Hello."""
        dialler, heard = Dialler(self.address, "Ada", password, **options), len(self.hellos)
        try:
            for _ in range(2000):
                self._poll(dialler)
                if len(self.hellos) > heard:
                    return self.hellos[-1]
        finally:
            dialler.cancel()
        raise TimeoutError("no Hello came")

    def _poll(self, dialler: Dialler) -> Session | None:
        self.port.wait(0.001)
        self.server.tick(self.server.room.tick / 60)
        return dialler.poll()


@pytest.fixture
def site(monkeypatch: pytest.MonkeyPatch) -> Iterator[Site]:
    def listen_in(door: Door, peer: Peer, hello: Hello) -> None:
        site.hellos.append(hello)

    monkeypatch.setattr(Door, "greet", listen_in)
    with closing(UdpPort.listen("127.0.0.1", 0)) as port:
        site = Site(port)
        yield site


def test_a_changed_fingerprint_gets_no_password_until_the_player_agrees(site: Site) -> None:
    assert site.greet("secret").password == "secret"
    site.replace_server()
    for trust in (None, "0" * 32):
        with pytest.raises(ChangedFingerprintError) as raised:
            site.greet("secret", trust=trust)
        assert raised.value.fingerprint == site.fingerprint
    assert len(site.hellos) == 1
    assert site.greet("secret", trust=site.fingerprint).password == "secret"
    assert site.greet("secret").password == "secret"


def test_a_visit_without_a_password_does_not_make_an_impostor_trusted(site: Site) -> None:
    first = site.greet("secret")
    site.replace_server()
    assert site.greet("").token != first.token
    with pytest.raises(ChangedFingerprintError):
        site.greet("secret")


def test_the_hosts_secret_goes_only_to_the_server_that_it_started(site: Site) -> None:
    keys = HostKeys(site.fingerprint, "admin")
    assert site.greet("", host_keys=keys).admin_secret == "admin"
    site.replace_server()
    assert site.greet("", host_keys=keys).admin_secret == ""


@pytest.mark.parametrize("password", ["x" * 129, "\udcff"])
def test_a_password_that_cannot_be_sent_is_explained(site: Site, password: str) -> None:
    with pytest.raises(ConnectError, match="password"):
        site.greet(password)


@pytest.mark.parametrize("damaged", [b"{", b"[]", b'{"a": "\xff"}', b"[" * 100_000])
def test_a_damaged_list_of_servers_withholds_the_password_and_is_left_alone(
    home: Path, damaged: bytes
) -> None:
    home.mkdir()
    (path := home / "known_servers.json").write_bytes(damaged)
    vet_server("a:1", "f", has_password=False, trusted=None)
    with pytest.raises(ConnectError, match="cannot be read"):
        vet_server("a:1", "f", has_password=True, trusted=None)
    assert path.read_bytes() == damaged


def test_a_token_is_the_same_for_one_server_and_differs_between_servers() -> None:
    assert token_for("one") == token_for("one") != token_for("other")


def test_an_emptied_key_file_does_not_give_a_token_that_anyone_could_work_out(home: Path) -> None:
    home.mkdir()
    (home / "player_key").touch()
    token_for("one")
    assert len((home / "player_key").read_bytes()) == 32
