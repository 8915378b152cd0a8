"""Reads what an object's shape says: a place, a rectangle or a path, in the game's units."""

import math
from dataclasses import dataclass
from typing import Any

from pytiled_parser.tiled_object import Ellipse, Point, Polygon, Polyline, Rectangle, TiledObject

from game.content.arena import MAX_POINTS
from game.content.errors import ContentError
from game.content.tiled.properties import EditorNumber, read_value

DECIMALS = 2  # Drops the noise of rotating, so that both of Tiled's formats give one map.


@dataclass(frozen=True)
class Shape:
    drawn: TiledObject
    offset_x: float
    offset_y: float
    units_per_pixel: float

    def as_spot(self) -> dict[str, Any]:
        if not isinstance(self.drawn, Point | Rectangle | Ellipse):
            raise self._wrong_shape("a point")
        width, height = self._size()
        x, y = self._to_world(width / 2, height / 2)
        return {"x": x, "y": y}

    def as_rectangle(self) -> dict[str, Any]:
        if not isinstance(self.drawn, Rectangle):
            raise self._wrong_shape("a rectangle")
        width, height = self._size()
        return self.as_spot() | {
            "width": self._to_units(width),
            "height": self._to_units(height),
            "angle": round(math.fmod(self._rotation(), 360), DECIMALS),
        }

    def as_path(self) -> dict[str, Any]:
        if not isinstance(self.drawn, Polyline | Polygon):
            raise ContentError("has no points; draw it as a polyline or polygon")
        points = self.drawn.points
        if len(points) > MAX_POINTS:
            raise ContentError(f"has {len(points)} points, and the limit is {MAX_POINTS}")
        return {
            "points": [self._to_world(_number("point", x), _number("point", y)) for x, y in points]
        }

    def _to_world(self, along: float, across: float) -> tuple[float, float]:
        """Tiled turns an object about its origin, which is a rectangle's top left corner."""
        angle = math.radians(self._rotation())
        cos, sin = math.cos(angle), math.sin(angle)
        origin_x = _number("x", self.drawn.coordinates.x) + self.offset_x
        origin_y = _number("y", self.drawn.coordinates.y) + self.offset_y
        x = self._to_units(origin_x + along * cos - across * sin)
        y = self._to_units(origin_y + along * sin + across * cos)
        if x < 0 or y < 0:
            raise ContentError("is outside the map, past its top or left edge")
        return x, y

    def _to_units(self, pixels: float) -> float:
        return round(pixels * self.units_per_pixel, DECIMALS)

    def _size(self) -> tuple[float, float]:
        return _number("width", self.drawn.size.width), _number("height", self.drawn.size.height)

    def _rotation(self) -> float:
        return _number("rotation", self.drawn.rotation)

    def _wrong_shape(self, wanted: str) -> ContentError:
        drawn = type(self.drawn).__name__.lower()
        return ContentError(f"must be drawn as {wanted}, not with the {drawn} tool")


def _number(what: str, value: object) -> float:
    """The library passes on whatever a JSON file holds, number or not."""
    return float(read_value(what, str(value), EditorNumber))
