"""Which tiles can see which, worked out once for a map so that a tick only looks it up."""

import math
from functools import cache, lru_cache, reduce
from itertools import product, starmap
from operator import or_

import numpy as np

from game.content.arena import Arena, Tile
from game.content.measures import TILE
from game.sim.boxes import Bools, Floats, Ints

# A client is up to a third of a second ahead of its snapshots, which is a tile and a half of
# running. So an enemy is sent if anywhere this near the viewer sees anywhere this near them.
VIEWER_SLACK = 2 * TILE
TARGET_SLACK = TILE

Cell = tuple[int, int]

_REACH_X, _REACH_Y = 21, 15  # In tiles: the widest view, its margin and the slack.
_BORDER = 3


@lru_cache(maxsize=2)
def sightlines_of(arena: Arena) -> "Sightlines":
    return Sightlines(arena)


class Sightlines:
    """Each method goes pair by pair. Every line that it finds clear really is."""

    def __init__(self, arena: Arena) -> None:
        self._middles = _Lattice(arena, inset=0.5)
        self._corners = _Lattice(arena, inset=0)

    def plainly_sees(self, eyes: Floats, targets: Floats) -> Bools:
        """From the middle of one's tile to the middle of the other's."""
        return self._middles.joins_tiles(eyes, targets)

    def might_see(self, eyes: Floats, targets: Floats) -> Bools:
        """Between any points within the slack of each. The corners find the narrow gaps."""
        seen = self._middles.joins_near(eyes, targets)
        if len(rest := np.flatnonzero(~seen)):
            seen[rest] = self._corners.joins_near(eyes[rest], targets[rest])
        return seen


class _Lattice:
    """One point of each tile, `inset` tiles from its top and left.

    For each offset between two tiles it has one bit for each tile: is a wall in the way?
    A map's walls fit in one big integer, so shifting and or-ing it does all tiles at once.
    """

    def __init__(self, arena: Arena, inset: float) -> None:
        self._inset = inset
        tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
        walls = np.pad(tiles == Tile.WALL, _BORDER)
        self._stride = walls.shape[1]
        self._far_corner = np.array([arena.width, arena.height]) * TILE - 1
        board: int = int.from_bytes(np.packbits(walls, bitorder="little").tobytes(), "little")
        everything = (1 << walls.size) - 1

        @cache
        def walls_at(dx: int, dy: int) -> int:
            shift: int = dy * self._stride + dx
            return board >> shift if shift >= 0 else (board << -shift) & everything

        def walls_in(cells: list[Cell]) -> int:
            return reduce(or_, starmap(walls_at, cells), 0)

        self._row_bytes = (walls.size + 7) // 8
        table = bytearray()
        for dy, dx in product(range(-_REACH_Y, _REACH_Y + 1), range(-_REACH_X, _REACH_X + 1)):
            entered, on_left, on_right = map(walls_in, _cells_on_line(dx, dy, inset))
            blocked = entered | (on_left & on_right)  # A line can lean away from one side only.
            table += blocked.to_bytes(self._row_bytes, "little")
        self._blocked = np.frombuffer(table, np.uint8)

    def joins_tiles(self, eyes: Floats, targets: Floats) -> Bools:
        return self._is_clear(self._cells(eyes), self._cells(targets))

    def joins_near(self, eyes: Floats, targets: Floats) -> Bools:
        from_cells, from_near = self._cells_near(eyes, VIEWER_SLACK)
        to_cells, to_near = self._cells_near(targets, TARGET_SLACK)
        clear = self._is_clear(from_cells[:, :, None], to_cells[:, None, :])
        return np.asarray((clear & from_near[:, :, None] & to_near[:, None, :]).any(axis=(1, 2)))

    def _cells(self, points: Floats) -> Ints:
        cells: Ints = (np.clip(points, 0, self._far_corner) // TILE).astype(np.int64)
        return cells

    def _cells_near(self, points: Floats, slack: int) -> tuple[Ints, Bools]:
        """A square of tiles round each point, and which have their points within the slack."""
        side = 2 * slack // TILE
        inside = np.clip(points, 0, self._far_corner)
        corner = np.floor((inside - slack) / TILE + 1 - self._inset).astype(np.int64)
        cells = corner[:, None, :] + _square(side)
        away = (cells + self._inset) * TILE - points[:, None, :]
        return cells, (away**2).sum(axis=-1) < slack**2

    def _is_clear(self, start: Ints, end: Ints) -> Bools:
        # The table is flat, and the index is a sum of a part from each end, which keeps the
        # work on the full set of pairs to one addition and one look-up.
        offsets_across = 2 * _REACH_X + 1
        tile = (start[..., 1] + _BORDER) * self._stride + start[..., 0] + _BORDER
        start_part = (start[..., 1] - _REACH_Y) * offsets_across + start[..., 0] - _REACH_X
        end_part = end[..., 1] * offsets_across + end[..., 0]
        index = end_part * self._row_bytes + ((tile >> 3) - start_part * self._row_bytes)
        bit = (1 << (tile & 7)).astype(np.uint8)
        clear: Bools = (self._blocked.take(index, mode="clip") & bit) == 0
        return clear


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


@cache
def _square(side: int) -> Ints:
    return np.array(list(product(range(side), repeat=2)))
