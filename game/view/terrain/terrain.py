"""Shows the map through a camera, from chunks that are baked when first needed."""

from collections import OrderedDict

import pygame

from game.content.arena import Arena
from game.view.terrain.baker import Baker, Chunk
from game.view.terrain.sky import Sky
from game.view.terrain.studio import Studio

CHUNK_PIXELS = 200  # Roughly: a chunk is a whole number of tiles.
CACHED_TILES = 3000  # About seven screens: 28 MB at scale 1.

Place = tuple[int, int]  # Counted in chunks.


class Terrain:
    """`scale` is pixels per unit, and must make a tile a whole number of pixels wide."""

    def __init__(self, arena: Arena, scale: float) -> None:
        studio = Studio(arena.theme, scale)
        self._sky = Sky(studio)
        self._baker = Baker(studio, arena)
        self._chunk_tiles = max(2, round(CHUNK_PIXELS / studio.tile_pixels))
        self._chunk_pixels = self._chunk_tiles * studio.tile_pixels
        self._chunks: OrderedDict[Place, Chunk] = OrderedDict()
        self._capacity = CACHED_TILES // self._chunk_tiles**2
        self.has_baked = False  # In the last `draw`.

    @property
    def cached_tiles(self) -> int:
        return len(self._chunks) * self._chunk_tiles**2

    def draw(self, surface: pygame.Surface, left: int, top: int, seconds: float) -> None:
        """Fills the surface. `left` and `top` are its corner in the world, in pixels."""
        view = pygame.Rect((left, top), surface.size)
        size = self._chunk_pixels
        self.has_baked = False
        shown = [
            (pygame.Rect(x * size - left, y * size - top, size, size), self._chunk((x, y)))
            for x, y in self._places(view)
        ]
        self._sky.draw(surface, _sky_windows(shown), left, top, seconds)
        surface.fblits([(chunk.picture, rect.topleft) for rect, chunk in shown if chunk.picture])
        if not self.has_baked:
            self._bake_ahead(view)

    def warm(self, left: int, top: int, width: int, height: int) -> None:
        """Bakes a region, given in pixels, or as much of it as the cache holds."""
        for place in self._places(pygame.Rect(left, top, width, height))[: self._capacity]:
            self._chunk(place)

    def _places(self, region: pygame.Rect) -> list[Place]:
        size = self._chunk_pixels
        columns = range(region.left // size, (region.right - 1) // size + 1)
        rows = range(region.top // size, (region.bottom - 1) // size + 1)
        return [(x, y) for y in rows for x in columns]

    def _chunk(self, place: Place) -> Chunk:
        if place in self._chunks:
            self._chunks.move_to_end(place)
            return self._chunks[place]
        side = self._chunk_tiles
        chunk = self._chunks[place] = self._baker.bake(place[0] * side, place[1] * side, side)
        self.has_baked = True
        if len(self._chunks) > self._capacity:
            self._chunks.popitem(last=False)
        return chunk

    def _bake_ahead(self, view: pygame.Rect) -> None:
        """One chunk a frame, the nearest to the view, so that a whole row never arrives at once."""
        size = self._chunk_pixels
        around = self._places(view.inflate(2 * size, 2 * size))

        def gap(place: Place) -> int:
            x, y = place[0] * size, place[1] * size
            return max(view.left - x - size, x - view.right, view.top - y - size, y - view.bottom)

        missing = [place for place in around if place not in self._chunks]
        if missing and len(around) <= self._capacity:
            self._chunk(min(missing, key=gap))


def _sky_windows(shown: list[tuple[pygame.Rect, Chunk]]) -> list[pygame.Rect]:
    """Where the sky shows, with neighbours in a row joined into one rectangle."""
    windows: list[pygame.Rect] = []
    for rect, chunk in shown:
        if chunk.sky:
            window = chunk.sky.move(rect.topleft)
            if windows and windows[-1].topright == window.topleft and windows[-1].h == window.h:
                windows[-1].union_ip(window)
            else:
                windows.append(window)
    return windows
