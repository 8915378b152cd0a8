"""Tables of integers, laid out so that they compress well.

A block has a table for each of its entries, with a row for each fighter or platform. Sorted by
id, a row differs little from the one before. So the differences are stored, a column at a time
and low bytes apart from high ones, which leaves long runs of the same byte.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.replay.errors import DamageError

Table = NDArray[np.int32]
Columns = dict[str, tuple[int, int]]

_CELL = np.dtype("<u4")
_MOST_ROWS_PER_ENTRY = 512


def pack_tables(tables: Sequence[Table]) -> bytes:
    """The first column of each table is the id."""
    entry_numbers = np.repeat(np.arange(len(tables), dtype=np.int32), [len(t) for t in tables])
    rows = np.column_stack([entry_numbers, np.concatenate(tables)])
    rows = rows[np.argsort(rows[:, 1], kind="stable")]
    changes = np.diff(rows, axis=0, prepend=np.int32(0))
    zigzag = (changes << 1) ^ (changes >> 31)  # 0, -1, 1, -2 ... become 0, 1, 2, 3 ...
    cells = zigzag.astype(_CELL).view(np.uint8)
    return cells.T.tobytes()


def unpack_tables(data: bytes, columns: Columns, entries: int) -> list[Table]:
    row_bytes = (1 + len(columns)) * _CELL.itemsize
    if len(data) % row_bytes:
        raise DamageError("a table has part of a row")
    zigzag = np.frombuffer(data, np.uint8).reshape(row_bytes, -1).T.copy().view(_CELL)
    changes = (zigzag >> 1).astype(np.int32) ^ -(zigzag & 1).astype(np.int32)
    rows = changes.cumsum(axis=0, dtype=np.int32)

    lowest, highest = np.array([(0, entries - 1), *columns.values()]).T
    if ((rows < lowest) | (rows > highest)).any():
        raise DamageError("a table has a value out of range")
    counts = np.bincount(rows[:, 0], minlength=entries)
    if counts.max() > _MOST_ROWS_PER_ENTRY:
        raise DamageError("a table has too many rows")
    in_time_order = rows[np.argsort(rows[:, 0], kind="stable"), 1:]
    return np.split(in_time_order, counts.cumsum()[:-1])
