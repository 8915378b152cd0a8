"""Sends only the bytes of each row that differ from a snapshot the client has acknowledged.

On the wire come three bytes for each fighter, which hold its id and a bit for each other byte of
its row, and then all the bytes whose bits are set. A fighter who was not in the earlier snapshot
is compared with zeros.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.net.errors import PeerError
from game.net.frame import ID_BYTES, ROW_BYTES, Table, age_rows
from game.net.messages import OLDEST_BASELINE_TICKS, SNAPSHOT_INTERVAL_TICKS, Snapshot
from game.sim.fighter import MAX_FIGHTERS

_KEPT_TICKS = OLDEST_BASELINE_TICKS + SNAPSHOT_INTERVAL_TICKS
_HEADER_BYTES = 3
_FIELD_BYTES = ROW_BYTES - ID_BYTES  # 15, which leaves a header 9 bits for the id.
_BITS = 1 << np.arange(_FIELD_BYTES, dtype=np.uint32)


class Comparison(Struct, frozen=True, gc=False, cache_hash=True):
    rows: bytes
    baseline: bytes
    ticks_apart: int


def pack_changes(comparisons: Sequence[Comparison]) -> dict[Comparison, bytes]:
    """Every viewer's in one pass, and just once for viewers who see the same."""
    distinct = list(dict.fromkeys(comparisons))
    counts = [len(each.rows) // ROW_BYTES for each in distinct]
    rows = _table(b"".join(each.rows for each in distinct))
    ids, fields = _ids(rows), rows[:, ID_BYTES:]
    expected = _expected(distinct, np.repeat(np.arange(len(distinct)), counts), ids)

    changed = fields != expected
    words = (changed @ _BITS | ids << _FIELD_BYTES).astype("<u4")
    headers = words.view(np.uint8).reshape(-1, 4)[:, :_HEADER_BYTES].tobytes()
    values = fields[changed].tobytes()
    values_before = np.concatenate([[0], np.bitwise_count(words << 32 - _FIELD_BYTES).cumsum()])

    edges = list(accumulate(counts, initial=0))
    spans = zip(pairwise(edges), pairwise(values_before[edges].astype(int).tolist()), strict=True)
    packed = [
        headers[first * _HEADER_BYTES : last * _HEADER_BYTES] + values[start:end]
        for (first, last), (start, end) in spans
    ]
    return dict(zip(distinct, packed, strict=True))


def apply_changes(data: bytes, count: int, baseline: bytes, ticks_apart: int) -> bytes:
    """The whole rows of `count` fighters."""
    if len(data) < count * _HEADER_BYTES:
        raise PeerError("a snapshot's changes are cut short")
    words = np.zeros((count, 4), np.uint8)
    words[:, :_HEADER_BYTES] = _table(data[: count * _HEADER_BYTES], _HEADER_BYTES)
    ids = words.view("<u4")[:, 0] >> _FIELD_BYTES
    changed = words.view("<u4") & _BITS != 0
    values = np.frombuffer(data, np.uint8)[count * _HEADER_BYTES :]
    if len(values) != changed.sum():
        raise PeerError("a snapshot's changes do not add up")

    fields = _expected([Comparison(b"", baseline, ticks_apart)], np.zeros(count, int), ids)
    fields[changed] = values
    id_bytes = ids.astype("<u2").view(np.uint8).reshape(count, ID_BYTES)
    return np.hstack([id_bytes, fields]).tobytes()


def _expected(
    comparisons: list[Comparison], whose: NDArray[np.int64], ids: NDArray[np.uint32]
) -> Table:
    """For each (comparison, id), that fighter's row in the baseline, with its clips played on."""
    counts = [len(each.baseline) // ROW_BYTES for each in comparisons]
    owners = np.repeat(np.arange(len(comparisons)), counts)
    # Row 0 is the zeros.
    known = _table(b"".join([bytes(ROW_BYTES), *(each.baseline for each in comparisons)])).copy()
    age_rows(known[1:], np.array([each.ticks_apart for each in comparisons], np.uint8)[owners])
    row_numbers = np.zeros((len(comparisons), MAX_FIGHTERS), np.int32)
    row_numbers[owners, _ids(known[1:])] = np.arange(1, len(known))
    return known[row_numbers[whose, ids], ID_BYTES:]


def _table(data: bytes, width: int = ROW_BYTES) -> Table:
    return np.frombuffer(data, np.uint8).reshape(-1, width)


def _ids(rows: Table) -> NDArray[np.uint32]:
    return (rows[:, 0] | rows[:, 1].astype(np.uint32) << 8) % np.uint32(MAX_FIGHTERS)


class Baselines:
    """Recent snapshots' whole rows, by tick. Each end keeps its own."""

    def __init__(self) -> None:
        self._ticks: list[int | None] = [None] * _KEPT_TICKS
        self._rows = [b""] * _KEPT_TICKS

    def get(self, tick: int) -> bytes | None:
        slot = tick % _KEPT_TICKS
        return self._rows[slot] if self._ticks[slot] == tick else None

    def keep(self, tick: int, rows: bytes) -> None:
        slot = tick % _KEPT_TICKS
        self._ticks[slot], self._rows[slot] = tick, rows

    def restore(self, snapshot: Snapshot) -> bytes:
        """A received snapshot's whole rows, which are then kept."""
        rows = snapshot.rows
        if snapshot.baseline:
            ticks_apart, count = snapshot.baseline
            baseline = self.get(snapshot.tick - ticks_apart)
            if baseline is None:
                raise PeerError("a snapshot builds on one that never came")
            rows = apply_changes(rows, count, baseline, ticks_apart)
        elif len(rows) % ROW_BYTES:
            raise PeerError("a fighter's row is malformed")
        self.keep(snapshot.tick, rows)
        return rows
