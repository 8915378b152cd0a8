"""Sprite sheets: cut into frames, tinted, stacked and turned, with the results cached."""

from collections import OrderedDict
from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.content.errors import ContentError
from game.content.library import Library
from game.content.sheets import Box, Sheet
from game.sim import angles
from game.sim.animation import Clip
from game.view.colours import WHITE, Colour

SHEET_PIXELS_PER_UNIT = 2

_ANGLE_STEPS = 128
_ANGLE_STEP = angles.FULL_TURN // _ANGLE_STEPS
_ZOOM_STEPS = 32
_MOST_TURNED_PIXELS = 20_000_000  # 80 MB.
_HALF_PIXEL = pygame.Vector2(0.5, 0.5)


class Layer(NamedTuple):
    sheet: str
    tag: str
    frame: int = 0
    tint: Colour = WHITE


@lru_cache(maxsize=2048)
def stacked(*layers: Layer) -> tuple[Layer, ...]:
    """The same tuple for the same layers, which `Sprites.get` then knows without comparing them."""
    return layers


class Sprite(NamedTuple):
    picture: pygame.Surface
    left: float  # From the pivot to the picture's corner, in pixels.
    top: float


class _Frame(NamedTuple):
    """Magenta in a sheet stands for the tint. The swap is linear, so shading survives it."""

    untinted: Sprite  # With its magenta taken out.
    tint_share: pygame.Surface  # How much that was, as a grey.


