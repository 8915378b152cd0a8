"""Every reader of bytes from the network, each with a way to make bytes that it should accept."""

import zlib
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.client.connection import MAX_NEWS_BYTES
from game.net import discovery
from game.net.changes import Comparison, apply_changes, pack_changes
from game.net.codec import Decoder, StreamDecoder, encode
from game.net.content_pack import unpack_content
from game.net.errors import PeerError
from game.net.frame import ROW_BYTES, pack_row, unpack_rows
from game.net.link import Link, route
from game.net.messages import Commands, News, Piece, Request, Snapshot
from game.net.pieces import Assembler
from game.net.radar import unpack_radar
from game.sim.fighter import World
from server.host.peer import MAX_REQUEST_BYTES
from server.host.retry_tokens import RetryTokens
from tools.fuzz.damage import damage
from tools.fuzz.impostor import stock_fighter
from tools.fuzz.inventor import Inventor
from tools.testbed import stock_content

_ADDRESS = "127.0.0.1", 1
_ROW_COUNT = 3
_TOKENS = RetryTokens()


class Target(NamedTuple):
    make: Callable[[Inventor], bytes]
    read: Callable[[bytes], object]
    weight: int = 10  # Its share of a long run.


def fuzz_decoder(target: Target, inputs: int, seed: int) -> int:
    """Returns how many were refused, by None or a PeerError. Any other error gets out."""
    inventor, refused = Inventor(Random(seed)), 0
    for _ in range(inputs):
        data = damage(target.make(inventor), inventor.random)
        try:
            refused += target.read(data) is None
        except PeerError:
            refused += 1
        except BaseException as error:
            error.add_note(f"The input was {data[:2000]!r}")
            raise
    return refused


@cache
def _world() -> World:
    return World(stock_content("crucible"), seed=0)


@cache
def _first_packet() -> bytes:
    return Link.dial(_ADDRESS, 0).packets_to_send(0)[0][0]


def _messages(declaration: Any, count: int = 1) -> Callable[[Inventor], bytes]:
    return lambda inventor: b"".join(encode(inventor.invent(declaration)) for _ in range(count))


def _stream(declaration: Any, max_bytes: int) -> Callable[[bytes], object]:
    def read(data: bytes) -> object:
        decoder, middle = StreamDecoder[Any](declaration, max_bytes), len(data) // 2
        return [*decoder.feed(data[:middle]), *decoder.feed(data[middle:])]

    return read


def _read_as_pieces(data: bytes) -> object:
    assembler, middle = Assembler(), len(data) // 2
    assembler.add(encode(Piece(1, 1, 2, data[middle:])))
    return assembler.add(encode(Piece(1, 0, 2, data[:middle])))


def _make_datagram(inventor: Inventor) -> bytes:
    message = inventor.invent(Snapshot | Piece)
    return encode(replace(message, index=0) if isinstance(message, Piece) else message)


def _make_rows(inventor: Inventor) -> bytes:
    return pack_row(stock_fighter(_world(), 1), 100, False, _world(), tick=0) * _ROW_COUNT


def _make_changes(inventor: Inventor) -> bytes:
    comparison = Comparison(_make_rows(inventor), baseline=bytes(ROW_BYTES), ticks_apart=2)
    return pack_changes([comparison])[comparison]


def _read_changes(data: bytes) -> object:
    return unpack_rows(apply_changes(data, _ROW_COUNT, bytes(ROW_BYTES), ticks_apart=2), _world())


def _make_answer(inventor: Inventor) -> bytes:
    return discovery.answer(discovery.question(bytes(8)), inventor.invent(discovery.ServerInfo))


TARGETS = {
    "requests": Target(_messages(Request, 2), _stream(Request, MAX_REQUEST_BYTES), 20),
    "commands": Target(_messages(Commands), Decoder[Commands](Commands), 15),
    "news": Target(_messages(News, 2), _stream(News, MAX_NEWS_BYTES)),
    "snapshots": Target(_make_datagram, lambda data: Assembler().add(data), 5),
    "pieces": Target(_messages(Snapshot), _read_as_pieces, 5),
    "rows": Target(_make_rows, lambda data: unpack_rows(data, _world()), 5),
    "changes to rows": Target(_make_changes, _read_changes, 5),
    "radar": Target(lambda _: bytes(12), lambda data: unpack_radar(data, _world().arena), 5),
    "content": Target(
        lambda _: encode(_world().content),
        lambda data: unpack_content(zlib.compress(data, level=0)),
        3,
    ),
    "compression": Target(lambda _: zlib.compress(encode(_world().content), 1), unpack_content, 2),
    "packet headers": Target(
        lambda _: _first_packet()[:40], lambda head: route(head.ljust(1280))[1]
    ),
    "retry tokens": Target(
        lambda _: _TOKENS.issue(_ADDRESS, bytes(8), bytes(8), 0),
        lambda token: _TOKENS.redeem(token, _ADDRESS, bytes(8), 0),
        5,
    ),
    "server info": Target(_make_answer, discovery.read_answer),
}
