"""The open port: junk, forged and abandoned handshakes, and their limits."""

from random import Random

import pytest
from qh3.tls import Epoch

from game.net.link import Link, retry_packet, route
from game.net.link_limits import HANDSHAKE_SECONDS
from server.host import gateway
from server.host.gateway import MAX_HANDSHAKES_PER_TICK, UNPROVEN_HANDSHAKES
from server.host.retry_tokens import TOKEN_SECONDS, RetryTokens
from tests.net.wire import quic_of
from tools.fuzz.damage import damage
from tools.testbed import BAD, Bed, stock_content
from tools.testbed.network import MemoryPort


def new_bed() -> Bed:
    return Bed(stock_content("crucible"))


def port_at(bed: Bed, host: str) -> MemoryPort:
    """The bed's network is in memory, so any address will do."""
    port = bed.network.open()
    port.address = host, port.address[1]
    bed.network.ports[port.address] = port
    return port


def dial(bed: Bed) -> Link:
    return Link.dial(bed.port.address, bed.network.now)


def send(bed: Bed, link: Link, port: MemoryPort) -> int:
    packets = link.packets_to_send(bed.network.now)
    for packet, address in packets:
        port.send(packet, address)
    return sum(len(packet) for packet, _ in packets)


def knock(bed: Bed, port: MemoryPort) -> Link:
    link = dial(bed)
    send(bed, link, port)
    return link


def abandon_handshake(bed: Bed, port: MemoryPort) -> None:
    """Answers the Retry, and then nothing more."""
    link = knock(bed, port)
    bed.step()
    for packet, address in port.receive():
        link.receive(packet, address, bed.network.now)
    send(bed, link, port)
    bed.step()


def press(bed: Bed) -> None:
    """Uses up the handshakes that need no proof of address."""
    port = bed.network.open()
    for _ in range(UNPROVEN_HANDSHAKES + 2):
        knock(bed, port)
        bed.step()


def test_junk_is_counted_and_gets_no_answer_and_no_memory() -> None:
    bed, random = new_bed(), Random(0)
    port = bed.network.open()
    for size in range(1400):
        port.send(random.randbytes(size), bed.port.address)
    bed.run(0.1)
    assert bed.server.gateway.dropped == {"unroutable": 1400}
    assert not port.arrivals and not bed.server.gateway.links


def test_a_short_opening_is_not_answered() -> None:
    bed = new_bed()
    port = bed.network.open()
    packet, address = dial(bed).packets_to_send(bed.network.now)[0]
    port.send(packet[:1199], address)
    bed.run(0.1)
    assert not port.arrivals and not bed.server.gateway.links


def test_under_pressure_an_unproven_address_costs_no_memory_and_gets_less_than_it_sent() -> None:
    bed = new_bed()
    press(bed)
    links, port = len(bed.server.gateway.links), bed.network.open()
    sent = sum(send(bed, dial(bed), port) for _ in range(20))
    bed.run(0.2)
    assert len(bed.server.gateway.links) == links == UNPROVEN_HANDSHAKES
    assert 0 < sum(len(packet) for packet, _ in port.receive()) < sent / 10


def test_a_player_joins_through_a_retry() -> None:
    bed = new_bed()
    press(bed)
    retries = bed.server.gateway.dropped["unproven"]
    assert bed.join("Ada").scene.me
    assert bed.server.gateway.dropped["unproven"] > retries


def test_a_made_up_token_proves_nothing() -> None:
    bed = new_bed()
    press(bed)
    link, port = dial(bed), bed.network.open()
    _, opening = route(link.packets_to_send(bed.network.now)[0][0])
    link.receive(retry_packet(opening, bytes(8), bytes(32)), bed.port.address, bed.network.now)
    assert send(bed, link, port)
    bed.step()
    assert port.address not in bed.server.gateway.links.values()


