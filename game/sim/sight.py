"""Straight lines across the map: how far they get, and what low cover they pass over."""

import math

from game.content.arena import Arena, Tile
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH

Span = tuple[float, float]  # The distances at which a line enters and leaves a tile.

_WALL, _COVER = int(Tile.WALL), int(Tile.COVER)  # Plain ints, for the inner loop.


def trace(
    arena: Arena, x: float, y: float, dx: float, dy: float, length: float
) -> tuple[float, list[Span]]:
    """Walks tile by tile along the unit vector (dx, dy).

    Returns the distance to the first wall, or `length`, and the cover crossed before it.
    """
    column, row = math.floor(x / TILE), math.floor(y / TILE)
    column_step, to_next_column, across_column = _crossings(x, dx)
    row_step, to_next_row, across_row = _crossings(y, dy)
    tiles, width, height = arena.tiles, arena.width, arena.height
    covers: list[Span] = []
    distance = 0.0
    while distance < length:
        if 0 <= column < width and 0 <= row < height:
            tile = tiles[row * width + column]
            if tile == _WALL:
                return distance, covers
            if tile == _COVER:
                covers.append((distance, min(to_next_column, to_next_row)))
        if to_next_column < to_next_row:
            distance = to_next_column
            to_next_column += across_column
            column += column_step
        else:
            distance = to_next_row
            to_next_row += across_row
            row += row_step
    return length, covers


def clear_line(arena: Arena, x: float, y: float, to_x: float, to_y: float) -> bool:
    """Whether no wall stands between two points."""
    length = math.hypot(to_x - x, to_y - y)
    if not length:
        return True
    return trace(arena, x, y, (to_x - x) / length, (to_y - y) / length, length)[0] == length


def distance_to_view_edge(dx: float, dy: float) -> float:
    """No attack reaches further than this along the unit vector (dx, dy)."""
    return 1 / max(abs(dx) / (VIEW_WIDTH / 2), abs(dy) / (VIEW_HEIGHT / 2))


def _crossings(position: float, heading: float) -> tuple[int, float, float]:
    """Along one axis: the step, the distance to the next grid line, and between lines."""
    if not heading:
        return 0, math.inf, math.inf
    inside = position % TILE
    ahead = TILE - inside if heading > 0 else inside
    return (1 if heading > 0 else -1), ahead / abs(heading), TILE / abs(heading)
