"""The map as a body meets it: what blocks the way, and what holds you up."""

from collections import defaultdict
from functools import lru_cache, partial
from math import floor, hypot

import numpy as np

from game.content.arena import WALKABLE, Arena, Tile
from game.content.measures import TILE
from game.sim.body import COLLIDER_RADIUS, FINE, NO_PLATFORM
from game.sim.platforms import Platform, build_platforms

SOLID = frozenset({Tile.COVER, Tile.WALL})

_VOID = int(Tile.VOID)
_REGION = 8 * TILE  # Platforms are looked up by square regions of this side.
_LONGEST_STEP = COLLIDER_RADIUS / 2
# A collider is narrower than a tile, so from one quarter of a tile it can touch only the three
# neighbours on that side.
_HALF_TILE = TILE // 2
# Plain ground is mapped in square patches, each at least as wide as a collider reaches.
_PATCHES_PER_TILE = TILE // COLLIDER_RADIUS
_PATCH = TILE // _PATCHES_PER_TILE
_FINE_PATCH = FINE * _PATCH


class Ground:
    def __init__(self, arena: Arena, seed: int) -> None:
        self.arena = arena
        self.platforms = build_platforms(arena.platforms, seed)
        self._platforms_by_region = _by_region(self.platforms)
        self._plain_patches = _plain_patches(arena, self.platforms)
        self._fine_width, self._fine_height = arena.width * TILE * FINE, arena.height * TILE * FINE
        self._solids_beside = lru_cache(maxsize=8192)(partial(_solids_beside, arena))

    def is_plain(self, fine_x: int, fine_y: int) -> bool:
        """Firm ground, out of reach of walls and platforms: a step to here needs no other test."""
        inside = 0 <= fine_x < self._fine_width and 0 <= fine_y < self._fine_height
        return inside and self._plain_patches[fine_y // _FINE_PATCH][fine_x // _FINE_PATCH] != 0

    def slide(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Moves a collider, sliding it along walls and round corners."""
        steps = int((abs(dx) + abs(dy)) // _LONGEST_STEP) + 1  # A fast platform must not tunnel.
        for _ in range(steps):
            x, y = x + dx / steps, y + dy / steps
            for left, top in self._solids_beside(floor(x / _HALF_TILE), floor(y / _HALF_TILE)):
                x, y = _push_out_of_tile(x, y, left, top)
        return x, y

    def footing(self, x: float, y: float, tick: int) -> tuple[bool, int]:
        """Whether anything is under this point, and the index of the platform if it is one."""
        for index in self._platforms_by_region.get((floor(x / _REGION), floor(y / _REGION)), ()):
            if self.platforms[index].holds(x, y, tick):
                return True, index
        return self.arena.tile_at(x, y) != _VOID, NO_PLATFORM

    def to_world(self, platform: int, x: float, y: float, tick: float) -> tuple[float, float]:
        """A position that is relative to a platform, or to the map with NO_PLATFORM."""
        if platform == NO_PLATFORM:
            return x, y
        return self.platforms[platform].pose(tick).to_world(x, y)

    def to_local(self, platform: int, x: float, y: float, tick: float) -> tuple[float, float]:
        if platform == NO_PLATFORM:
            return x, y
        return self.platforms[platform].pose(tick).to_local(x, y)


def _solids_beside(arena: Arena, half_column: int, half_row: int) -> list[tuple[int, int]]:
    """The top left corners of the solid tiles that a collider in this quarter may touch."""
    column, row = half_column // 2, half_row // 2
    side_column = column + (1 if half_column % 2 else -1)
    side_row = row + (1 if half_row % 2 else -1)
    # Faces come before the corner, or the seams of a flat wall would catch.
    cells = (side_column, row), (column, side_row), (side_column, side_row)
    return [(x * TILE, y * TILE) for x, y in cells if arena.tile(x, y) in SOLID]


def _push_out_of_tile(x: float, y: float, left: int, top: int) -> tuple[float, float]:
    away_x = x - left if x < left else max(0.0, x - (left + TILE))
    away_y = y - top if y < top else max(0.0, y - (top + TILE))
    distance = hypot(away_x, away_y)
    if not 0 < distance < COLLIDER_RADIUS:
        return x, y
    push = COLLIDER_RADIUS / distance - 1
    return x + away_x * push, y + away_y * push


def _by_region(platforms: list[Platform]) -> dict[tuple[int, int], list[int]]:
    """The indices of those that can reach into each."""
    regions = defaultdict(list)
    for platform in platforms:
        left, top, right, bottom = (floor(edge / _REGION) for edge in platform.bounds())
        for column in range(left, right + 1):
            for row in range(top, bottom + 1):
                regions[column, row].append(platform.index)
    return regions


def _plain_patches(arena: Arena, platforms: list[Platform]) -> list[bytes]:
    """Row by row, with a 1 for each plain one."""
    tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
    solid, firm = (
        np.isin(tiles, list(kinds)).repeat(_PATCHES_PER_TILE, 0).repeat(_PATCHES_PER_TILE, 1)
        for kinds in (SOLID, WALKABLE)
    )
    near_solid = np.pad(solid, 1)
    near_solid = near_solid[:-2] | near_solid[1:-1] | near_solid[2:]
    near_solid = near_solid[:, :-2] | near_solid[:, 1:-1] | near_solid[:, 2:]
    plain = firm & ~near_solid
    for platform in platforms:
        left, top, right, bottom = (max(0, floor(edge / _PATCH)) for edge in platform.bounds())
        plain[top : bottom + 1, left : right + 1] = False
    return [row.tobytes() for row in plain]
