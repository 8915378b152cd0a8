"""Moving platforms: a deck that turns, on top of sides that always hang down the screen."""

import math

import pygame
from pygame import Vector2

from game.content.arena import Look, Theme
from game.view.picture_cache import PictureCache
from game.view.terrain.cliffs import CRAG_WIDTH, crag
from game.view.terrain.colour import lit, mix
from game.view.terrain.decks import deck_colour, draw_deck
from game.view.terrain.studio import Studio

THICKNESS = {"wood": 8, "stone": 12, "rune": 7}
HANG = 64  # Nothing reaches farther below the deck.
HANGER_SPACING = 23
HANGER_WIDTH = CRAG_WIDTH
PADDING_PIXELS = 2  # Clear pixels around a deck, for rotation to blend its edge with.
TIP_STEP_PIXELS = 0.5  # A deck is turned afresh once its corners have moved this far.
FLAT_SQUARE_UNITS = 4_000_000  # How much each of the two caches holds.
TURNED_SQUARE_UNITS = 1_000_000


class PlatformArt:
    def __init__(self, theme: Theme, scale: float) -> None:
        self._studio = Studio(theme, scale)
        # Apart, so that a stream of new angles never pushes out a deck that is slow to draw.
        self._flat = PictureCache(FLAT_SQUARE_UNITS * scale**2)
        self._turned = PictureCache(TURNED_SQUARE_UNITS * scale**2)

    @property
    def cached_pixels(self) -> int:
        return self._flat.pixels + self._turned.pixels

    def draw(
        self,
        surface: pygame.Surface,
        look: Look,
        width: float,
        height: float,
        x: float,
        y: float,
        angle: float,
        opacity: float,
    ) -> None:
        """Width and height are in units, the centre in pixels, the angle in radians clockwise."""
        studio = self._studio
        centre = Vector2(round(x), round(y))
        half = Vector2(width, height) * studio.scale / 2
        degrees = _snapped_degrees(angle, half.length())
        middle = centre + _rotation_drift(degrees)
        corners = [
            middle + Vector2(half.x * across, half.y * down).rotate(degrees)
            for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        area = self._bounds(corners).clip(surface.get_clip())
        if opacity <= 0 or not area:
            return

        # Fading the background back in keeps the parts from showing through one another.
        background = surface.subsurface(area).copy() if opacity < 1 else None
        self._draw_underside(surface, look, corners)
        deck = self._deck(look, width, height, degrees)
        surface.blit(deck, (centre.x - deck.width // 2, centre.y - deck.height // 2))
        if background:
            background.set_alpha(round(255 * (1 - opacity)))
            surface.blit(background, area)

    def _bounds(self, corners: list[Vector2]) -> pygame.Rect:
        xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
        bounds = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        bounds.height += self._studio.pixels(HANG)
        return bounds.inflate(self._studio.pixels(HANGER_SPACING), 4 * PADDING_PIXELS)

    def _draw_underside(self, surface: pygame.Surface, look: Look, corners: list[Vector2]) -> None:
        studio = self._studio
        edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
        if min(start.distance_to(end) for start, end in edges) >= studio.pixels(HANGER_WIDTH):
            for start, end in edges:
                self._draw_hangers(surface, look, start, end)
        drop = Vector2(0, studio.pixels(THICKNESS[look]))
        colour = deck_colour(studio.palette, look)
        for start, end in edges:
            if start.x - end.x < 1:
                continue  # The corners go clockwise, so only leftward edges face the viewer.
            slope = (end - start).normalize().y
            # pygame includes a polygon's last column of pixels, which the deck does not cover.
            start = start - (1, 0)
            side = [start, end, end + drop, start + drop]
            pygame.draw.polygon(surface, lit(colour, -0.42 - slope * 0.14), side)
            pygame.draw.aaline(surface, lit(colour, -0.6), start + drop / 2, end + drop / 2)
            pygame.draw.aalines(surface, lit(colour, -0.8), True, side)

    def _draw_hangers(
        self, surface: pygame.Surface, look: Look, start: Vector2, end: Vector2
    ) -> None:
        """They hang from just inside every edge, so that none pops up as the deck turns."""
        studio = self._studio
        edge = end - start
        count = int(edge.length() / studio.scale / HANGER_SPACING)
        inward = edge.normalize().rotate(90)
        for index in range(1, count):
            hanger = studio.stamp(_hanger, look, min(index, count - index, 2) + index % 2)
            x, y = start + edge * index / count + inward * (hanger.width / 2 + 1)
            surface.blit(hanger, (round(x) - hanger.width // 2, round(y)))

    def _deck(self, look: Look, width: float, height: float, degrees: float) -> pygame.Surface:
        key = (look, width, height)
        flat = self._flat.get(key, lambda: _padded(draw_deck(self._studio, look, width, height)))
        if degrees == 0:
            return flat
        return self._turned.get((key, degrees), lambda: _turn(flat, degrees))


def _snapped_degrees(angle: float, radius_pixels: float) -> float:
    """Right angles stay exact, and so crisp. Others go in steps too small to see."""
    degrees = math.degrees(angle) % 360
    if abs(math.remainder(degrees, 90)) < 1e-4:
        return round(degrees) % 360
    step = math.degrees(TIP_STEP_PIXELS / radius_pixels)
    return round(degrees / step) * step


def _turn(deck: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 == 0:
        return pygame.transform.rotate(deck, -degrees)
    return pygame.transform.rotozoom(deck, -degrees, 1)


def _rotation_drift(degrees: float) -> Vector2:
    """rotozoom pivots half a pixel off the centre, and the sides must follow the deck."""
    pivot = Vector2(0.5, 0.5)
    return Vector2() if degrees % 90 == 0 else pivot - pivot.rotate(degrees)


def _padded(deck: pygame.Surface) -> pygame.Surface:
    size = (deck.width + 2 * PADDING_PIXELS, deck.height + 2 * PADDING_PIXELS)
    padded = pygame.Surface(size, pygame.SRCALPHA)
    padded.blit(deck, (PADDING_PIXELS, PADDING_PIXELS))
    return padded


def _hanger(studio: Studio, look: Look, size: int) -> pygame.Surface:
    """A rock, post or crystal, in size 1, 2 or 3."""
    palette = studio.palette
    length = 24 + size * 6
    if look == "stone":
        return crag(studio, 0, length + 22, size)
    canvas = studio.canvas(18, length)
    if look == "wood":
        canvas.box(lit(palette.wood, -0.65), (5, 0, 8, length - 8), 1.5)
        canvas.box(lit(palette.wood, -0.45), (6, 0, 3.5, length - 9))
        canvas.box(lit(palette.metal, -0.2), (5, length - 14, 8, 2.5))
    else:
        dark = mix(palette.sky.deep, palette.rune, 0.35)
        canvas.polygon(dark, [(9, 0), (17, 18), (9, length)])
        canvas.polygon(mix(dark, palette.rune, 0.5), [(9, 0), (1, 18), (9, length)])
    return canvas.finish()
