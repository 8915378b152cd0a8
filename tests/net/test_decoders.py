"""Whatever arrives is understood exactly, or refused with a PeerError."""

import tracemalloc
import zlib
from random import Random

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.net.codec import Decoder, StreamDecoder, encode
from game.net.content_pack import MAX_CONTENT_BYTES, unpack_content
from game.net.errors import PeerError
from game.net.events import Heard
from game.net.link_limits import MAX_DATAGRAM_BYTES
from game.net.messages import MAX_EVENTS, Commands, News, Piece, Request, Say, Snapshot
from game.net.pieces import Assembler, to_datagrams
from tools.fuzz.decoders import TARGETS, fuzz_decoder
from tools.fuzz.inventor import Inventor

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def large_snapshot(tick: int = 100, **fields: object) -> Snapshot:
    return Snapshot(
        1, tick, 0, None, None, Random(tick).randbytes(3000), **{"events": [], **fields}
    )


def assembled(datagrams: list[bytes], assembler: Assembler | None = None) -> list[Snapshot]:
    return list(filter(None, map((assembler or Assembler()).add, datagrams)))


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_raises_nothing_but_a_peer_error(name: str) -> None:
    target = TARGETS[name]
    target.read(target.make(Inventor(Random(0))))  # What is damaged was sound to begin with.
    assert fuzz_decoder(target, 100 * target.weight, seed=1) > 0


@pytest.mark.parametrize("declaration", [Request, News, Commands, Snapshot | Piece])
def test_every_message_within_its_ranges_arrives_as_it_was_sent(declaration: object) -> None:
    inventor, decode = Inventor(Random(2)), Decoder(declaration)
    for _ in range(300):
        message = inventor.invent(declaration)
        assert decode(encode(message)) == message


@seeded
@given(st.integers(0, 1 << 32), st.integers(1, 200))
def test_a_stream_reads_the_same_however_it_is_cut(seed: int, chunk_bytes: int) -> None:
    inventor, decoder = Inventor(Random(seed)), StreamDecoder(Request, 2000)
    sent = [inventor.invent(Request) for _ in range(5)]
    data = b"".join(map(encode, sent))
    chunks = (data[start : start + chunk_bytes] for start in range(0, len(data), chunk_bytes))
    assert [message for chunk in chunks for message in decoder.feed(chunk)] == sent


def test_a_message_is_refused_as_soon_as_it_is_too_large() -> None:
    decoder = StreamDecoder(Request, 2000)
    with pytest.raises(PeerError, match="larger"):
        list(decoder.feed(encode(Say("x" * 100_000))[:2001]))


def test_deep_nesting_is_refused_even_in_a_field_that_is_ignored() -> None:
    data = b"\x94" + encode(Say("hi"))[1:] + b"\x91" * 100_000 + b"\x00"
    with pytest.raises(PeerError):
        list(StreamDecoder(Request, 1_000_000).feed(data))
    with pytest.raises(PeerError):
        Decoder(Request)(data)


def test_a_length_that_is_only_claimed_takes_no_memory() -> None:
    claim = b"\xdd\x7f\xff\xff\xff"
    inflating = zlib.compress(bytes(20 * MAX_CONTENT_BYTES), 1)
    tracemalloc.start()
    try:
        for start in range(len(data := encode(Snapshot(1, 1, 0, None, None, b"", [])))):
            with pytest.raises(PeerError):
                Assembler().add(data[:start] + claim)
        assert not list(StreamDecoder(Request, 2000).feed(claim))
        with pytest.raises(PeerError, match="larger"):
            unpack_content(inflating)
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < 5 * MAX_CONTENT_BYTES


@pytest.mark.parametrize("move", [32, -32, 1 << 63, 0.5, float("nan"), None, "1", True])
def test_a_command_out_of_range_does_not_decode(move: object) -> None:
    decode = Decoder(Commands)
    assert decode(msgpack.packb([1, 0, 0, [[31]]])).commands[0].move_x == 31
    with pytest.raises(PeerError):
        decode(msgpack.packb([1, 0, 0, [[move]]]))


@seeded
@given(st.randoms(use_true_random=False))
def test_pieces_of_neighbouring_snapshots_may_come_in_any_order(random: Random) -> None:
    sent = [large_snapshot(tick) for tick in (100, 102, 104)]
    datagrams = [datagram for snapshot in sent for datagram in to_datagrams(snapshot)]
    random.shuffle(datagrams)
    assert max(map(len, datagrams)) <= MAX_DATAGRAM_BYTES
    assert sorted(assembled(datagrams), key=lambda snapshot: snapshot.tick) == sent


def test_a_new_spectator_gets_large_snapshots_though_their_ticks_jump_back() -> None:
    sent = [large_snapshot(1000), large_snapshot(400)]
    assert assembled([part for each in sent for part in to_datagrams(each)]) == sent


def test_unfinished_snapshots_are_forgotten() -> None:
    assembler, (first, *rest) = Assembler(), to_datagrams(large_snapshot())
    strays = [encode(Piece(tick, 0, 2, b"x")) for tick in range(10)]
    assert not assembled([first, *strays, *rest], assembler)


def test_a_piece_beyond_the_end_of_its_snapshot_is_refused() -> None:
    with pytest.raises(PeerError):
        Assembler().add(encode(Piece(1, 5, 2, b"")))


def test_a_snapshot_that_needs_too_many_pieces_loses_its_oldest_events() -> None:
    events = [(age, Heard(0, 1000, 1000)) for age in reversed(range(MAX_EVENTS))]
    (snapshot,) = assembled(to_datagrams(large_snapshot(events=events, radar=bytes(30_000))))
    assert 0 < len(snapshot.events) < MAX_EVENTS
    assert snapshot.events == events[-len(snapshot.events) :]
    assert to_datagrams(large_snapshot(radar=bytes(40_000))) == []


def test_a_stream_that_has_carried_nothing_holds_little_memory() -> None:
    """A server has one for every connection, a stranger's too."""
    tracemalloc.start()
    try:
        decoders = [StreamDecoder(Request, 2000) for _ in range(10)]
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held / len(decoders) < 100_000
