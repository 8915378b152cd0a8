"""The map as a body meets it: what blocks the way, and what holds you up."""

import math
from collections import defaultdict
from functools import cached_property

import numpy as np

from game.content.arena import Arena, Tile
from game.content.measures import TILE
from game.sim.body import COLLIDER_RADIUS, NO_PLATFORM
from game.sim.platforms import Platform, build_platforms

SOLID = frozenset({Tile.COVER, Tile.WALL})

_VOID = int(Tile.VOID)
_REGION = 8 * TILE  # Platforms are looked up by square regions of this side.
_LONGEST_STEP = COLLIDER_RADIUS / 2


class Ground:
    def __init__(self, arena: Arena, seed: int) -> None:
        self.arena = arena
        self.platforms = build_platforms(arena.platforms, seed)
        self._near_solid = _tiles_near_solid(arena)

    def is_in_the_open(self, column: int, row: int) -> bool:
        """Nothing solid is in or beside this tile, so a step from it can meet nothing."""
        arena = self.arena
        inside = 0 <= column < arena.width and 0 <= row < arena.height
        return inside and not self._near_solid[row * arena.width + column]

    def slide(self, x: float, y: float, dx: float, dy: float) -> tuple[float, float]:
        """Moves a collider, sliding it along walls and round corners."""
        steps = int((abs(dx) + abs(dy)) // _LONGEST_STEP) + 1  # A fast platform must not tunnel.
        for _ in range(steps):
            x, y = self._push_out(x + dx / steps, y + dy / steps)
        return x, y

    def footing(self, x: float, y: float, tick: int) -> tuple[bool, int]:
        """Whether anything is under this point, and the index of the platform if it is one."""
        for platform in self._platforms_by_region.get((x // _REGION, y // _REGION), ()):
            if platform.holds(x, y, tick):
                return True, platform.index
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

    def _push_out(self, x: float, y: float) -> tuple[float, float]:
        arena = self.arena
        column, row = int(x // TILE), int(y // TILE)
        # A collider is narrower than a tile, so it can touch only the nearer neighbours.
        side_column = column + (1 if x % TILE > TILE / 2 else -1)
        side_row = row + (1 if y % TILE > TILE / 2 else -1)
        # Faces come before the corner, or the seams of a flat wall would catch.
        for cell in ((side_column, row), (column, side_row), (side_column, side_row)):
            if arena.tile(*cell) in SOLID:
                x, y = _push_out_of_tile(x, y, cell[0] * TILE, cell[1] * TILE)
        return x, y

    @cached_property
    def _platforms_by_region(self) -> dict[tuple[float, float], list[Platform]]:
        regions: dict[tuple[float, float], list[Platform]] = defaultdict(list)
        for platform in self.platforms:
            left, top, right, bottom = (int(edge // _REGION) for edge in platform.bounds())
            for column in range(left, right + 1):
                for row in range(top, bottom + 1):
                    regions[column, row].append(platform)
        return regions


def _push_out_of_tile(x: float, y: float, left: int, top: int) -> tuple[float, float]:
    away_x = x - min(max(x, left), left + TILE)
    away_y = y - min(max(y, top), top + TILE)
    distance = math.hypot(away_x, away_y)
    if not 0 < distance < COLLIDER_RADIUS:
        return x, y
    push = COLLIDER_RADIUS / distance - 1
    return x + away_x * push, y + away_y * push


def _tiles_near_solid(arena: Arena) -> bytes:
    tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
    solid = np.pad(np.isin(tiles, list(SOLID)), 1)
    near = np.lib.stride_tricks.sliding_window_view(solid, (3, 3)).any(axis=(2, 3))
    return bytes(np.asarray(near).tobytes())
