"""Cuts a snapshot into datagrams, and puts it together again."""

from game.net.codec import Decoder, encode
from game.net.link import MAX_DATAGRAM_BYTES
from game.net.messages import Piece, Snapshot

_PIECE_BYTES = MAX_DATAGRAM_BYTES - 24  # Leaves room for the Piece's own fields.

_decode_datagram = Decoder[Snapshot | Piece](Snapshot | Piece)
_decode_snapshot = Decoder[Snapshot](Snapshot)


def to_datagrams(snapshot: Snapshot) -> list[bytes]:
    data = encode(snapshot)
    if len(data) <= MAX_DATAGRAM_BYTES:
        return [data]
    parts = [data[start : start + _PIECE_BYTES] for start in range(0, len(data), _PIECE_BYTES)]
    return [encode(Piece(snapshot.tick, i, len(parts), part)) for i, part in enumerate(parts)]


class Assembler:
    """Holds the pieces of the newest snapshot only: an older one is no longer worth having."""

    def __init__(self) -> None:
        self._tick = -1
        self._parts: dict[int, bytes] = {}

    def add(self, datagram: bytes) -> Snapshot | None:
        message = _decode_datagram(datagram)
        if isinstance(message, Snapshot):
            return message
        if message.tick > self._tick:
            self._tick, self._parts = message.tick, {}
        if message.tick == self._tick:
            self._parts[message.index] = message.data
            if len(self._parts) == message.count:
                return _decode_snapshot(b"".join(part for _, part in sorted(self._parts.items())))
        return None
