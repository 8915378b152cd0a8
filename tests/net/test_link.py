"""Each guard round the QUIC library."""

import weakref

import pytest
from qh3.tls import Epoch

from game.net.link import Link
from game.net.link_limits import (
    CLIENT_BYTES_PER_SECOND,
    HANDSHAKE_SECONDS,
    MAX_BACKLOG_BYTES,
    MAX_DATAGRAM_BYTES,
    MAX_REASON_LENGTH,
    MAX_TLS_BYTES,
    SILENCE_SECONDS,
    UNACKNOWLEDGED_SECONDS,
)
from tests.net.wire import CLIENT, SERVER, Wire, acceptor, quic_of

ENDLESS_TLS_MESSAGE = b"\x04\xff\xff\xff"


def test_the_largest_datagram_arrives_both_ways() -> None:
    wire, data = Wire(), bytes(MAX_DATAGRAM_BYTES)
    wire.client.send_datagram(data)
    wire.server.send_datagram(data)
    wire.run(0.1)
    assert wire.server.datagrams == wire.client.datagrams == [data]


def test_a_larger_datagram_never_reaches_the_library() -> None:
    wire = Wire()
    with pytest.raises(AssertionError):
        wire.server.send_datagram(bytes(MAX_DATAGRAM_BYTES + 1))
    wire.server.send_datagram(b"next")
    wire.run(0.1)
    assert wire.client.datagrams == [b"next"]


def test_sending_before_the_handshake_or_after_the_close_is_harmless() -> None:
    early, late = Wire(shake_hands=False), Wire()
    late.client.close("Bye.")
    for packet, _ in late.client.packets_to_send(late.now):
        late.server.receive(packet, CLIENT, late.now)
    for link in (early.client, early.server, late.client, late.server):
        link.send_datagram(b"x")
        link.send_reliably(b"x")
    late.run(0.1)
    assert early.client.ended is None
    assert late.server.ended == "Bye."


def test_the_fingerprint_is_known_only_once_the_key_is_proven() -> None:
    with pytest.raises(AssertionError):
        _ = Wire(shake_hands=False).client.peer_fingerprint
    assert Wire().client.peer_fingerprint == acceptor().fingerprint


def test_an_idle_link_stays_up() -> None:
    wire = Wire()
    wire.run(2 * UNACKNOWLEDGED_SECONDS)
    assert wire.client.ended is wire.server.ended is None


def test_forged_and_replayed_packets_keep_nobody_alive() -> None:
    wire = Wire()
    wire.client.send_datagram(b"once")
    ((packet, _),) = wire.client.packets_to_send(wire.now)
    for _ in range(round(SILENCE_SECONDS) + 2):
        wire.server.receive(packet, CLIENT, wire.now)
        wire.server.receive(packet[:-4] + b"fake", CLIENT, wire.now)
        wire.run(1, up=False)
    assert wire.server.datagrams == [b"once"]
    assert wire.server.finished


def test_a_peer_that_talks_but_acknowledges_nothing_is_dropped() -> None:
    wire = Wire()
    for _ in range(round(UNACKNOWLEDGED_SECONDS) + 2):
        quic_of(wire.client).send_datagram_frame(b"still here")
        for packet, _ in quic_of(wire.client).datagrams_to_send(wire.now):
            wire.server.receive(packet, CLIENT, wire.now)
        wire.now += 1
        wire.server.packets_to_send(wire.now)
    assert "acknowledges nothing" in wire.server.ended


def test_a_peer_that_lets_the_stream_pile_up_is_told_and_dropped() -> None:
    wire = Wire()
    wire.client.send_reliably(b"hello")
    wire.run(0.1)
    wire.server.send_reliably(bytes(MAX_BACKLOG_BYTES + 100_000))
    wire.run(0.2, up=False)
    assert wire.server.ended == wire.client.ended == "The connection fell too far behind."


def test_the_reason_for_a_close_survives_the_loss_of_its_first_packets() -> None:
    wire = Wire()
    wire.server.close("You were kicked.")
    wire.run(0.5, up=False, down=False)
    wire.run(1, up=False)
    assert wire.client.ended == "You were kicked."
    assert wire.server.finished


