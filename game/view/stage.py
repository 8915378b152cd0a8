"""A Stage draws things at world positions, for one frame."""

import math
from functools import lru_cache

import numpy as np
import pygame

from game.content.measures import VIEW_HEIGHT, VIEW_WIDTH
from game.view.blitting import faded, pack, pack_translucent
from game.view.colours import INK, Colour, mix
from game.view.paint import Paint, Point
from game.view.sprites import Layer, Sprites

_GLOW_LEVELS = 16
_HALF_WIDTH, _HALF_HEIGHT = VIEW_WIDTH / 2, VIEW_HEIGHT / 2


class Stage:
    """Pictures wait in a queue, and `flush` blits them in one go, which is quicker.

    Whatever draws in another way flushes first, so the order is kept.
    """

    def __init__(self, paint: Paint, sprites: Sprites, corner: Point) -> None:
        self.sprites = sprites
        self.scale = paint.scale
        # Whole pixels, so that nothing standing on the ground shivers against it.
        self.left, self.top = round(corner[0] * self.scale), round(corner[1] * self.scale)
        self._x, self._y = self.left / self.scale, self.top / self.scale
        self._middle_x, self._middle_y = self._x + _HALF_WIDTH, self._y + _HALF_HEIGHT
        # Added to a scaled position, so that the blit's rounding down finds the nearest pixel.
        self._shift_x, self._shift_y = 0.5 - self.left, 0.5 - self.top
        self._paint = paint
        self._queue: list[tuple[pygame.Surface, Point]] = []

    @property
    def paint(self) -> Paint:
        """In units, from the view's corner."""
        if self._queue:
            self.flush()
        return self._paint

    @property
    def surface(self) -> pygame.Surface:
        return self.paint.surface

    def flush(self) -> None:
        self._paint.surface.fblits(self._queue)
        self._queue.clear()

    def shows(self, x: float, y: float, margin: float = 60.0) -> bool:
        return (
            abs(x - self._middle_x) < _HALF_WIDTH + margin
            and abs(y - self._middle_y) < _HALF_HEIGHT + margin
        )

    def in_view(self, x: float, y: float) -> Point:
        """For drawing with `paint`."""
        return x - self._x, y - self._y

    def in_pixels(self, x: float, y: float) -> Point:
        return x * self.scale - self.left, y * self.scale - self.top

    def sprite(
        self,
        layers: tuple[Layer, ...],
        x: float,
        y: float,
        angle: int = 0,
        zoom: float = 1.0,
        opacity: float = 1.0,
        whiteness: int = 0,
    ) -> None:
        scale = self.scale
        picture, left, top = self.sprites.get(layers, scale * zoom, angle, whiteness)
        at = x * scale + self._shift_x + left, y * scale + self._shift_y + top
        self._queue.append((picture if opacity >= 1.0 else faded(picture, opacity), at))

    def blob(
        self, x: float, y: float, radius: float, colour: Colour = INK, opacity: float = 0.4
    ) -> None:
        """A soft round patch: a shadow, a puff of dust or a scorch."""
        scale = self.scale
        pixels = int(radius * scale) + 1
        at = x * scale + self._shift_x - pixels, y * scale + self._shift_y - pixels
        self._queue.append((_blob(pixels, colour, int(opacity * 16)), at))

    def centred(self, picture: pygame.Surface, x: float, y: float) -> None:
        centre_x, centre_y = self.in_pixels(x, y)
        self._queue.append((picture, (centre_x - picture.width / 2, centre_y - picture.height / 2)))

    def glow(self, x: float, y: float, radius: float, colour: Colour, strength: float) -> None:
        level = min(round(strength * _GLOW_LEVELS), _GLOW_LEVELS)
        if level > 0:
            pixels = round(radius * self.scale)
            centre_x, centre_y = self.in_pixels(x, y)
            at = centre_x - pixels, centre_y - pixels
            self.surface.blit(_glow(pixels, colour, level), at, special_flags=pygame.BLEND_RGB_ADD)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1.0) -> None:
        if self._queue:
            self.flush()
        scale, left, top = self.scale, self._x, self._y
        from_pixel = (start[0] - left) * scale, (start[1] - top) * scale
        to_pixel = (end[0] - left) * scale, (end[1] - top) * scale
        thickness = int(width * scale + 0.5) or 1
        pygame.draw.aaline(self._paint.surface, colour, from_pixel, to_pixel, thickness)

    def ring(self, x: float, y: float, radius: float, colour: Colour, width: float = 1) -> None:
        """With a width of 0, a disc."""
        scale = self.scale
        pixels = int(radius * scale)
        at = x * scale - self.left - pixels - 1, y * scale - self.top - pixels - 1
        self._queue.append((_ring(pixels, colour, math.ceil(width * scale)), at))


@lru_cache(maxsize=64)
def _distances(radius: int) -> np.ndarray:
    """From the middle of a square, as a share of the radius, and at most 1."""
    across = (np.arange(2 * radius) + 0.5 - radius) / radius
    return np.asarray(np.minimum(np.hypot(across[:, None], across), 1))


@lru_cache(maxsize=1024)
def _blob(radius: int, colour: Colour, sixteenths: int) -> pygame.Surface:
    picture = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    picture.fill(colour)
    softness = np.minimum((1 - _distances(radius)) * 2.5, 1)
    pygame.surfarray.pixels_alpha(picture)[...] = softness * min(255, sixteenths * 16)
    return pack_translucent(picture)


@lru_cache(maxsize=1024)
def _ring(radius: int, colour: Colour, thickness: int) -> pygame.Surface:
    picture = pygame.Surface((2 * radius + 3, 2 * radius + 3), pygame.SRCALPHA)
    picture.fill((*colour, 0))
    pygame.draw.aacircle(picture, colour, (radius + 1, radius + 1), radius, thickness)
    return pack(picture)


@lru_cache(maxsize=128)
def _glow(radius: int, colour: Colour, level: int) -> pygame.Surface:
    picture = _white_glow(radius).copy()
    peak = mix((0, 0, 0), colour, level / _GLOW_LEVELS)
    picture.fill(peak, special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=16)
def _white_glow(radius: int) -> pygame.Surface:
    light = (255 * (1 - _distances(radius)) ** 2).astype(np.uint8)
    return pygame.surfarray.make_surface(np.dstack([light] * 3)).convert()
