"""Stamps: small pictures that are drawn once, at the screen's scale, and then reused."""

from collections.abc import Callable
from typing import TypeVarTuple

import pygame

from game.content.arena import Theme
from game.content.measures import TILE
from game.view.terrain.canvas import Canvas
from game.view.terrain.colour import INK, Colour
from game.view.terrain.palette import PALETTES

Arguments = TypeVarTuple("Arguments")


class Studio:
    """A theme at a scale, and the stamps drawn for it so far."""

    def __init__(self, theme: Theme, scale: float) -> None:
        self.palette = PALETTES[theme]
        self.scale = scale
        self.tile_pixels = round(TILE * scale)
        self._stamps: dict[tuple[object, ...], pygame.Surface] = {}

    def pixels(self, units: float) -> int:
        return round(units * self.scale)

    def canvas(self, width: float, height: float, fringe: Colour = INK) -> Canvas:
        return Canvas(width, height, self.scale, fringe)

    def stamp(
        self, draw: Callable[["Studio", *Arguments], pygame.Surface], *arguments: *Arguments
    ) -> pygame.Surface:
        """Stamps are kept for good, so the arguments must come from a small, fixed set."""
        key = (draw, *arguments)
        if key not in self._stamps:
            self._stamps[key] = draw(self, *arguments)
        return self._stamps[key]
