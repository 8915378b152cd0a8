"""Cuts a snapshot into datagrams, and puts it together again."""

from msgspec.structs import replace

from game.net.codec import Decoder, encode
from game.net.errors import PeerError
from game.net.link_limits import MAX_DATAGRAM_BYTES
from game.net.messages import MAX_PIECES, Piece, Snapshot

_PIECE_BYTES = MAX_DATAGRAM_BYTES - 24  # Leaves room for the Piece's own fields.
_MOST_UNFINISHED = 4  # Jitter mixes the pieces of neighbouring snapshots.

_decode_datagram = Decoder[Snapshot | Piece](Snapshot | Piece)
_decode_snapshot = Decoder[Snapshot](Snapshot)


def to_datagrams(snapshot: Snapshot) -> list[bytes]:
    """One that would need too many pieces loses its oldest events."""
    data = encode(snapshot)
    if len(data) <= MAX_DATAGRAM_BYTES:
        return [data]
    if len(data) > MAX_PIECES * _PIECE_BYTES:
        newer = snapshot.events[len(snapshot.events) // 2 + 1 :]
        return to_datagrams(replace(snapshot, events=newer)) if snapshot.events else []
    parts = [data[start : start + _PIECE_BYTES] for start in range(0, len(data), _PIECE_BYTES)]
    return [encode(Piece(snapshot.tick, i, len(parts), part)) for i, part in enumerate(parts)]


class Assembler:
    """Forgets by order of arrival and not by tick, for a new spectator's ticks jump back."""

    def __init__(self) -> None:
        self._unfinished: dict[tuple[int, int], dict[int, bytes]] = {}

    def add(self, datagram: bytes) -> Snapshot | None:
        message = _decode_datagram(datagram)
        if isinstance(message, Snapshot):
            return message
        if message.index >= message.count:
            raise PeerError("a piece lies beyond the end of its snapshot")
        key = message.tick, message.count
        parts = self._unfinished.setdefault(key, {})
        parts[message.index] = message.data
        if len(parts) == message.count:
            del self._unfinished[key]
            return _decode_snapshot(b"".join(parts[index] for index in range(message.count)))
        if len(self._unfinished) > _MOST_UNFINISHED:
            del self._unfinished[next(iter(self._unfinished))]
        return None
