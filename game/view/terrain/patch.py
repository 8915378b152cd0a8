"""A square of the map that is being painted."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

import pygame

from game.content.arena import Arena, Tile
from game.view.terrain.canvas import Point
from game.view.terrain.studio import Studio

GROUND = frozenset({Tile.FLOOR, Tile.GRASS, Tile.COVER, Tile.WALL})  # Has rock beneath it.

Side = tuple[int, int]  # The step to the neighbouring tile.
NORTH, EAST, SOUTH, WEST = (0, -1), (1, 0), (0, 1), (-1, 0)
SIDES = (NORTH, WEST, EAST, SOUTH)


@dataclass(frozen=True)
class Patch:
    """Layers also paint the tiles just outside a patch, whose pictures may reach into it.

    They go in the same order in every patch, which is what leaves no seams.
    """

    studio: Studio
    arena: Arena
    column: int
    row: int
    side_tiles: int
    surface: pygame.Surface

    def tiles(
        self, kinds: Container[int], margin: int = 0, above: int = 0
    ) -> Iterator[tuple[int, int]]:
        """Column and row of these kinds of tile, in reading order. `above` adds to the margin."""
        columns = range(self.column - margin, self.column + self.side_tiles + margin)
        for row in range(self.row - margin - above, self.row + self.side_tiles + margin):
            for column in columns:
                if self.arena.tile(column, row) in kinds:
                    yield column, row

    def has(self, kinds: Container[int], margin: int = 0, above: int = 0) -> bool:
        return any(self.tiles(kinds, margin, above))

    def beside(self, column: int, row: int, side: Side) -> int:
        return self.arena.tile(column + side[0], row + side[1])

    def run(self, column: int, row: int, side: Side, kinds: Container[int], limit: int) -> int:
        """How many tiles of these kinds follow one another on that side, up to a limit."""
        for step in range(1, limit + 1):
            if self.arena.tile(column + side[0] * step, row + side[1] * step) not in kinds:
                return step - 1
        return limit

    def rect(self, column: int, row: int) -> pygame.Rect:
        size = self.studio.tile_pixels
        return pygame.Rect((column - self.column) * size, (row - self.row) * size, size, size)

    def place(
        self, stamp: pygame.Surface, column: int, row: int, offset: Point = (0, 0), blend: int = 0
    ) -> None:
        """Puts the stamp's corner `offset` units from the tile's corner."""
        studio = self.studio
        x = (column - self.column) * studio.tile_pixels + studio.pixels(offset[0])
        y = (row - self.row) * studio.tile_pixels + studio.pixels(offset[1])
        self.surface.blit(stamp, (x, y), special_flags=blend)