class Sprites:
    def __init__(self, library: Library) -> None:
        self._sheet_files = library.files("sprites", ".json")
        self._image_files = library.files("sprites", ".png")
        self.sheet = lru_cache(maxsize=None)(self._load_sheet)
        self.clip = lru_cache(maxsize=None)(self._load_clip)
        self._frames = lru_cache(maxsize=None)(self._load_frames)
        self._stack = lru_cache(maxsize=2048)(self._make_stack)
        self._turned: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._turned_pixels = 0

    def preload(self) -> None:
        """Or each sheet is read when it is first drawn, which takes longer than a frame."""
        for sheet in self._sheet_files.keys() & self._image_files.keys():
            with suppress(ContentError):  # A broken one matters only if it is ever drawn.
                self._frames(sheet)

    def unload(self) -> None:
        """Frees the pictures. This object lives on for a while, as a key in others' caches."""
        self._frames.cache_clear()
        self._stack.cache_clear()
        self._turned.clear()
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
        step = (angle + _ANGLE_STEP // 2) // _ANGLE_STEP % _ANGLE_STEPS
        zoom = int(scale * _ZOOM_STEPS + 0.5) or 1
        key = layers, zoom, step, whiteness
        if sprite := self._turned.get(key):
            return sprite
        if whiteness:
            sprite = _whitened(self.get(layers, scale, angle), whiteness)
        else:
            sprite = self._make_turned(layers, zoom, step)
        self._keep(key, sprite)
        return sprite

    def _make_turned(self, layers: tuple[Layer, ...], zoom: int, step: int) -> Sprite:
        """From one at a right angle to it if there is any, which is ten times as quick."""
        for quarters in (1, 2, 3):
            other_step = (step - quarters * _ANGLE_STEPS // 4) % _ANGLE_STEPS
            if other := self._turned.get((layers, zoom, other_step, 0)):
                return _turned_square(other, quarters)
        return _turn(self._stack(layers), step * 360 / _ANGLE_STEPS, zoom / _ZOOM_STEPS)

    def _keep(self, key: Hashable, sprite: Sprite) -> None:
        while self._turned_pixels > _MOST_TURNED_PIXELS:
            oldest = self._turned.popitem(last=False)[1].picture
            self._turned_pixels -= oldest.width * oldest.height
        self._turned[key] = sprite
        self._turned_pixels += sprite.picture.width * sprite.picture.height

    def _load_sheet(self, name: str) -> Sheet:
        return Sheet(self._sheet_files[name])

    def _load_clip(self, sheet: str, tag: str) -> Clip:
        return Clip(self.sheet(sheet).durations(tag))

    def _load_frames(self, sheet: str) -> dict[Box, _Frame]:
        try:
            image = pygame.image.load(self._image_files[sheet]).convert_alpha()
        except pygame.error as error:
            raise ContentError(f"{self._image_files[sheet]}: not a PNG picture ({error})") from None
        return {each.frame: _cut(image, each.frame) for each in self.sheet(sheet).frames}

    def _make_stack(self, layers: tuple[Layer, ...]) -> Sprite:
        parts = [self._part(layer) for layer in layers]
        rects = [part.picture.get_rect(topleft=(part.left, part.top)) for part in parts]
        bounds = rects[0].unionall(rects).inflate(4, 4)  # A clear rim keeps turned edges smooth.
        stack = pygame.Surface(bounds.size, pygame.SRCALPHA)
        for part, rect in zip(parts, rects, strict=True):
            stack.blit(part.picture, (rect.x - bounds.x, rect.y - bounds.y))
        return Sprite(stack, bounds.x, bounds.y)

    def _part(self, layer: Layer) -> Sprite:
        box = self.sheet(layer.sheet).clip_frames(layer.tag)[layer.frame].frame
        return _tinted(self._frames(layer.sheet)[box], layer.tint)


def _cut(image: pygame.Surface, box: Box) -> _Frame:
    picture = pygame.Surface((box.w, box.h), pygame.SRCALPHA)
    picture.blit(image, (-box.x, -box.y), special_flags=pygame.BLEND_RGBA_ADD)
    sprite = _trimmed(Sprite(picture, -(box.w // 2), -(box.h // 2)))
    share = pygame.Surface(sprite.picture.size, pygame.SRCALPHA)
    if share.get_rect():
        red, green, blue = pygame.surfarray.pixels3d(sprite.picture).T
        magenta = np.maximum(np.minimum(red, blue), green) - green
        red -= magenta
        blue -= magenta
        pygame.surfarray.pixels3d(share).T[:] = magenta
    return _Frame(sprite, share)


def _trimmed(sprite: Sprite) -> Sprite:
    """Without its clear margins, which would cost to blit."""
    picture, left, top = sprite
    drawn = picture.get_bounding_rect()
    return Sprite(picture.subsurface(drawn).copy(), left + drawn.x, top + drawn.y)


def _tinted(frame: _Frame, tint: Colour) -> Sprite:
    picture, colour = frame.untinted.picture.copy(), frame.tint_share.copy()
    colour.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(colour, special_flags=pygame.BLEND_RGB_ADD)
    return frame.untinted._replace(picture=picture)


def _whitened(sprite: Sprite, whiteness: int) -> Sprite:
    picture = sprite.picture.copy()
    if whiteness > 0:
        picture.fill((whiteness,) * 3, special_flags=pygame.BLEND_RGB_ADD)
    else:
        picture.fill((255 + whiteness,) * 3, special_flags=pygame.BLEND_RGB_MULT)
    return sprite._replace(picture=picture)


def _turned_square(sprite: Sprite, quarters: int) -> Sprite:
    picture, left, top = sprite
    width, height = picture.size
    for _ in range(quarters):
        left, top, width, height = -top - height, left, height, width
    return Sprite(pygame.transform.rotate(picture, -90 * quarters), left, top)


def _turn(sprite: Sprite, degrees: float, scale: float) -> Sprite:
    zoom = scale / SHEET_PIXELS_PER_UNIT
    source = sprite.picture
    middle = pygame.Vector2(sprite.left + source.width / 2, sprite.top + source.height / 2)
    middle = middle.rotate(degrees) * zoom
    if degrees:
        picture = pygame.transform.rotozoom(source, -degrees, zoom)
        middle += _HALF_PIXEL.rotate(degrees) * zoom - _HALF_PIXEL  # rotozoom pivots off centre.
    else:
        picture = pygame.transform.smoothscale_by(source, zoom)
    return _trimmed(Sprite(picture, middle.x - picture.width / 2, middle.y - picture.height / 2))
