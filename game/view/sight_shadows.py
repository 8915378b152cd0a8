"""Darkens what walls hide from the player.

Stretching the mask's samples is what makes the edges soft. It is done only for the blocks that have
an edge in them, and many of those have been seen before.
"""

import math
from functools import lru_cache
from itertools import groupby

import numpy as np
import pygame
from pygame import Vector2

from game.content.arena import Arena
from game.content.measures import TILE
from game.view import shadow_mask
from game.view.colours import WHITE, mix
from game.view.paint import Point
from game.view.shadow_mask import ALL_LIT, ALL_SHADED, BLOCK_SHAPE, FULL_SHADE, ShadowMask
from game.view.stage import Stage

_SHADE = (142, 138, 180)
_BGRA_BY_SAMPLE = np.array(
    [(*mix(WHITE, _SHADE, count / FULL_SHADE)[::-1], 255) for count in range(FULL_SHADE + 1)],
    np.uint8,
)


class SightShadows:
    def __init__(self, arena: Arena) -> None:
        self._mask = ShadowMask(arena)
        # The last cast: where from, what its blocks cover, and their shade. All but the eye are
        # in pixels, and the shade's are from the corner of what is covered.
        self._eye: Point = 0, 0
        self._covered = pygame.Rect()
        self._solid: list[pygame.Rect] = []
        self._edges: list[tuple[pygame.Surface, int, int]] = []

    def draw(self, stage: Stage, eye: Point, slack: float = 0) -> None:
        """The last shadows serve again if they were cast from within `slack` units of the eye."""
        surface, side = stage.surface, round(TILE * stage.scale)
        view = surface.get_rect(topleft=(stage.left, stage.top))
        wanted = _blocks_around(view, side)
        still_fits = self._covered.size == wanted.size and self._covered.contains(view)
        if not still_fits or math.dist(eye, self._eye) > slack:
            self._cast(eye, wanted, side)

        left, top, bounds = self._covered.x - view.x, self._covered.y - view.y, surface.get_rect()
        for rect in self._solid:
            surface.fill(_SHADE, rect.move(left, top).clip(bounds), pygame.BLEND_RGB_MULT)
        blits = [(picture, (left + x, top + y)) for picture, x, y in self._edges]
        surface.fblits(blits, pygame.BLEND_RGB_MULT)

    def _cast(self, eye: Point, covered: pygame.Rect, side: int) -> None:
        self._eye, self._covered, self._solid, self._edges = eye, covered, [], []
        corner = Vector2(covered.topleft) * TILE / side
        for row, blocks in enumerate(self._mask.blocks(Vector2(eye), corner)):
            x, y = 0, row * side
            for block, run in groupby(blocks):
                width = side * len(list(run))
                if block == ALL_SHADED:
                    self._solid.append(pygame.Rect(x, y, width, side))
                elif block != ALL_LIT:
                    picture = _stretched(block, side)
                    for left in range(x, x + width, side):
                        self._edges.append((picture, left, y))
                x += width


def _blocks_around(view: pygame.Rect, side: int) -> pygame.Rect:
    """They are centred on the tiles' corners, so that a wall's face runs through just one."""
    margin = shadow_mask.MARGIN * side // TILE
    left, top = (edge - margin - (edge - margin + side // 2) % side for edge in view.topleft)
    return pygame.Rect(left, top, shadow_mask.COLUMNS * side, shadow_mask.ROWS * side)


@lru_cache(maxsize=512)
def _stretched(block: bytes, side: int) -> pygame.Surface:
    pixels = _BGRA_BY_SAMPLE.take(np.frombuffer(block, np.uint8), axis=0).tobytes()
    samples = pygame.image.frombuffer(pixels, BLOCK_SHAPE, "BGRA")
    return pygame.transform.smoothscale(samples, (side, side))
