"""Content for tests: the stock tables, changed to suit, and maps sketched in text."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from game.content.arena import Arena, Spawn, Tile
from game.content.bundle import Content, Tables
from game.content.library import Library
from game.content.measures import TILE
from game.sim.catalogue import WEAPON_KINDS

_TILES = {"~": Tile.VOID, "#": Tile.WALL, "o": Tile.COVER}


@cache
def stock_tables() -> Tables:
    return Library().load_tables(WEAPON_KINDS)


@cache
def stock_content(map_name: str = "ruins") -> Content:
    return Content(stock_tables(), Library().load_map(map_name, stock_tables()))


def with_weapon(name: str, tables: Tables | None = None, **changes: Any) -> Tables:
    tables = tables or stock_tables()
    rows = (replace(row, **changes) if row.name == name else row for row in tables.weapons)
    return replace(tables, weapons=tuple(rows))


def arena_from_sketch(sketch: str, **objects: Any) -> Arena:
    """`.` is floor, `#` wall, `o` low cover, `~` sky, and a digit a spawn of that team."""
    lines = sketch.split()
    spawns = tuple(
        Spawn((column + 0.5) * TILE, (row + 0.5) * TILE, int(mark))
        for row, line in enumerate(lines)
        for column, mark in enumerate(line)
        if mark.isdigit()
    )
    tiles = bytes(_TILES.get(mark, Tile.FLOOR) for line in lines for mark in line)
    size = {"width": len(lines[0]), "height": len(lines)}
    return Arena(**{"title": "Sketch", "tiles": tiles, "spawns": spawns, **size, **objects})
