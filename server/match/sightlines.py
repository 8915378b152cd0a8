"""Which tiles can see which, worked out once for a map so that a tick only looks it up."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import product, starmap
from operator import or_

import numpy as np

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


@lru_cache(maxsize=2)
def sightlines_of(arena: Arena) -> "Sightlines":
    return Sightlines(arena)


class Sightlines:
    """Every line that it finds clear really is.

    Its answers have a row for each eye and a column for each target, and are False for the pairs
    that are not asked about. Those that are must be in view of each other.

    It joins two lattices of points: the tiles' middles, and their corners, which find the narrow
    gaps. For each lattice and each offset between two tiles, the table has a bit for each tile.
    That bit's index is the sum of a part from each end of the line, so the work on a pair is one
    addition and one look-up.
    """

    def __init__(self, arena: Arena) -> None:
        tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
        walls = np.pad(tiles == Tile.WALL, _BORDER)
        self._far_corner = np.array([arena.width, arena.height]) * TILE - 1.0
        offset_bytes = (walls.size + 7) // 8
        table = bytearray()
        for bits in _clear_lines(walls):
            table += bits.to_bytes(offset_bytes, "little")
        lattice_bits = 8 * len(table) // len(_INSETS)
        table.append(0)  # An index past the end reads this: not clear.
        self._clear = np.frombuffer(table, np.uint8)

        # What a step across and a step down add to the index, at each end of a line.
        next_tile = np.array([1, walls.shape[1]])
        self._target_steps = np.array([1, _OFFSETS_ACROSS]) * 8 * offset_bytes
        self._eye_steps = next_tile - self._target_steps
        origin = _BORDER * next_tile.sum() + self._target_steps @ (_REACH_X, _REACH_Y)
        self._origins = origin + lattice_bits * np.arange(len(_INSETS))

    def plainly_sees(self, eyes: Floats, targets: Floats, asked: Bools) -> Bools:
        """From the middle of one's tile to the middle of the other's."""
        eye, target = pairs_in(asked)
        starts = self._tiles(eyes) @ self._eye_steps + self._origins[0]
        ends = self._tiles(targets) @ self._target_steps
        seen = np.zeros(asked.shape, bool)
        seen[asked] = self._look_up(starts[eye] + ends[target])
        return seen

    def might_see(self, eyes: Floats, targets: Floats, asked: Bools) -> Bools:
        """Between any points within the slack of each."""
        eye, target = pairs_in(asked)
        seen = np.zeros(asked.shape, bool)
        if len(eye):
            starts = self._parts_near(eyes[eye], VIEWER_SLACK, self._eye_steps)
            ends = self._parts_near(targets[target], TARGET_SLACK, self._target_steps)
            ends += self._origins[:, None, None]
            seen[asked] = self._look_up(starts[:, :, None] + ends[:, None]).any(axis=(0, 1, 2))
        return seen

    def _on_the_map(self, points: Floats) -> Floats:
        nearest: Floats = np.minimum(np.maximum(points, 0), self._far_corner)
        return nearest

    def _tiles(self, points: Floats) -> Ints:
        return (self._on_the_map(points) / TILE).astype(np.int64)

    def _parts_near(self, points: Floats, slack: int, steps: Ints) -> Ints:
        """The parts of the index for a square of lattice points round each of these points.

        By lattice, place in the square, and point. Those beyond the slack lead past the table.
        """
        insets, side = np.array(_INSETS)[:, None, None, None], np.arange(2 * slack // TILE)
        first = np.floor((self._on_the_map(points).T - slack) / TILE + 1 - insets)
        lines = first + side[:, None, None]  # By lattice, place on a side, axis and point.
        away = ((lines + insets) * TILE - points.T) ** 2
        is_near = away[:, None, :, 0] + away[:, :, None, 1] < slack**2
        parts = lines.astype(np.int64) * steps[:, None]
        square = np.where(is_near, parts[:, None, :, 0] + parts[:, :, None, 1], _FAR_PAST_THE_END)
        return square.reshape(len(_INSETS), -1, len(points))

    def _look_up(self, index: Ints) -> Bools:
        bytes_there = self._clear.take(index >> 3, mode="clip")
        clear: Bools = (bytes_there >> (index.astype(np.uint8) & 7) & 1).view(bool)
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