def test_a_token_holds_only_for_its_address_its_id_its_server_and_a_while() -> None:
    tokens, address = RetryTokens(), ("127.0.0.1", 5)
    token = tokens.issue(address, b"first id", b"later id", now=0)
    assert tokens.redeem(token, address, b"later id", TOKEN_SECONDS) == b"first id"
    assert tokens.redeem(token, address, b"later id", TOKEN_SECONDS + 1) is None
    assert tokens.redeem(token, ("127.0.0.2", 5), b"later id", 0) is None
    assert tokens.redeem(token, address, b"other id", 0) is None
    assert RetryTokens().redeem(token, address, b"later id", 0) is None


def test_a_tick_begins_only_a_few_handshakes() -> None:
    bed = new_bed()
    for _ in range(3 * MAX_HANDSHAKES_PER_TICK):
        knock(bed, bed.network.open())
    bed.step()
    assert len(bed.server.gateway.links) == MAX_HANDSHAKES_PER_TICK


def test_abandoned_handshakes_push_out_each_other_and_no_player(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    monkeypatch.setattr(gateway, "MAX_NEWCOMERS", 60)
    bed = new_bed()
    resident = bed.join("Resident")
    connection, most = resident.session.connection, 0
    for turn in range(200):
        abandon_handshake(bed, bed.network.open())
        most = max(most, len(bed.server.gateway.links))
        if turn == 100:
            latecomer = bed.dial("Latecomer", BAD)
    assert 60 < most <= 62
    assert latecomer.session.has_joined
    assert resident.session.connection is connection and not resident.error

    bed.run(HANDSHAKE_SECONDS + 2)
    assert len(bed.server.gateway.links) == 2
    assert set(bed.server.gateway._routes.values()) == set(bed.server.gateway.links)


@pytest.mark.parametrize(
    ("hosts", "is_limited"),
    [
        (["192.0.2.1"], True),
        (["::ffff:192.0.2.1", "192.0.2.1"], True),
        ([f"2001:db8::{number}" for number in range(1, 13)], True),
        ([f"192.0.2.{number}" for number in range(1, 13)], False),
        (["127.0.0.1"], False),
    ],
)
def test_one_household_may_begin_only_so_many_handshakes_unless_it_is_loopback(
    hosts: list[str], is_limited: bool, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(gateway, "HANDSHAKES_PER_ADDRESS", 7)
    monkeypatch.setattr(gateway, "UNPROVEN_HANDSHAKES", 0)
    bed = new_bed()
    for turn in range(12):
        abandon_handshake(bed, port_at(bed, hosts[turn % len(hosts)]))
    assert len(bed.server.gateway.links) == (7 if is_limited else 12)


def test_forging_someones_address_does_not_use_up_their_handshakes(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    monkeypatch.setattr(gateway, "HANDSHAKES_PER_ADDRESS", 2)
    bed = new_bed()
    for _ in range(2 * UNPROVEN_HANDSHAKES):
        knock(bed, port_at(bed, "192.0.2.1"))
        bed.step()
    abandon_handshake(bed, port := port_at(bed, "192.0.2.1"))
    assert port.address in bed.server.gateway.links.values()


def test_damaged_tls_inside_sound_packets_harms_no_other_connection() -> None:
    bed, random = new_bed(), Random(0)
    resident, port = bed.join("Resident"), bed.network.open()
    connection, failures = resident.session.connection, 0
    for _ in range(150):
        link = dial(bed)
        quic = quic_of(link)
        quic._create_core(
            bed.port.address, quic.original_destination_connection_id, bed.network.now
        )
        handshake = quic._create_tls(None)
        handshake.start()
        hello = damage(handshake.next_crypto_data().data, random)
        quic._core.send_crypto(Epoch.INITIAL, 0, hello)
        bed.server.gateway._unproven.refund()
        send(bed, link, port)
        bed.server.gateway.receive(bed.network.now)
        newest = list(bed.server.gateway.links)[-1]
        bed.run(2 / 60)
        failures += newest.ended is not None
    assert failures > 20
    assert resident.session.connection is connection and not resident.error
