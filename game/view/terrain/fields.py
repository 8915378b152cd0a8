"""Smooth numbers for every pixel of a patch, for shapes that ignore the tile grid."""

import numpy as np

from game.content.arena import Arena, Tile
from game.view.terrain.noise import Field, blending, fractal_noise, value_noise
from game.view.terrain.patch import Patch
from game.view.terrain.studio import Studio

DETAIL_TILES = 7  # Fine noise repeats after this many tiles.
BROAD_TILES = 96
BORDER_TILES = 16  # More than any patch reaches past the map.


class Fields:
    def __init__(self, studio: Studio, arena: Arena) -> None:
        self._tile_pixels = studio.tile_pixels
        size = (DETAIL_TILES * studio.tile_pixels,) * 2
        self._lumps = fractal_noise(size, (11, 11), 3, seed=1)
        self._grain = value_noise(size, (130, 84), seed=2)
        self._broad = fractal_noise((BROAD_TILES, BROAD_TILES), (27, 27), 2, seed=3)
        self._grassiness = _grassiness(arena)
        self._weights: dict[int, Field] = {}

    def lumps(self, patch: Patch) -> Field:
        """Noise with hills about half a tile wide."""
        return self._repeated(self._lumps, patch)

    def grain(self, patch: Patch) -> Field:
        """Noise as fine as blades of grass."""
        return self._repeated(self._grain, patch)

    def broad(self, patch: Patch) -> Field:
        """Noise with hills several tiles wide."""
        return self._stretched(self._broad, patch, 0)

    def grassiness(self, patch: Patch) -> Field:
        """1 in the middle of grass tiles, falling smoothly to 0 in the middle of bare ones."""
        return self._stretched(self._grassiness, patch, BORDER_TILES)

    def _repeated(self, texture: Field, patch: Patch) -> Field:
        span = np.arange(patch.side_tiles * self._tile_pixels)
        rows = texture.take(span + patch.row % DETAIL_TILES * self._tile_pixels, 0, mode="wrap")
        return rows.take(span + patch.column % DETAIL_TILES * self._tile_pixels, 1, mode="wrap")

    def _stretched(self, per_tile: Field, patch: Patch, border: int) -> Field:
        knots = patch.side_tiles + 2
        if knots not in self._weights:
            size = self._tile_pixels
            self._weights[knots] = blending(knots * size, knots)[size:-size]
        weights = self._weights[knots]
        span = np.arange(knots) + border - 1
        rows = (span + patch.row) % per_tile.shape[0]
        columns = (span + patch.column) % per_tile.shape[1]
        values: Field = per_tile[np.ix_(rows, columns)]
        return weights @ values @ weights.T


def _grassiness(arena: Arena) -> Field:
    tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
    tiles = np.pad(tiles, BORDER_TILES)
    grass = (tiles == Tile.GRASS).astype(np.float32)
    floor = (tiles == Tile.FLOOR).astype(np.float32)
    # Other tiles follow their neighbours, so that a lawn runs right up to a wall or a drop.
    near_grass, near_floor = _neighbourhood(grass), _neighbourhood(floor)
    share = near_grass / np.maximum(near_grass + near_floor, 1)
    grassiness: Field = np.where(grass + floor > 0, grass, share)
    return grassiness


def _neighbourhood(values: Field) -> Field:
    across = values + np.roll(values, 1, 1) + np.roll(values, -1, 1)
    return across + np.roll(across, 1, 0) + np.roll(across, -1, 0)
