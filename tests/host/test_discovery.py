"""Asking servers how they are. Nothing here leaves memory or loopback."""

import contextlib
from collections.abc import Iterator
from types import SimpleNamespace

import ifaddr
import pytest
from msgspec.structs import asdict, replace

from game.client.lan import LOOPBACK, MOST_SERVERS, FoundServer, LanSearch, lan_addresses
from game.content.bundle import Content
from game.net.discovery import ServerInfo, answer, new_nonce, question, read_answer
from game.net.messages import PROTOCOL_VERSION
from game.net.udp import UdpPort, format_address
from server.host.enquiries import ANSWERS_IN_ALL, ANSWERS_PER_ADDRESS, Enquiries
from server.host.settings import Settings
from tests.support.chatting import live_at
from tests.support.processes import wait_until
from tools.testbed import Bed, arena_from_sketch, stock_tables

QUESTION = question(new_nonce())
INFO = ServerInfo(PROTOCOL_VERSION, "run", "Name", "Map", "tdm", "play", (0, 0), 1, 2, 16, False)


def answering_bed(title: str = "Yard", **keys: object) -> Bed:
    arena = arena_from_sketch("1....2", title=title)
    bed = Bed(Content(stock_tables(), arena), Settings(**keys))
    gateway = bed.server.gateway
    enquiries = Enquiries(bed.port, gateway, bed.room, lambda: bed.network.now)
    gateway.answer_stray = enquiries.answer_stray
    return bed


def ask(bed: Bed, packets: list[bytes], host: str = "203.0.113.7") -> list[bytes]:
    """No tick passes, as on an empty server."""
    live_at(bed, host)
    port = bed.network.open()
    for packet in packets:
        port.send(packet, bed.port.address)
    bed.server.gateway.receive(bed.network.now)
    return [packet for packet, _ in port.receive()]


def test_an_answer_tells_the_state_and_no_secret() -> None:
    bed = answering_bed(name="Friday", bots=3, max_players=5, password="sesame")
    bed.join("Ada", password="sesame")
    [packet] = ask(bed, [QUESTION])
    wanted = {"name": "Friday", "map": "Yard", "people": 1, "bots": 2, "has_password": True}
    assert asdict(read_answer(packet).info).items() >= wanted.items()
    assert b"sesame" not in packet


def test_no_answer_is_larger_than_its_question() -> None:
    longest = "\N{BOW AND ARROW}" * 64
    bed = answering_bed(title=longest, name=longest)
    [packet] = ask(bed, [QUESTION])
    assert len(packet) < len(QUESTION)
    assert ask(bed, [QUESTION[:size] for size in range(len(QUESTION))]) == []


def test_two_servers_cannot_be_set_answering_each_other() -> None:
    assert ask(answering_bed(), [answer(QUESTION, INFO).ljust(len(QUESTION), b"\0")]) == []


def test_an_address_gets_only_so_many_answers_a_second() -> None:
    bed = answering_bed()
    assert len(ask(bed, [QUESTION] * 100)) == ANSWERS_PER_ADDRESS
    assert bed.server.gateway.dropped["too_many_queries"] == 100 - ANSWERS_PER_ADDRESS
    assert ask(bed, [QUESTION], "198.51.100.1")
    bed.network.now += 1
    assert ask(bed, [QUESTION])


def test_many_addresses_share_a_limit_that_spares_the_local_health_check() -> None:
    bed = answering_bed()
    answers = [ask(bed, [QUESTION] * 5, f"203.0.113.{number}") for number in range(200)]
    assert sum(map(len, answers)) == ANSWERS_IN_ALL
    assert ask(bed, [QUESTION], "127.0.0.1")


class Lan:
    """A search on a virtual clock, and two loopback ports from which the test answers it."""

    def __init__(self, ports: list[UdpPort]) -> None:
        self.now = 0.0
        self.ports = ports
        numbers = [port.address[1] for port in ports]
        self.search = LanSearch(lambda: [LOOPBACK], numbers, lambda: self.now)

    def round(self, *replies: list[ServerInfo | bytes]) -> list[FoundServer]:
        """A second passes, and each port replies to that second's question."""
        self.now += 1
        self.search.poll()
        for port, its_replies in zip(self.ports, replies, strict=True):
            asked, asker = wait_until(lambda port=port: list(port.receive()))[-1]
            for reply in its_replies:
                port.send(reply if isinstance(reply, bytes) else answer(asked, reply), asker)
        self.now += 0.02
        return self.search.poll()


@pytest.fixture
def lan() -> Iterator[Lan]:
    with contextlib.ExitStack() as stack:
        ports = [UdpPort.listen("127.0.0.1", 0) for _ in range(2)]
        lan = Lan(ports)
        for each in (*ports, lan.search):
            stack.callback(each.close)
        yield lan


def test_a_server_is_listed_once_and_dropped_when_it_falls_silent(lan: Lan) -> None:
    address = format_address(lan.ports[0].address)
    found = FoundServer(address, "Name", "Map", "tdm", 1, 2, 16, False, True, ping_ms=20)
    assert lan.round([INFO, INFO], [INFO]) == [found]
    assert [len(lan.round([], [])) for _ in range(4)] == [1, 1, 1, 0]


def test_the_list_keeps_its_order_and_follows_changes(lan: Lan) -> None:
    other = replace(INFO, run="other", name="Other")
    lan.round([], [other])
    found = lan.round([INFO], [replace(other, people=9)])
    assert [(each.name, each.people) for each in found] == [("Other", 9), ("Name", 1)]


def test_another_version_is_listed_as_such_and_its_text_is_plain(lan: Lan) -> None:
    [found] = lan.round([replace(INFO, protocol=999, name="\x1b[2JEvil\u202e\nname")], [])
    assert (found.is_compatible, found.name) == (False, "[2JEvil name")


def test_junk_and_answers_to_other_questions_list_nothing(lan: Lan) -> None:
    unasked = answer(QUESTION, INFO)
    assert lan.round([b"", b"junk", unasked, unasked[:-3], replace(INFO, people=-1)], []) == []


def test_the_list_has_a_bound(lan: Lan) -> None:
    for wave in range(3):
        found = lan.round([replace(INFO, run=f"{wave} {number}") for number in range(100)], [])
    assert len(found) == MOST_SERVERS


def test_the_address_that_a_friend_needs_comes_first(monkeypatch: pytest.MonkeyPatch) -> None:
    addresses = {
        "lo": "127.0.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "eth1": "169.254.3.4",
        "tun0": "10.8.0.2",
        "wlan0": "192.168.1.20",
        "wlan0 over IPv6": ("fe80::1", 0, 2),
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[ifaddr.IP(ip, 24, name)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert lan_addresses() == ["192.168.1.20", "10.8.0.2", "169.254.3.4", "192.168.56.1"]
