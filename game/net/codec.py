"""Messages to msgpack and back. Whatever does not fit its declaration raises PeerError."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

import msgpack
import msgspec

from game.net.errors import PeerError

M = TypeVar("M")

encode = msgspec.msgpack.Encoder().encode


class Decoder(Generic[M]):
    """For data that holds exactly one message."""

    def __init__(self, declaration: Any) -> None:
        self._decode = msgspec.msgpack.Decoder(declaration).decode

    def __call__(self, data: bytes) -> M:
        try:
            message: M = self._decode(data)
        except (ValueError, msgspec.DecodeError, RecursionError) as error:
            raise PeerError(f"a message is malformed ({error})") from None
        return message


class StreamDecoder(Generic[M]):
    """For a stream, whose chunks may hold several messages or part of one."""

    def __init__(self, declaration: Any, max_bytes: int) -> None:
        self._decode = Decoder[M](declaration)
        self._max_bytes = max_bytes
        self._boundaries = msgpack.Unpacker(read_size=1024)  # Or each starts with a megabyte.
        self._unread = bytearray()
        self._consumed = 0

    def feed(self, data: bytes) -> Iterator[M]:
        self._boundaries.feed(data)
        self._unread += data
        while size := self._next_size():
            message = bytes(self._unread[:size])
            del self._unread[:size]
            self._consumed += size
            yield self._decode(message)

    def _next_size(self) -> int:
        """0 while the next message is incomplete. Skipping builds no objects from hostile sizes."""
        try:
            self._boundaries.skip()
            size = int(self._boundaries.tell()) - self._consumed
        except msgpack.OutOfData:
            size = 0
        except ValueError:
            raise PeerError("the stream is not msgpack") from None
        if (size or len(self._unread)) > self._max_bytes:
            raise PeerError(f"a message is larger than {self._max_bytes:,} bytes")
        return size
