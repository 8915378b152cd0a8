"""The brawl: a map and a mod that put on Arcfire the load that the peer is measured under."""

import csv
import json
import shutil
from pathlib import Path

from game.content.arena import Tile
from game.content.library import STOCK_ASSETS
from game.content.measures import TILE, to_ticks

SHOTS_PER_SECOND = 5
# The peer's players die every five seconds and are back at once. With the stock wait of three
# seconds, that death rate would keep most of the crowd off the map.
DAMAGE = 5
RESPAWN_TICKS = to_ticks(0.2)

_WIDTH, _HEIGHT = 16, 10  # Walls included. From any corner, the opposite one is sent.


def write_map(folder: Path) -> Path:
    for name in ("palette.tsx", "palette.png"):
        shutil.copy(STOCK_ASSETS / "maps" / name, folder)
    cells = [(column, row) for row in range(_HEIGHT) for column in range(_WIDTH)]
    floor = [(x, y) for x, y in cells if 0 < x < _WIDTH - 1 and 0 < y < _HEIGHT - 1]
    tiles = [1 + (Tile.FLOOR if cell in floor else Tile.WALL) for cell in cells]
    spawns = [_spawn(number, *cell) for number, cell in enumerate(floor, start=1)]
    size = {"width": _WIDTH, "height": _HEIGHT}
    layer = {"opacity": 1, "visible": True}
    document = {
        "type": "map",
        "version": "1.10",
        "orientation": "orthogonal",
        "infinite": False,
        **size,
        "tilewidth": TILE,
        "tileheight": TILE,
        "tilesets": [{"firstgid": 1, "source": "palette.tsx"}],
        "layers": [
            {"type": "tilelayer", "id": 1, "name": "ground", "data": tiles, **size, **layer},
            {"type": "objectgroup", "id": 2, "name": "spawns", "objects": spawns, **layer},
        ],
    }
    path = folder / "brawl.tmj"
    path.write_text(json.dumps(document), encoding="utf-8")
    return path


def server_arguments(folder: Path) -> list[str]:
    """Writes the mod: a slow, weak rifle that never needs reloading."""
    mod = folder / "mod"
    (mod / "data").mkdir(parents=True)
    _edit_row(mod, "weapons", "rifle", damage=DAMAGE, fire_time=1 / SHOTS_PER_SECOND, capacity=999)
    return ["--content", str(mod), "--respawn-ticks", str(RESPAWN_TICKS)]


def _spawn(number: int, column: int, row: int) -> dict[str, object]:
    return {
        "id": number,
        "name": "",
        "type": "spawn",
        "point": True,
        "x": (column + 0.5) * TILE,
        "y": (row + 0.5) * TILE,
        "width": 0,
        "height": 0,
        "rotation": 0,
        "visible": True,
    }


def _edit_row(mod: Path, table: str, name: str, **changes: float) -> None:
    with (STOCK_ASSETS / "data" / f"{table}.csv").open(encoding="utf-8", newline="") as stock:
        rows = list(csv.DictReader(stock))
    with (mod / "data" / f"{table}.csv").open("w", encoding="utf-8", newline="") as edited:
        writer = csv.DictWriter(edited, rows[0])
        writer.writeheader()
        writer.writerows({**row, **changes} if row["name"] == name else row for row in rows)
