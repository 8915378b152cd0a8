"""Paints shapes on a supersampled canvas.

The game rotates sprites freely, so the light comes from straight above: a solid is brightest in
the middle, darkens toward every edge, and casts a soft shadow on the parts beneath it.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tools.art.palette import INK, Colour
from tools.art.shapes import Field, Shape, heading

PIXELS_PER_UNIT = 2
SUPERSAMPLING = 2
SAMPLES_PER_UNIT = PIXELS_PER_UNIT * SUPERSAMPLING
SHADOW_UNITS = 2.2

Pixels = NDArray[np.uint8]
Drawing = Callable[["Pen"], None]


@dataclass(frozen=True)
class Patch:
    """The part of the canvas near a shape, with each sample's distance to it in world units."""

    samples: Field
    distance: Field

    def coverage(self, grow: float = 0) -> Field:
        return np.clip(0.5 - (self.distance - grow) * SAMPLES_PER_UNIT, 0, 1)

    def falloff(self, reach: float) -> Field:
        nearness: Field = np.clip(1 - self.distance / reach, 0, 1)
        return nearness * nearness

    def blend(self, colour: Colour | Field, opacity: Field) -> None:
        alpha = opacity[..., None]
        self.samples[...] *= 1 - alpha
        self.samples[..., :3] += np.asarray(colour) * alpha
        self.samples[..., 3:] += alpha


@dataclass(frozen=True)
class Pen:
    """A canvas and a place on it. Moving a pen gives a new pen on the same canvas."""

    samples: Field  # rows, columns, premultiplied RGBA
    origin: complex = 0
    x_axis: complex = 1
    mirrored: bool = False
    line_units: float = 1.0

    def at(self, point: complex = 0, angle: float = 0, scale: float = 1) -> Pen:
        turn = heading(-angle if self.mirrored else angle)
        return replace(self, origin=self._to_canvas(point), x_axis=self.x_axis * turn * scale)

    def flipped(self) -> Pen:
        return replace(self, mirrored=not self.mirrored)

    def both_sides(self) -> tuple[Pen, Pen]:
        return self, self.flipped()

    def lined(self, line_units: float) -> Pen:
        return replace(self, line_units=line_units)

    def solid(self, shape: Shape, colour: Colour, gloss: float = 0.1, line: float = 1) -> None:
        """An outlined, rounded body. `gloss` runs from 0 for cloth to about 0.6 for metal."""
        outline = self.line_units * line
        patch = self._patch(shape, outline + SHADOW_UNITS)
        if not patch.distance.size:
            return
        patch.samples[..., :3] *= 1 - 0.36 * patch.falloff(outline + SHADOW_UNITS)[..., None]
        patch.blend(INK, patch.coverage(outline))

        bevel = min(max(-float(patch.distance.min()), 0.5), 5)
        height = np.clip(-patch.distance / bevel, 0, 1)[..., None]
        # A step in the shading survives shrinking to game size better than a smooth ramp.
        light = 0.7 + 0.18 * np.clip((height - 0.2) / 0.12, 0, 1) + 0.12 * np.sqrt(height)
        shine = gloss * np.clip((height - 0.55) / 0.35, 0, 1)
        patch.blend(np.asarray(colour) * light * (1 - shine) + 255 * shine, patch.coverage())

    def flat(self, shape: Shape, colour: Colour, opacity: float = 1) -> None:
        """Plain paint, for markings and light."""
        patch = self._patch(shape, 0)
        patch.blend(colour, patch.coverage() * opacity)

    def glow(self, shape: Shape, colour: Colour, reach: float, opacity: float = 0.8) -> None:
        """Paint that fades away outside the shape."""
        reach *= abs(self.x_axis)
        patch = self._patch(shape, reach)
        patch.blend(colour, patch.falloff(reach) * opacity)

    def rim(self, units: float) -> None:
        """Outlines all the paint so far, making the silhouette bolder than the lines in it."""
        alpha = self.samples[..., 3]
        offsets = [units * SAMPLES_PER_UNIT * heading(angle) for angle in range(0, 360, 30)]
        shifted = [np.roll(alpha, (round(to.imag), round(to.real)), (0, 1)) for to in offsets]
        uncovered = np.max(shifted, axis=0) * (1 - alpha)
        self.samples[...] += uncovered[..., None] * np.array([*INK, 1], dtype=np.float32)

    def fade_bottom(self, units: float) -> None:
        """Softens what leaves by the frame's lower edge, which would otherwise look sliced."""
        rows = round(units * SAMPLES_PER_UNIT)
        self.samples[-rows:] *= np.linspace(1, 0, rows)[:, None, None]

    def _to_canvas(self, point: complex) -> complex:
        return self.origin + self.x_axis * (point.conjugate() if self.mirrored else point)

    def _patch(self, shape: Shape, padding: float) -> Patch:
        scale = abs(self.x_axis)
        padding += shape.margin * scale + 0.5
        hull = [self._to_canvas(point) for point in shape.hull]
        rows, y = _span([point.imag for point in hull], padding, self.samples.shape[0])
        columns, x = _span([point.real for point in hull], padding, self.samples.shape[1])
        points = ((x + 1j * y[:, None] - self.origin) / self.x_axis).astype(np.complex64)
        distance = shape.distance(points.conj() if self.mirrored else points) * scale
        return Patch(self.samples[rows, columns], distance)


def _span(values: list[float], padding: float, count: int) -> tuple[slice, Field]:
    """The samples on one axis that cover `values`: as a slice, and as world coordinates."""
    first = max(0, math.floor((min(values) - padding) * SAMPLES_PER_UNIT + count / 2))
    last = min(count, math.ceil((max(values) + padding) * SAMPLES_PER_UNIT + count / 2))
    last = max(first, last)
    return slice(first, last), (np.arange(first, last) + 0.5 - count / 2) / SAMPLES_PER_UNIT


def render(drawing: Drawing, width: int, height: int) -> Pixels:
    """Runs a drawing, and returns rows of straight-alpha RGBA pixels."""
    samples = np.zeros((height * SUPERSAMPLING, width * SUPERSAMPLING, 4), dtype=np.float32)
    drawing(Pen(samples))

    pixels = np.zeros((height, width, 4), dtype=np.float32)
    for row, column in np.ndindex(SUPERSAMPLING, SUPERSAMPLING):
        pixels += samples[row::SUPERSAMPLING, column::SUPERSAMPLING] / SUPERSAMPLING**2
    alpha = pixels[..., 3:]
    pixels[..., :3] /= np.maximum(alpha, 1e-6)
    pixels[..., 3:] *= 255
    result: Pixels = np.clip(pixels.round(), 0, 255).astype(np.uint8)
    return result
