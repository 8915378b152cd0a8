"""Draws the interface in points, which are pixels at 1280x720, and stays crisp at any size."""

import math
from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVarTuple

import numpy as np
import pygame
from pygame import FRect

from game.content.phrases import ENGLISH, name_of, phrase
from game.view import typeface
from game.view.blitting import faded
from game.view.colours import INK, PANEL, PAPER, SLATE, WHITE, Colour, mix
from game.view.picture_cache import PictureCache

Point = tuple[float, float]
Arguments = TypeVarTuple("Arguments")

_shapes = PictureCache(capacity_pixels=8_000_000)
_cards = PictureCache(capacity_pixels=2_000_000)


class Paint:
    def __init__(self, surface: pygame.Surface, scale: float, language: str = ENGLISH) -> None:
        self.surface = surface
        self.scale = scale
        self.language = language
        self.area = FRect(0, 0, surface.width / scale, surface.height / scale)

    def say(self, key: str, *arguments: object) -> str:
        return phrase(key, *arguments, language=self.language)

    def name(self, thing: str) -> str:
        return name_of(thing, self.language)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 16,
        colour: Colour = PAPER,
        anchor: str = "midleft",
        opacity: float = 1,
        outlined: bool = False,
        most_width: float = math.inf,
    ) -> FRect:
        """`anchor` names the attribute of a Rect that `at` gives."""
        pixels = round(size * self.scale)
        if most_width < math.inf:
            text = _shortened(text, pixels, round(most_width * self.scale))
        return self.picture(typeface.render(text, pixels, colour, outlined), at, anchor, opacity)

    def width_of(self, text: str, size: float = 16) -> float:
        return _width(text, round(size * self.scale)) / self.scale

    def wrap(self, text: str, size: float, width: float) -> tuple[str, ...]:
        return _wrapped(text, round(size * self.scale), round(width * self.scale))

    def picture(
        self, picture: pygame.Surface, at: Point, anchor: str = "center", opacity: float = 1
    ) -> FRect:
        scale = self.scale
        rect = picture.get_rect(**{anchor: (round(at[0] * scale), round(at[1] * scale))})
        self.surface.blit(faded(picture, opacity), rect)
        return FRect(rect.x / scale, rect.y / scale, rect.w / scale, rect.h / scale)

    def card(
        self, draw: Callable[["Paint", *Arguments], "Paint"], *arguments: *Arguments
    ) -> pygame.Surface:
        """A part of the interface that seldom changes, drawn again only when its arguments do.

        `draw` must depend on nothing else. It starts from `blank`, and returns that.
        """
        key = draw, arguments, self.scale, self.language
        return _cards.get(key, lambda: draw(self, *arguments).surface)

    def blank(self, width: float, height: float) -> "Paint":
        size = self.pixels(FRect(0, 0, width, height)).size
        return Paint(pygame.Surface(size, pygame.SRCALPHA), self.scale, self.language)

    def panel(
        self,
        rect: FRect,
        colour: Colour = PANEL,
        alpha: int = 215,
        radius: float = 10,
        rim: Colour | None = None,
        opacity: float = 1,
    ) -> None:
        box = self.pixels(rect)
        key = box.size, colour, alpha, round(radius * self.scale), rim, max(1, round(self.scale))
        self.surface.blit(faded(_shapes.get(key, lambda: _panel(*key)), opacity), box)

    def fill(self, rect: FRect, colour: Colour, radius: float = 0) -> None:
        pygame.draw.rect(self.surface, colour, self.pixels(rect), 0, round(radius * self.scale))

    def bar(self, rect: FRect, share: float, colour: Colour, track: Colour | None = SLATE) -> None:
        radius = min(4, rect.h / 2)
        if track:
            self.fill(rect, track, radius)
        if share > 0:
            self.fill(FRect(rect.topleft, (rect.w * min(share, 1), rect.h)), colour, radius)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        ends = self._point(start), self._point(end)
        pygame.draw.aaline(self.surface, colour, *ends, max(1, round(width * self.scale)))

    def polygon(self, points: list[Point], colour: Colour, rim: Colour | None = None) -> None:
        scale = self.scale
        corners = [(x * scale, y * scale) for x, y in points]
        pygame.draw.polygon(self.surface, colour, corners)
        pygame.draw.aalines(self.surface, rim or colour, True, corners)

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        thickness = math.ceil(width * self.scale)
        pygame.draw.aacircle(
            self.surface, colour, self._point(centre), radius * self.scale, thickness
        )

    def arc(
        self, centre: Point, radius: float, start: float, end: float, colour: Colour, width: float
    ) -> None:
        """From one angle to another, in radians clockwise from the right."""
        steps = max(1, round(abs(end - start) * 8))
        turns = [start + (end - start) * step / steps for step in range(steps + 1)]
        outer = [around(centre, turn, radius + width / 2) for turn in turns]
        inner = [around(centre, turn, radius - width / 2) for turn in reversed(turns)]
        self.polygon(outer + inner, colour)

    def team_badge(self, centre: Point, radius: float, team: int, colour: Colour) -> None:
        """Teams differ by shape as well as by colour: a disc, and a diamond."""
        if team == 2:
            corners = [around(centre, turn * math.pi / 2, radius * 1.3) for turn in range(4)]
            self.polygon(corners, colour, INK)
        else:
            self.circle(centre, radius + 0.8, INK)
            self.circle(centre, radius, colour)

    def pixels(self, rect: FRect) -> pygame.Rect:
        (x, y, width, height), scale = rect, self.scale
        size = round(width * scale) or 1, round(height * scale) or 1
        return pygame.Rect((round(x * scale), round(y * scale)), size)

    def _point(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale


def around(centre: Point, radians: float, distance: float) -> Point:
    return centre[0] + math.cos(radians) * distance, centre[1] + math.sin(radians) * distance


def _panel(
    size: tuple[int, int], colour: Colour, alpha: int, radius: int, rim: Colour | None, line: int
) -> pygame.Surface:
    """The smallest panel with such corners is drawn, at twice the size for smoothness."""
    least = [min(side, 2 * max(radius, line) + 3) for side in size]
    large = pygame.Surface((2 * least[0], 2 * least[1]), pygame.SRCALPHA)
    edge = rim or mix(colour, WHITE, 0.14)
    large.fill((*edge, 0))
    pygame.draw.rect(large, (*colour, alpha), large.get_rect(), 0, 2 * radius)
    pygame.draw.rect(large, (*edge, 255 if rim else alpha), large.get_rect(), 2 * line, 2 * radius)
    return _pulled_out(pygame.transform.smoothscale(large, least), size)


def _pulled_out(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Grown by repeating its middle row and column."""
    pixels = pygame.surfarray.array2d(picture).T
    for axis, wanted in ((1, size[0]), (0, size[1])):
        repeats = np.ones(pixels.shape[axis], int)
        repeats[len(repeats) // 2] += wanted - len(repeats)
        pixels = pixels.repeat(repeats, axis)
    grown = pygame.Surface(size, pygame.SRCALPHA)
    pygame.surfarray.pixels2d(grown).T[...] = pixels
    return grown


@lru_cache(maxsize=4096)
def _width(text: str, size: int) -> int:
    return typeface.width_of(text, size)


@lru_cache(maxsize=1024)
def _shortened(text: str, size: int, most_width: int) -> str:
    if _width(text, size) <= most_width:
        return text
    while text and _width(text + "...", size) > most_width:
        text = text[:-1]
    return text + "..."


@lru_cache(maxsize=512)
def _wrapped(text: str, size: int, width: int) -> tuple[str, ...]:
    """Breaks at spaces, or anywhere in a word that is too long for a line."""
    lines = []
    while _width(text, size) > width and len(text) > 1:
        prefixes = [text[:length] for length in range(1, len(text))]
        fits = max(
            1, bisect_right(prefixes, width, key=lambda prefix: typeface.width_of(prefix, size))
        )
        space = text.rfind(" ", 0, fits + 1)
        cut = space if space > 0 else fits
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return *lines, text
