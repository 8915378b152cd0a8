"""Renders text in pygame's own font, or in a system font for a script that it lacks."""

from functools import cache, lru_cache

import pygame

from game.view.colours import INK, Colour
from game.view.picture_cache import PictureCache

_SYSTEM_FAMILIES = (
    *("malgungothic", "applesdgothicneo", "notosanscjkkr", "nanumbarungothic", "nanumgothic"),
    *("microsoftyahei", "yugothic", "pingfangsc", "hiraginosans", "wenquanyimicrohei"),
    *("segoeui", "nirmalaui", "leelawadeeui", "arialunicodems", "notosans", "dejavusans"),
)
_NO_SUCH_CHARACTER = "\ufffe"
_PROBE_SIZE = 64

_rendered = PictureCache(capacity_pixels=3_000_000)


def render(text: str, size: int, colour: Colour, outlined: bool = False) -> pygame.Surface:
    """`size` is in pixels. The surface is shared: do not draw on it."""

    def draw() -> pygame.Surface:
        face = _render(text, size, colour)
        if not outlined:
            return face
        rim, width = face.copy(), max(1, round(size / 14))
        rim.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
        rim.fill(INK, special_flags=pygame.BLEND_RGB_ADD)
        picture = pygame.Surface((face.width + 2 * width, face.height + 2 * width), pygame.SRCALPHA)
        corners = (0, width, 2 * width)
        picture.fblits([(rim, (x, y)) for x in corners for y in corners])
        picture.blit(face, (width, width))
        return picture

    return _rendered.get((text, size, colour, outlined), draw)


def width_of(text: str, size: int) -> int:
    zoom = _oversampling(size)
    return _font_for(text, size * zoom).size(text)[0] // zoom


def _render(text: str, size: int, colour: Colour) -> pygame.Surface:
    zoom = _oversampling(size)
    font = _font_for(text, size * zoom)
    has_width = font.size(text)[0] > 0  # Some characters have none, which SDL calls an error.
    large = font.render(text if has_width else "", True, colour)
    if zoom == 1 or large.width < zoom:
        return large
    small = large.width // zoom, large.height // zoom
    whole_pixels = large.subsurface(0, 0, small[0] * zoom, small[1] * zoom)
    return pygame.transform.smoothscale(whole_pixels, small)


def _oversampling(size: int) -> int:
    """At small sizes, letters snapped to whole pixels are unevenly spaced."""
    return 3 if size < 20 else 1


def _font_for(text: str, size: int) -> pygame.Font:
    return _font(None if text.isascii() else _best_file(text), size)


@lru_cache(maxsize=128)
def _font(path: str | None, size: int) -> pygame.Font:
    font = pygame.Font(path, size)
    font.point_size = size  # The constructor shrinks the built-in font.
    pygame.register_quit(_font.cache_clear)  # A font does not outlive pygame.
    return font


@lru_cache(maxsize=1024)
def _best_file(text: str) -> str | None:
    if not _count_missing(None, text):
        return None
    return min([None, *_system_files()], key=lambda path: _count_missing(path, text))


def _count_missing(path: str | None, text: str) -> int:
    """A character that a font lacks measures the same as its empty box."""
    font = _font(path, _PROBE_SIZE)
    box = font.metrics(_NO_SUCH_CHARACTER)[0]
    return sum(metrics in (box, None) for metrics in font.metrics(text.replace(" ", "")))


@cache
def _system_files() -> list[str]:
    found = (pygame.font.match_font(family, bold=True) for family in _SYSTEM_FAMILIES)
    return [path for path in found if path]
