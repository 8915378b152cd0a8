"""Which tiles can see which, worked out once for a map so that a tick only looks it up."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import product, starmap
from operator import or_

import numpy as np
from numpy.typing import NDArray

from game.content.arena import Arena, Tile
from game.content.measures import TILE
from game.sim.boxes import Bools, Floats, Ints, pairs_in

# A client is up to a third of a second ahead of its snapshots, which is a tile and a half of
# running. So an enemy is sent if anywhere this near the viewer sees anywhere this near them.
VIEWER_SLACK = 2 * TILE
TARGET_SLACK = TILE

Cell = tuple[int, int]

_REACH_X, _REACH_Y = 21, 15  # In tiles: the widest view, its margin and the slack.
_OFFSETS_ACROSS = 2 * _REACH_X + 1
_BORDER = 3
_FAR_PAST_THE_END = 1 << 60
_INSETS = 0.5, 0  # Of each lattice's point from its tile's top and left, in tiles.
_BITS = 1 << np.arange(8, dtype=np.uint8)


@lru_cache(maxsize=2)
def sightlines_of(arena: Arena) -> "Sightlines":
    return Sightlines(arena)


class Sightlines:
    """Every line that it finds clear really is.

    Its answers have a row for each eye and a column for each target, and are False for the pairs
    that are not asked about. Those that are must be in view of each other.

    It joins two lattices of points: the tiles' middles, and their corners, which find the narrow
    gaps. For each lattice and each offset between two tiles, the table has a bit for each tile.
    The index of that bit's byte is the sum of a part from each end of the line, so the work on a
    pair is one addition and one look-up.
    """

    def __init__(self, arena: Arena) -> None:
        tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
        walls = np.pad(tiles == Tile.WALL, _BORDER)
        self._stride = walls.shape[1]
        self._far_corner = np.array([[arena.width], [arena.height]]) * TILE - 1.0
        self._offset_bytes = (walls.size + 7) // 8
        table = bytearray()
        for bits in _clear_lines(walls):
            table += bits.to_bytes(self._offset_bytes, "little")
        self._lattice_starts = np.arange(len(_INSETS)) * (len(table) // len(_INSETS))
        table.append(0)  # An index past the end reads this: not clear.
        self._clear = np.frombuffer(table, np.uint8)

    def plainly_sees(self, eyes: Floats, targets: Floats, asked: Bools) -> Bools:
        """From the middle of one's tile to the middle of the other's."""
        eye, target = pairs_in(asked)
        start, bit = self._from(*(self._on_the_map(eyes) / TILE).astype(np.int64))
        end = self._to(*(self._on_the_map(targets) / TILE).astype(np.int64))
        seen = np.zeros(asked.shape, bool)
        seen[asked] = self._look_up(start.take(eye) + end.take(target), bit.take(eye))
        return seen

    def might_see(self, eyes: Floats, targets: Floats, asked: Bools) -> Bools:
        """Between any points within the slack of each."""
        eye, target = pairs_in(asked)
        seen = np.zeros(asked.shape, bool)
        if len(eye):
            columns, rows, near = self._points_near(eyes.take(eye, axis=0), VIEWER_SLACK)
            start, bit = self._from(columns, rows)
            bit = bit * near
            columns, rows, near = self._points_near(targets.take(target, axis=0), TARGET_SLACK)
            end = self._to(columns, rows) + self._lattice_starts[:, None, None, None]
            end[~near] = _FAR_PAST_THE_END
            # By lattice, point near the eye, point near the target, and pair.
            from_eye, to_target = (len(_INSETS), -1, 1, len(eye)), (len(_INSETS), 1, -1, len(eye))
            index = start.reshape(from_eye) + end.reshape(to_target)
            seen[eye, target] = self._look_up(index, bit.reshape(from_eye)).any(axis=(0, 1, 2))
        return seen

    def _on_the_map(self, points: Floats) -> Floats:
        """The nearest points that are, as a row of x and a row of y."""
        nearest: Floats = np.minimum(np.maximum(points.T, 0), self._far_corner)
        return nearest

    def _points_near(self, points: Floats, slack: int) -> tuple[Ints, Ints, Bools]:
        """The columns and rows of a square of lattice points round each point, and which of them
        are within the slack: by lattice, row, column and point."""
        insets, steps = np.array(_INSETS)[:, None, None, None], np.arange(2 * slack // TILE)
        first = np.floor((self._on_the_map(points) - slack) / TILE + 1 - insets)
        lines = first + steps[:, None, None]  # By lattice, step, axis and point.
        away = ((lines + insets) * TILE - points.T) ** 2
        near = away[:, None, :, 0] + away[:, :, None, 1] < slack**2
        cells = lines.astype(np.int64)
        return cells[:, None, :, 0], cells[:, :, None, 1], near

    def _from(self, columns: Ints, rows: Ints) -> tuple[Ints, NDArray[np.uint8]]:
        """The start's part of the index, and the bit to test."""
        tile = rows * self._stride + (columns + _BORDER * (self._stride + 1))
        return (tile >> 3) - self._to(columns - _REACH_X, rows - _REACH_Y), _BITS.take(tile & 7)

    def _to(self, columns: Ints, rows: Ints) -> Ints:
        """The end's part of the index."""
        return rows * (_OFFSETS_ACROSS * self._offset_bytes) + columns * self._offset_bytes

    def _look_up(self, index: Ints, bit: NDArray[np.uint8]) -> Bools:
        clear: Bools = self._clear.take(index, mode="clip") & bit != 0
        return clear


def _clear_lines(walls: Bools) -> Iterator[int]:
    """For each lattice and offset, a bit for each tile: does the line from it miss every wall?

    A map's walls fit in one big integer, so shifting and or-ing it does all tiles at once.
    """
    board = int.from_bytes(np.packbits(walls, bitorder="little").tobytes(), "little")
    everything = (1 << walls.size) - 1

    @cache
    def walls_at(dx: int, dy: int) -> int:
        shift: int = dy * walls.shape[1] + dx
        return board >> shift if shift >= 0 else (board << -shift) & everything

    def walls_in(cells: list[Cell]) -> int:
        return reduce(or_, starmap(walls_at, cells), 0)

    down, across = range(-_REACH_Y, _REACH_Y + 1), range(-_REACH_X, _REACH_X + 1)
    for inset, dy, dx in product(_INSETS, down, across):
        entered, on_left, on_right = map(walls_in, _cells_on_line(dx, dy, inset))
        blocked = entered | (on_left & on_right)  # A line can lean away from one side only.
        yield everything ^ blocked


@cache
def _cells_on_line(dx: int, dy: int, inset: float) -> tuple[list[Cell], list[Cell], list[Cell]]:
    """The tiles that a line enters, and those that it grazes on each side, from its first."""
    if not (dx or dy):
        return [(0, 0)], [], []
    columns, rows = np.meshgrid(_tiles_spanned(dx, inset), _tiles_spanned(dy, inset))
    to_the_side = 2 * ((columns + 0.5 - inset) * dy - (rows + 0.5 - inset) * dx)
    grazing = abs(dx) + abs(dy)

    def cells(chosen: Bools) -> list[Cell]:
        return list(zip(columns[chosen].tolist(), rows[chosen].tolist(), strict=True))

    entered = np.abs(to_the_side) < grazing
    return cells(entered), cells(to_the_side == grazing), cells(to_the_side == -grazing)


def _tiles_spanned(offset: int, inset: float) -> range:
    """Along one axis. A line that runs along an edge has a tile on either side."""
    spanned = range(math.floor(min(0, offset) + inset), math.ceil(max(0, offset) + inset))
    return spanned or range(-1, 1)
