"""The ways over the sky that platforms offer: where to wait, what to ride and where to get off."""

import math
from collections.abc import Generator, Iterator
from itertools import groupby, permutations, product
from typing import NamedTuple

from game.content.arena import WALKABLE, Arena, Tile
from game.content.measures import TILE, to_ticks
from game.sim.ground import Ground
from game.sim.platforms import Platform, Pose
from game.sim.sight import trace

Point = tuple[float, float]
Cell = tuple[int, int]

HOP_REACH = 94  # A standing jump, with a little to spare.

_FOOTHOLD = 12  # How far from an edge it is safe to stand or land.
_DOCK_SPACING_TILES = 4
_SAMPLE_TICKS = range(0, to_ticks(60), 23)
_LEAST_SAMPLES_IN_REACH = 8


class Crossing(NamedTuple):
    start: Cell
    end: Cell
    platforms: tuple[Platform, ...]  # To be ridden in this order.


def centre_of(cell: Cell) -> Point:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


def cell_at(x: float, y: float) -> Cell:
    return int(x // TILE), int(y // TILE)


def nearest_spot(platform: Platform, point: Point, pose: Pose) -> Point:
    """The safe spot on a platform nearest to a point, relative to the platform."""
    x, y = pose.to_local(*point)
    return _clamp(x, platform.spec.width), _clamp(y, platform.spec.height)


def nearest_foothold(cell: Cell, point: Point) -> Point:
    x, y = centre_of(cell)
    return x + _clamp(point[0] - x, TILE), y + _clamp(point[1] - y, TILE)


def can_hop(arena: Arena, start: Point, end: Point) -> bool:
    distance = math.dist(start, end)
    if not 0 < distance <= HOP_REACH:
        return not distance
    dx, dy = (end[0] - start[0]) / distance, (end[1] - start[1]) / distance
    return trace(arena, *start, dx, dy, distance) == (distance, [])


def find_crossings(ground: Ground) -> Iterator[Crossing | None]:
    """Yields None after each slice of work, so that it can be spread over many ticks."""
    # A spawner's platforms share a spec, and are one chain that runs one way.
    for _, group in groupby(ground.platforms, key=lambda platform: id(platform.spec)):
        chain = tuple(group)
        starts = yield from _find_docks(chain[0], ground.arena)
        if len(chain) == 1:
            pairs = list(permutations(starts, 2))
        else:
            ends = yield from _find_docks(chain[-1], ground.arena)
            pairs = list(product(starts, ends))
        for start, end in pairs:
            yield Crossing(start, end, chain)


def _find_docks(platform: Platform, arena: Arena) -> Generator[None, None, list[Cell]]:
    """The shore tiles from which the platform is most often a hop away, one to a stretch."""
    poses = {platform.pose(tick) for tick in _SAMPLE_TICKS}
    enough = min(_LEAST_SAMPLES_IN_REACH, len(poses))
    ranked = []
    for cell in _shore_near(platform, arena):
        yield
        here = centre_of(cell)
        spots = [pose.to_world(*nearest_spot(platform, here, pose)) for pose in poses]
        hops = [math.dist(here, spot) for spot in spots if can_hop(arena, here, spot)]
        if len(hops) >= enough or (hops and min(hops) < TILE):
            ranked.append((-len(hops), min(hops), cell))
    docks: list[Cell] = []
    for *_, cell in sorted(ranked):
        if all(math.dist(cell, dock) >= _DOCK_SPACING_TILES for dock in docks):
            docks.append(cell)
    return docks


def _shore_near(platform: Platform, arena: Arena) -> Iterator[Cell]:
    left, top, right, bottom = (int(edge // TILE) for edge in platform.bounds())
    for column, row in product(range(left - 2, right + 3), range(top - 2, bottom + 3)):
        sides = (column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)
        if arena.tile(column, row) in WALKABLE and any(
            arena.tile(*side) == Tile.VOID for side in sides
        ):
            yield column, row


def _clamp(offset: float, side: float) -> float:
    limit = max(0, side / 2 - _FOOTHOLD)
    return min(max(offset, -limit), limit)
