"""Sprite sheets: cut into frames, tinted, stacked and turned, with the results cached."""

from collections import OrderedDict
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.content.errors import ContentError
from game.content.library import Library
from game.content.sheets import Sheet
from game.sim import angles
from game.sim.animation import Clip
from game.view.colours import WHITE, Colour

SHEET_PIXELS_PER_UNIT = 2

_ANGLE_STEPS = 128
_ZOOM_STEPS = 32
_MOST_TURNED_PIXELS = 20_000_000  # 80 MB.


class Layer(NamedTuple):
    sheet: str
    tag: str
    frame: int = 0
    tint: Colour = WHITE


class Sprite(NamedTuple):
    picture: pygame.Surface
    left: float  # From the pivot to the picture's corner, in pixels.
    top: float


class Sprites:
    def __init__(self, library: Library) -> None:
        self._sheet_files = library.files("sprites", ".json")
        self._image_files = library.files("sprites", ".png")
        self.sheet = lru_cache(maxsize=None)(self._load_sheet)
        self.clip = lru_cache(maxsize=None)(self._load_clip)
        self._image = lru_cache(maxsize=None)(self._load_image)
        self._stack = lru_cache(maxsize=2048)(self._make_stack)
        self._turned: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._turned_pixels = 0

    def has(self, sheet: str, tag: str) -> bool:
        is_there = sheet in self._sheet_files and sheet in self._image_files
        return is_there and tag in self.sheet(sheet).tags

    def looping_frame(self, sheet: str, tag: str, ticks: float) -> int:
        clip = self.clip(sheet, tag)
        return clip.frame_at(ticks % clip.length)

    def frame_count(self, sheet: str, tag: str) -> int:
        return len(self.clip(sheet, tag).starts)

    def muzzle_distance(self, sheet: str) -> float:
        """From the fighter's centre, in units."""
        data = self.sheet(sheet)
        muzzle = data.slices.get("muzzle")
        return (muzzle.x - data.frames[0].frame.w / 2) / SHEET_PIXELS_PER_UNIT if muzzle else 24

    def get(
        self, layers: tuple[Layer, ...], scale: float, angle: int = 0, whiteness: int = 0
    ) -> Sprite:
        """The layers stacked on their centres, at `scale` pixels a unit.

        `whiteness` runs from -255, black, to 255, white.
        """
        step = (angle * _ANGLE_STEPS + angles.HALF_TURN) // angles.FULL_TURN % _ANGLE_STEPS
        zoom = int(scale * _ZOOM_STEPS + 0.5) or 1
        key = layers, zoom, step, whiteness
        if sprite := self._turned.get(key):
            return sprite
        while self._turned_pixels > _MOST_TURNED_PIXELS:
            oldest = self._turned.popitem(last=False)[1].picture
            self._turned_pixels -= oldest.width * oldest.height
        sprite = self._turned[key] = _turn(
            self._stack(layers), step * 360 / _ANGLE_STEPS, zoom / _ZOOM_STEPS
        )
        self._turned_pixels += sprite.picture.width * sprite.picture.height
        if whiteness > 0:
            sprite.picture.fill((whiteness,) * 3, special_flags=pygame.BLEND_RGB_ADD)
        elif whiteness < 0:
            sprite.picture.fill((255 + whiteness,) * 3, special_flags=pygame.BLEND_RGB_MULT)
        return sprite

    def _load_sheet(self, name: str) -> Sheet:
        return Sheet(self._sheet_files[name])

    def _load_clip(self, sheet: str, tag: str) -> Clip:
        return Clip(self.sheet(sheet).durations(tag))

    def _load_image(self, name: str) -> pygame.Surface:
        try:
            return pygame.image.load(self._image_files[name]).convert_alpha()
        except pygame.error as error:
            raise ContentError(f"{self._image_files[name]}: not a PNG picture ({error})") from None

    def _make_stack(self, layers: tuple[Layer, ...]) -> Sprite:
        parts = [self._cut(layer) for layer in layers]
        rects = [part.picture.get_rect(topleft=(part.left, part.top)) for part in parts]
        bounds = rects[0].unionall(rects).inflate(4, 4)  # A clear rim keeps turned edges smooth.
        stack = pygame.Surface(bounds.size, pygame.SRCALPHA)
        for part, rect in zip(parts, rects, strict=True):
            stack.blit(part.picture, (rect.x - bounds.x, rect.y - bounds.y))
        return Sprite(stack, bounds.x, bounds.y)

    def _cut(self, layer: Layer) -> Sprite:
        box = self.sheet(layer.sheet).clip_frames(layer.tag)[layer.frame].frame
        frame = pygame.Surface((box.w, box.h), pygame.SRCALPHA)
        frame.blit(self._image(layer.sheet), (-box.x, -box.y))
        drawn = frame.get_bounding_rect()
        picture = frame.subsurface(drawn).copy()
        if drawn:
            _tint(picture, layer.tint)
        return Sprite(picture, drawn.x - box.w // 2, drawn.y - box.h // 2)


def _tint(picture: pygame.Surface, tint: Colour) -> None:
    """Magenta in a sheet stands for the tint. The swap is linear, so shading survives it."""
    pixels = pygame.surfarray.pixels3d(picture)
    colours = pixels.astype(np.int32)
    magenta = np.maximum(np.minimum(colours[..., 0], colours[..., 2]) - colours[..., 1], 0)
    pixels[...] = colours + magenta[..., None] * (np.array(tint) - (255, 0, 255)) // 255


def _turn(sprite: Sprite, degrees: float, scale: float) -> Sprite:
    zoom = scale / SHEET_PIXELS_PER_UNIT
    source = sprite.picture
    middle = pygame.Vector2(sprite.left + source.width / 2, sprite.top + source.height / 2)
    middle = middle.rotate(degrees) * zoom
    if degrees:
        picture = pygame.transform.rotozoom(source, -degrees, zoom)
    else:
        picture = pygame.transform.smoothscale_by(source, zoom)
    drawn = picture.get_bounding_rect()  # Turning leaves empty corners, which would cost to blit.
    left, top = middle.x - picture.width / 2 + drawn.x, middle.y - picture.height / 2 + drawn.y
    return Sprite(picture.subsurface(drawn).copy(), left, top)
