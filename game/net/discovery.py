"""Asking a server how it is, without joining: for the Join screen and for health checks.

A question and its answer are single unencrypted packets on the game's port:

    00 "Arcfire?"  8 bytes chosen by the asker  zeros, to QUESTION_BYTES
    00 "Arcfire!"  the same 8 bytes             ServerInfo, as a msgpack map

The padding makes every answer smaller than its question, so that a forged sender address
gains nothing in flooding a third party.
"""

import secrets
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.plain_text import plain_line
from game.net.codec import Decoder, encode
from game.net.errors import PeerError
from game.net.messages import Tally

QUESTION_BYTES = 1000

_QUESTION = b"\0Arcfire?"
_ANSWER = b"\0Arcfire!"
_NONCE_BYTES = 8
_HEADER_BYTES = len(_QUESTION) + _NONCE_BYTES

Text = Annotated[str, Meta(max_length=64)]
Count = Annotated[int, Meta(ge=0, lt=1 << 16)]


class ServerInfo(Struct, frozen=True):
    """Keys may be added but never changed, so that any two releases can list each other."""

    protocol: Tally
    run: Text  # Random at each start: it shows that two addresses lead to one server.
    name: Text
    map: Text
    mode: Text
    stage: Text
    scores: tuple[Tally, Tally]
    people: Count
    bots: Count
    max_players: Count
    has_password: bool


class Answer(NamedTuple):
    nonce: bytes
    info: ServerInfo


_decode_info = Decoder[ServerInfo](ServerInfo)


def new_nonce() -> bytes:
    return secrets.token_bytes(_NONCE_BYTES)


def question(nonce: bytes) -> bytes:
    return (_QUESTION + nonce).ljust(QUESTION_BYTES, b"\0")


def is_question(packet: bytes) -> bool:
    return packet.startswith(_QUESTION) and len(packet) >= QUESTION_BYTES


def answer(question_packet: bytes, info: ServerInfo) -> bytes:
    return _ANSWER + question_packet[len(_QUESTION) : _HEADER_BYTES] + encode(info)


def read_answer(packet: bytes) -> Answer | None:
    """None for anything else. The text is made plain, since anyone may have sent it."""
    if not packet.startswith(_ANSWER):
        return None
    try:
        info = _decode_info(packet[_HEADER_BYTES:])
    except PeerError:
        return None
    texts = {key: plain_line(getattr(info, key)) for key in ("run", "name", "map", "mode", "stage")}
    return Answer(packet[len(_ANSWER) : _HEADER_BYTES], replace(info, **texts))
