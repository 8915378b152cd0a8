"""Paints one chunk of the map, layer by layer from the bottom up."""

from dataclasses import dataclass, replace

import pygame

from game.content.arena import Arena, Tile
from game.view.blitting import pack
from game.view.terrain import cliffs, cover, litter, mosaics, planks, rims, shadows, walls
from game.view.terrain.fields import Fields
from game.view.terrain.grass import Grass
from game.view.terrain.patch import GROUND, Patch
from game.view.terrain.paving import Paving, prepare_paving
from game.view.terrain.studio import Studio

ANYTHING = frozenset(Tile) - {Tile.VOID}


@dataclass(frozen=True, slots=True)
class Chunk:
    picture: pygame.Surface | None  # None where there is only sky.
    sky: pygame.Rect | None  # Bounds the part of the chunk where the sky shows.


class Baker:
    def __init__(self, studio: Studio, arena: Arena) -> None:
        self._studio = studio
        self._arena = arena
        fields = Fields(studio, arena)
        self._paving = Paving(studio, fields)
        self._grass = Grass(studio, fields)
        # Most stamps are drawn on first use. These would cost too much in the middle of play.
        prepare_paving(studio)
        mosaics.prepare_mosaics(studio)
        cliffs.prepare_cliffs(studio)
        shadows.prepare_shadows(studio)
        cover.prepare_cover(studio)
        walls.prepare_walls(studio)

    def bake(self, column: int, row: int, side_tiles: int) -> Chunk:
        """The square of tiles whose top left one is at this column and row."""
        size = (side_tiles * self._studio.tile_pixels,) * 2
        patch = Patch(self._studio, self._arena, column, row, side_tiles, pygame.Surface(size))
        if not patch.has(ANYTHING, margin=1, above=cliffs.REACH_TILES - 1):
            return Chunk(None, patch.surface.get_rect())
        if patch.has(GROUND):
            self._paint_ground(patch)
        gaps = [patch.rect(*tile) for tile in patch.tiles({Tile.VOID})]
        if gaps:
            patch = _lift_into_sky(patch)
        planks.paint_planks(patch)
        shadows.paint_shadows(patch)
        cover.paint_cover(patch)
        walls.paint_walls(patch)
        shadows.paint_lamplight(patch)
        if not gaps:
            return Chunk(patch.surface, None)
        return Chunk(pack(patch.surface), gaps[0].unionall(gaps))

    def _paint_ground(self, patch: Patch) -> None:
        self._paving.paint(patch)
        mosaics.paint_mosaics(patch)
        rims.paint_kerbs(patch)
        self._grass.paint(patch)
        litter.paint_litter(patch)
        rims.paint_rim_light(patch)


def _lift_into_sky(ground: Patch) -> Patch:
    """Cuts the ground out along the tile grid and sets it on top of what hangs below it."""
    patch = replace(ground, surface=pygame.Surface(ground.surface.size, pygame.SRCALPHA))
    cliffs.paint_cliffs(patch)
    planks.paint_trestles(patch)
    for column, row in patch.tiles(GROUND):
        rect = patch.rect(column, row)
        patch.surface.blit(ground.surface, rect, rect)
    return patch
