"""As much of the Teeworlds 0.7 wire format as it takes to join and play."""

import struct
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from tools.bench.ddnet.huffman import Huffman

TICK_SECONDS = 0.02
SNAPSHOTS_PER_SECOND = 25
VERSION_TEXT, VERSION_NUMBER = "0.7 802f1be60a05665f", 0x0705
NO_TOKEN = b"\xff" * 4
HEADER_BYTES = 7
SEQUENCE_WRAP = 1024

_CONTROL_FLAG, _COMPRESSED_FLAG = 1, 4
_RELIABLE_FLAG = 64
_GLANCE_BYTES = 64
_LONGEST_MESSAGE_HEAD_BYTES = 28


class Control(IntEnum):
    CONNECT = 1
    ACCEPT = 2
    CLOSE = 4
    TOKEN = 5


class Kind(IntEnum):
    """A message's number times two, plus one for the engine's messages."""

    INFO = 3
    MAP_CHANGE = 5
    CONNECTION_READY = 11
    SNAPSHOT_PART = 13
    SNAPSHOT_EMPTY = 15
    READY_TO_ENTER = 16
    SNAPSHOT_WHOLE = 17
    READY = 37
    ENTER = 39
    INPUT = 41
    START_INFO = 54
    RESPAWN = 56


class Message(NamedTuple):
    sequence: int | None  # None for an unreliable one.
    data: bytes


def pack(*values: int | str) -> bytes:
    """An integer is a sign and six bits, and then seven bits a byte."""
    packed = bytearray()
    for value in values:
        if isinstance(value, str):
            packed += value.encode() + b"\0"
            continue
        rest, byte = divmod(~value if value < 0 else value, 64)
        byte |= 64 * (value < 0)
        while rest:
            packed.append(byte | 128)
            rest, byte = divmod(rest, 128)
        packed.append(byte)
    return bytes(packed)


def integers(data: bytes) -> Iterator[int]:
    value = negative = shift = 0
    for byte in data:
        if shift:
            value |= (byte & 127) << shift
            shift += 7
        else:
            value, negative, shift = byte & 63, byte & 64, 6
        if byte < 128:
            yield ~value if negative else value
            shift = 0


def is_control(packet: bytes) -> bool:
    return bool(packet[0] >> 2 & _CONTROL_FLAG)


def control_packet(kind: Control, ack: int, token: bytes, my_token: bytes) -> bytes:
    # The server answers only requests that are padded, so that it amplifies nothing.
    return _header(_CONTROL_FLAG, ack, 0, token) + bytes([kind]) + my_token.ljust(512, b"\0")


def message_packet(message: Message, ack: int, token: bytes, huffman: Huffman) -> bytes:
    head = list(divmod(len(message.data), 64))
    if message.sequence is not None:  # We send under 256, so its high bits are always zero.
        head = [head[0] | _RELIABLE_FLAG, head[1], message.sequence]
    plain = bytes(head) + message.data
    small = huffman.encode(plain)
    if len(small) < len(plain):
        return _header(_COMPRESSED_FLAG, ack, 1, token) + small
    return _header(0, ack, 1, token) + plain


def messages_in(packet: bytes, huffman: Huffman, whole: bool) -> list[Message]:
    """Unless `whole`, the last one, usually a snapshot, may be cut short after its head."""
    body = packet[HEADER_BYTES:]
    is_cut = not whole and len(body) > _GLANCE_BYTES
    if is_cut:
        body = body[:_GLANCE_BYTES]
    if packet[0] >> 2 & _COMPRESSED_FLAG:
        body = huffman.decode(body)

    messages, at = [], 0
    for _ in range(packet[2]):
        if is_cut and at + _LONGEST_MESSAGE_HEAD_BYTES > len(body):
            return messages_in(packet, huffman, whole=True)
        first, second = body[at], body[at + 1]
        size = (first & 63) << 6 | second & 63
        sequence = (second >> 6) << 8 | body[at + 2] if first & _RELIABLE_FLAG else None
        at += 2 if sequence is None else 3
        messages.append(Message(sequence, body[at : at + size]))
        at += size
    return messages


def _header(flags: int, ack: int, message_count: int, token: bytes) -> bytes:
    return struct.pack(">HB", flags << 10 | ack, message_count) + token
