"""Shapes as signed distance fields: negative inside, zero on the edge, positive outside.

Knowing the distance to the edge gives outlines, rounded shading and glows for free, and shapes
combine with `|` (union), `&` (overlap) and `-` (cut away).
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complexfloating[Any, Any]]
Field = NDArray[np.floating[Any]]


def heading(degrees: float) -> complex:
    """The unit vector at an angle. Multiplying a point by it turns the point."""
    return cmath.rect(1, math.radians(degrees))


def bearing(vector: complex) -> float:
    return math.degrees(cmath.phase(vector))


def between(start: complex, end: complex, fraction: float) -> complex:
    return start + (end - start) * fraction


def bezier(start: complex, control: complex, end: complex, steps: int = 10) -> list[complex]:
    fractions = [step / steps for step in range(steps + 1)]
    return [between(between(start, control, t), between(control, end, t), t) for t in fractions]


@dataclass(frozen=True)
class Shape:
    distance: Callable[[Points], Field]
    # The shape lies within `margin` of these points' hull, so painting can skip the rest.
    hull: tuple[complex, ...]
    margin: float = 0

    def __or__(self, other: Shape) -> Shape:
        return union([self, other])

    def __and__(self, other: Shape) -> Shape:
        def distance(points: Points) -> Field:
            return np.maximum(self.distance(points), other.distance(points))

        return Shape(distance, self.hull, self.margin)

    def __sub__(self, other: Shape) -> Shape:
        return self & Shape(lambda points: -other.distance(points), ())

    def grown(self, amount: float) -> Shape:
        """Larger all round, with rounded corners; smaller if `amount` is negative."""
        margin = self.margin + max(amount, 0)
        return Shape(lambda points: self.distance(points) - amount, self.hull, margin)

    def edge(self, width: float) -> Shape:
        """A line along the shape's border."""
        border = Shape(lambda points: np.abs(self.distance(points)), self.hull, self.margin)
        return border.grown(width / 2)

    def paired(self) -> Shape:
        """The shape together with its mirror image across the centre line."""
        hull = tuple(point.conjugate() for point in self.hull)
        return self | Shape(lambda points: self.distance(points.conj()), hull, self.margin)


def union(shapes: Iterable[Shape]) -> Shape:
    parts = list(shapes)

    def distance(points: Points) -> Field:
        nearest: Field = np.min([part.distance(points) for part in parts], axis=0)
        return nearest

    hull = tuple(point for part in parts for point in part.hull)
    return Shape(distance, hull, max(part.margin for part in parts))


def circle(centre: complex, radius: float) -> Shape:
    return Shape(lambda points: np.abs(points - centre) - radius, (centre,), radius)


def ellipse(centre: complex, radius_x: float, radius_y: float) -> Shape:
    def distance(points: Points) -> Field:
        # An ellipse has no closed-form distance; its equation over its gradient is close.
        x = (np.abs((points - centre).real) + 1e-4) / radius_x
        y = (points - centre).imag / radius_y
        level = np.hypot(x, y)
        estimate: Field = level * (level - 1) / np.hypot(x / radius_x, y / radius_y)
        return estimate

    return Shape(distance, (centre,), max(radius_x, radius_y))


def box(left: float, top: float, right: float, bottom: float, corner: float = 0.5) -> Shape:
    centre = complex(left + right, top + bottom) / 2

    def distance(points: Points) -> Field:
        x = np.abs((points - centre).real) - (right - left) / 2 + corner
        y = np.abs((points - centre).imag) - (bottom - top) / 2 + corner
        outside: Field = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
        inside: Field = np.minimum(np.maximum(x, y), 0)
        return outside + inside - corner

    hull = tuple(complex(x, y) for x in (left, right) for y in (top, bottom))
    return Shape(distance, hull)


def rod(start: complex, end: complex, radius: float, end_radius: float | None = None) -> Shape:
    """A line with round ends, which tapers if `end_radius` is given."""
    taper = 0 if end_radius is None else end_radius - radius
    span = (end - start) or 1e-6

    def distance(points: Points) -> Field:
        along = np.clip(((points - start) / span).real, 0, 1)
        gap: Field = np.abs(points - start - along * span) - (radius + along * taper)
        return gap

    return Shape(distance, (start, end), radius + max(taper, 0))


def stroke(path: Sequence[complex], *radii: float) -> Shape:
    """A line along a path, whose thickness passes evenly through `radii`."""
    stops = np.linspace(0, 1, len(radii))
    widths = np.interp(np.linspace(0, 1, len(path)), stops, radii).tolist()
    joints = pairwise(zip(path, widths, strict=True))
    return union(rod(start, end, first, last) for (start, first), (end, last) in joints)


def parse_points(text: str) -> list[complex]:
    """Reads points written as in SVG: "0,0 4,0 4,3"."""
    pairs = (pair.split(",") for pair in text.split())
    return [complex(float(x), float(y)) for x, y in pairs]


def polygon(outline: str | Sequence[complex]) -> Shape:
    corners = parse_points(outline) if isinstance(outline, str) else list(outline)
    closed = [*corners, corners[0]]
    border = stroke(closed, 0)

    def distance(points: Points) -> Field:
        # A point is inside if a ray from it toward +x crosses the border an odd number of times.
        inside = np.zeros(points.shape, dtype=bool)
        for start, end in pairwise(closed):
            if start.imag != end.imag:
                slope = (end - start).real / (end - start).imag
                level = (start.imag > points.imag) != (end.imag > points.imag)
                inside ^= level & (points.real < start.real + (points.imag - start.imag) * slope)
        gap = border.distance(points)
        return np.where(inside, -gap, gap)

    return Shape(distance, tuple(corners))


def symmetric(half_outline: str) -> Shape:
    """A polygon from the corners on one side of the centre line."""
    half = parse_points(half_outline)
    return polygon(half + [corner.conjugate() for corner in reversed(half) if corner.imag])


def star(centre: complex, outer: float, inner: float, rays: int = 4, angle: float = 0) -> Shape:
    radii = [outer, inner] * rays
    return polygon([centre + r * heading(angle + i * 180 / rays) for i, r in enumerate(radii)])
