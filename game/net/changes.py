"""Sends only the bytes of each row that differ from a snapshot the client has acknowledged.

On the wire come three bytes for each fighter, which hold its id and a bit for each other byte of
its row, and then all the bytes whose bits are set. A fighter who was not in the earlier snapshot
is compared with zeros.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise

import numpy as np
from msgspec import Struct

from game.net.errors import PeerError
from game.net.frame import ID_BYTES, ROW_BYTES, Table, age_rows
from game.net.messages import OLDEST_BASELINE_TICKS, SNAPSHOT_INTERVAL_TICKS, Snapshot
from game.sim.boxes import Ints
from game.sim.fighter import MAX_FIGHTERS

_KEPT_TICKS = OLDEST_BASELINE_TICKS + SNAPSHOT_INTERVAL_TICKS
_HEADER_BYTES = 3
_FIELD_BYTES = ROW_BYTES - ID_BYTES  # 15, which leaves a header 9 bits for the id.
_WORD = np.dtype([("header", f"V{_HEADER_BYTES}"), ("unsent", "u1")])
_BITS = 1 << np.arange(_FIELD_BYTES, dtype=np.uint32)


class Comparison(Struct, frozen=True, gc=False):
    rows: bytes
    baseline: bytes
    ticks_apart: int


def pack_changes(comparisons: Sequence[Comparison]) -> dict[Comparison, bytes]:
    """Every viewer's in one pass, and just once for viewers who see the same."""
    distinct = list(dict.fromkeys(comparisons))
    counts = [len(each.rows) // ROW_BYTES for each in distinct]
    rows = _table(b"".join([each.rows for each in distinct]))
    ids = _ids(rows)
    changed = rows != _expected(distinct, counts, ids)
    changed[:, :ID_BYTES] = False

    field_bits = np.zeros((len(rows), 16), bool)
    field_bits[:, :_FIELD_BYTES] = changed[:, ID_BYTES:]
    masks = np.packbits(field_bits, bitorder="little").view("<u2")
    words = (ids << _FIELD_BYTES | masks).astype("<u4")
    headers = words.view(_WORD)["header"].tobytes()
    values = rows.take(changed.ravel().nonzero()[0]).tobytes()

    value_counts = np.bitwise_count(masks).tobytes()
    packed, start = {}, 0
    for each, (first, last) in zip(distinct, pairwise(accumulate(counts, initial=0)), strict=True):
        end = start + sum(value_counts[first:last])
        packed[each] = headers[first * _HEADER_BYTES : last * _HEADER_BYTES] + values[start:end]
        start = end
    return packed


def apply_changes(data: bytes, count: int, baseline: bytes, ticks_apart: int) -> bytes:
    """The whole rows of `count` fighters."""
    if len(data) < count * _HEADER_BYTES:
        raise PeerError("a snapshot's changes are cut short")
    words = np.zeros(count, "<u4")
    words.view(_WORD)["header"] = np.frombuffer(data, _WORD["header"], count)
    changed = words[:, None] & _BITS != 0
    values = np.frombuffer(data, np.uint8)[count * _HEADER_BYTES :]
    if len(values) != changed.sum():
        raise PeerError("a snapshot's changes do not add up")

    ids = (words >> _FIELD_BYTES).astype(np.int64)
    rows = _expected([Comparison(b"", baseline, ticks_apart)], [count], ids)
    rows[:, :ID_BYTES].view("<u2")[:, 0] = ids
    rows[:, ID_BYTES:][changed] = values
    return rows.tobytes()


def _expected(comparisons: list[Comparison], counts: list[int], ids: Ints) -> Table:
    """For each id, that fighter's row in the baseline, with its clips played on.

    The first `counts[0]` ids are of the first comparison, and so on.
    """
    known_counts = [len(each.baseline) // ROW_BYTES for each in comparisons]
    # Row 0 is the zeros.
    known = _table(bytearray().join([bytes(ROW_BYTES), *(each.baseline for each in comparisons)]))
    ticks_apart = np.array([each.ticks_apart for each in comparisons], np.uint8)
    age_rows(known[1:], ticks_apart.repeat(known_counts))
    # Each comparison has its own stretch of this index, with a place for every id.
    row_numbers = np.zeros(len(comparisons) * MAX_FIGHTERS, np.int32)
    stretches = np.arange(0, len(row_numbers), MAX_FIGHTERS)
    row_numbers[stretches.repeat(known_counts) + _ids(known[1:])] = np.arange(1, len(known))
    return known.take(row_numbers.take(stretches.repeat(counts) + ids), axis=0)


def _table(data: bytes | bytearray) -> Table:
    return np.frombuffer(data, np.uint8).reshape(-1, ROW_BYTES)


def _ids(rows: Table) -> Ints:
    ids: Ints = rows[:, :ID_BYTES].view("<u2")[:, 0].astype(np.int64) & MAX_FIGHTERS - 1
    return ids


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
