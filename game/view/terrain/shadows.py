"""Baked light: the sun is in the north-west, and lamps glow on some walls."""

from dataclasses import replace

import numpy as np
import pygame

from game.content.arena import Tile
from game.content.measures import TILE
from game.view.terrain.colour import WHITE, Ramp, faded, mix
from game.view.terrain.noise import Field, smoothstep
from game.view.terrain.patch import Patch
from game.view.terrain.studio import Studio
from game.view.terrain.walls import has_lamp

SHADE = (112, 108, 148)  # What the deepest shadow multiplies the ground by.
BEFORE, AFTER = 14, 30  # How far a shadow stamp reaches to either side of its tile.
GLOW_RADIUS = 66


def paint_shadows(patch: Patch) -> None:
    casters = list(patch.tiles({Tile.WALL, Tile.COVER}, margin=1))
    if not casters:
        return
    # Where shadows overlap the darkest wins, so a long wall casts one even band.
    shade = replace(patch, surface=pygame.Surface(patch.surface.size))
    shade.surface.fill(WHITE)
    for column, row in casters:
        stamp = patch.studio.stamp(_shadow, patch.arena.tile(column, row) == Tile.WALL)
        shade.place(stamp, column, row, (-BEFORE, -BEFORE), pygame.BLEND_RGB_MIN)
    patch.surface.blit(shade.surface, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def paint_lamplight(patch: Patch) -> None:
    for column, row in patch.tiles({Tile.WALL}, margin=1, above=1):
        if has_lamp(patch, column, row):
            offset = (TILE / 2 - GLOW_RADIUS, TILE - 4 - GLOW_RADIUS)
            patch.place(patch.studio.stamp(_glow), column, row, offset, pygame.BLEND_RGB_ADD)


def prepare_shadows(studio: Studio) -> None:
    studio.stamp(_shadow, True)
    studio.stamp(_shadow, False)
    studio.stamp(_glow)


def _shadow(studio: Studio, tall: bool) -> pygame.Surface:
    steps = np.arange(studio.pixels(BEFORE + TILE + AFTER), dtype=np.float32)
    positions = (steps + 0.5) / studio.scale - BEFORE
    inset, (reach_x, reach_y), contact = (0, (17, 21), 13) if tall else (4, (7, 8), 7)

    def distance(slide: float) -> Field:
        """To the caster's footprint, slid part of the way along the sunlight."""
        half = TILE / 2 - inset
        x = np.maximum(np.abs(positions - TILE / 2 - reach_x * slide) - half, 0)
        y = np.maximum(np.abs(positions - TILE / 2 - reach_y * slide) - half, 0)
        result: Field = np.sqrt(x[None, :] ** 2 + y[:, None] ** 2)
        return result

    swept = np.minimum.reduce([distance(step / 10) for step in range(11)])
    cast = 1 - smoothstep(swept, 0, 4)
    occlusion = (1 - smoothstep(distance(0), -contact, contact)) * 2
    ramp = Ramp([(0, faded(WHITE, 1)), (1, faded(SHADE, 1))])
    return ramp.paint(cast * 0.58 + occlusion * 0.42).convert()


def _glow(studio: Studio) -> pygame.Surface:
    axis = np.linspace(-1, 1, studio.pixels(GLOW_RADIUS * 2), dtype=np.float32)
    strength = np.maximum(1 - np.hypot(axis[None, :], axis[:, None]), 0) ** 2
    black = (0, 0, 0)
    ramp = Ramp([(0, faded(black, 1)), (1, faded(mix(black, studio.palette.lamp, 0.42), 1))])
    return ramp.paint(strength).convert()