def test_a_long_reason_is_cut_and_not_lost() -> None:
    wire = Wire()
    wire.server.close("\U0001f3f9" * 1000)
    wire.run(0.1)
    assert wire.client.ended == "\U0001f3f9" * MAX_REASON_LENGTH


def test_an_unfinished_handshake_times_out() -> None:
    wire = Wire(shake_hands=False)
    wire.server.receive(wire.openings[0][:-4] + b"fake", CLIENT, wire.now)
    wire.run(HANDSHAKE_SECONDS + 1.1, up=False)
    assert wire.server.finished and wire.client.finished


def test_a_handshake_may_bring_only_so_many_bytes_however_slowly() -> None:
    wire, packet, read = Wire(shake_hands=False), bytes(1000), 0
    for _ in range(4):
        read += sum(len(packet) for _ in range(50) if wire.server.receive(packet, CLIENT, wire.now))
        wire.run(1, up=False)
    assert 0 < read <= MAX_TLS_BYTES


def test_a_client_may_send_only_so_many_bytes_a_second() -> None:
    wire = Wire()
    for _ in range(500):
        wire.client.send_datagram(bytes(1000))
    wire.run(0.1)
    assert 0 < 1000 * len(wire.server.datagrams) <= CLIENT_BYTES_PER_SECOND
    wire.run(1)
    wire.client.send_datagram(b"calm again")
    wire.run(0.1)
    assert wire.server.datagrams[-1] == b"calm again"


@pytest.mark.parametrize("victim", ["server", "client"])
def test_an_endless_tls_message_ends_the_connection(victim: str) -> None:
    wire = Wire()
    sender = wire.client if victim == "server" else wire.server
    message = ENDLESS_TLS_MESSAGE + bytes(2 * MAX_TLS_BYTES)
    quic_of(sender)._core.send_crypto(Epoch.ONE_RTT, 0, message)
    wire.run(5)
    assert "TLS message is too long" in getattr(wire, victim).ended


def test_a_malformed_tls_message_ends_the_connection() -> None:
    wire = Wire()
    quic_of(wire.client)._core.send_crypto(Epoch.ONE_RTT, 0, b"\x01\x00\x00\x03abc")
    wire.run(1)
    assert wire.server.finished


@pytest.mark.parametrize("stream_id", [2, 4])
def test_any_stream_but_ours_ends_the_connection(stream_id: int) -> None:
    wire = Wire()
    wire.client.send_reliably(b"ours")
    quic_of(wire.client).send_stream_data(stream_id, b"another")
    wire.run(0.1)
    assert "other than ours" in wire.server.ended


@pytest.mark.parametrize("how", ["stop_stream", "reset_stream"])
def test_stopping_our_stream_ends_the_connection(how: str) -> None:
    wire = Wire()
    wire.client.send_reliably(b"hello")
    wire.run(0.1)
    getattr(quic_of(wire.client), how)(0, 0)
    wire.run(0.1)
    wire.server.send_reliably(b"too late")
    assert "stopped the stream" in wire.server.ended


def test_a_finished_link_is_freed_without_waiting_for_the_collector() -> None:
    wire = Wire()
    library_objects = weakref.ref(quic_of(wire.server)), weakref.ref(quic_of(wire.server).tls)
    wire.server.abandon()
    del wire
    assert [reference() for reference in library_objects] == [None, None]


def failing_link(error: BaseException) -> Link:
    def fail(*_: object) -> None:
        raise error

    link = Link.dial(SERVER, 0)
    quic_of(link).receive_datagram = fail
    return link


def test_a_panic_in_the_library_ends_only_its_connection() -> None:
    link = failing_link(BaseException("as a Rust panic is"))
    link.receive(b"x", SERVER, 0)
    assert link.finished
    assert link.packets_to_send(0) == []


@pytest.mark.parametrize("error", [KeyboardInterrupt, SystemExit])
def test_a_wish_to_stop_the_program_is_not_swallowed(error: type[BaseException]) -> None:
    with pytest.raises(error):
        failing_link(error()).receive(b"x", SERVER, 0)
