"""The container: a signature, then chunks that each carry their size and a checksum.

    SIGNATURE  version  HEADING  CONTENT  (SIGNPOST BLOCK)...  END

A file is only ever appended to, so a crash leaves one that is whole up to its last chunk.
"""

import struct
import zlib
from enum import IntEnum
from typing import BinaryIO, TypeVar

import msgspec

from game.replay.errors import DamageError, TooLargeError

SIGNATURE = b"\x89Arcfire\r\n"  # As in PNG, a transfer that mangles bytes or line ends shows here.
FORMAT_VERSION = 1
PREAMBLE = struct.Struct(f"<{len(SIGNATURE)}sH")

MAX_FILE_BYTES = 2_000_000_000
MAX_BLOCKS = 50_000
MAX_CHUNK_BYTES = 16_000_000  # Both as stored and once inflated.

_HEADER = struct.Struct("<BII")  # Kind, size and CRC-32 of the payload.
LAST_TICK = struct.Struct("<Q")  # The payload of END: its fixed size lets it be found from the end.
END_BYTES = _HEADER.size + LAST_TICK.size

T = TypeVar("T")


class Kind(IntEnum):
    HEADING = ord("H")
    CONTENT = ord("C")
    SIGNPOST = ord("S")
    BLOCK = ord("B")
    END = ord("E")


def chunk(kind: Kind, payload: bytes) -> bytes:
    return _HEADER.pack(kind, len(payload), zlib.crc32(payload)) + payload


def read_chunk(file: BinaryIO, kind: Kind) -> bytes:
    header = file.read(_HEADER.size)
    if len(header) < _HEADER.size or header[0] != kind:
        raise DamageError(f"a {kind.name} chunk is missing")
    _, size, checksum = _HEADER.unpack(header)
    if size > MAX_CHUNK_BYTES:
        raise DamageError(f"a {kind.name} chunk has an impossible size")
    payload = file.read(size)
    if len(payload) < size or zlib.crc32(payload) != checksum:
        raise DamageError(f"a {kind.name} chunk fails its checksum")
    return payload


def deflate(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value))


def inflate(payload: bytes, declaration: type[T]) -> T:
    inflater = zlib.decompressobj()
    data = inflater.decompress(payload, MAX_CHUNK_BYTES)
    if inflater.unconsumed_tail:
        raise TooLargeError
    return msgspec.msgpack.decode(data, type=declaration)
