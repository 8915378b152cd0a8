"""Colour arithmetic. Light is warm and shade is cool, so that nothing turns a dead grey."""

from collections.abc import Sequence

import numpy as np
import pygame

from game.view.terrain.noise import Field

Colour = tuple[int, int, int]
Translucent = tuple[int, int, int, int]

WHITE: Colour = (255, 255, 255)
SUNLIGHT: Colour = (255, 248, 228)
INK: Colour = (20, 16, 32)


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    return (
        round(start[0] + (end[0] - start[0]) * amount),
        round(start[1] + (end[1] - start[1]) * amount),
        round(start[2] + (end[2] - start[2]) * amount),
    )


def lit(colour: Colour, amount: float) -> Colour:
    """Toward sunlight, or toward ink for a negative amount."""
    return mix(colour, SUNLIGHT if amount > 0 else INK, abs(amount))


def faded(colour: Colour, opacity: float) -> Translucent:
    return (*colour, round(255 * opacity))


class Ramp:
    """A gradient that turns a field of numbers from 0 to 1 into a picture, in one lookup."""

    STEPS = 1024

    def __init__(self, stops: Sequence[tuple[float, Translucent]]) -> None:
        levels = np.linspace(0, 1, self.STEPS)
        positions = [position for position, _ in stops]
        red, green, blue, alpha = (
            np.interp(levels, positions, [colour[channel] for _, colour in stops]).astype(np.uint32)
            for channel in range(4)
        )
        self._pixels = (alpha << 24 | red << 16 | green << 8 | blue).astype(np.uint32)

    def paint(self, field: Field) -> pygame.Surface:
        steps = (field * self.STEPS).astype(np.intp)
        pixels = self._pixels.take(steps, mode="clip")
        height, width = field.shape
        return pygame.image.frombuffer(pixels.data, (width, height), "BGRA")
