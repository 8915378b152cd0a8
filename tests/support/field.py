"""A plain map for tests of the rules, with the action along one horizontal lane."""

from typing import Any

from game.content.arena import Arena, Spawn
from game.content.measures import TILE
from tools.testbed import arena_from_sketch

COLUMNS, ROWS = 48, 25
LANE = 12.5 * TILE


def field(strips: dict[int, str] | None = None, **objects: Any) -> Arena:
    """Open floor, but for whole columns of wall (`#`), low cover (`o`) or sky (`~`)."""
    row = "".join((strips or {}).get(column, ".") for column in range(COLUMNS))
    far_end = (COLUMNS - 1.5) * TILE
    spawns = tuple(Spawn(far_end, LANE + (team - 1) * 10 * TILE, team) for team in range(3))
    return arena_from_sketch(" ".join([row] * ROWS), spawns=spawns, **objects)


def sky(first_column: int, columns: int) -> dict[int, str]:
    return dict.fromkeys(range(first_column, first_column + columns), "~")
