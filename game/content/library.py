"""Finds content on disk: a mod folder's files first, then the stock ones."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from game.content.arena import Arena
from game.content.bundle import Tables
from game.content.clips import TurnTiming
from game.content.errors import CellError, ContentError
from game.content.rows import AmmoRow, PickupRow, UnitRow, WeaponRow
from game.content.sheets import Sheet
from game.content.table_checks import check_tables
from game.content.tables import Table, cell_error, read_table
from game.content.values import suggest

STOCK_ASSETS = Path(__file__).resolve().parents[2] / "assets"
MAP_SUFFIXES = (".tmj", ".tmx")
ROW_TYPES = {"weapons": WeaponRow, "ammo": AmmoRow, "pickups": PickupRow, "units": UnitRow}


class Library:
    def __init__(self, mod_folder: Path | None = None) -> None:
        self.roots = [STOCK_ASSETS]
        if mod_folder is not None:
            _check_mod_folder(mod_folder)
            self.roots.append(mod_folder)

    def files(self, folder: str, *suffixes: str) -> dict[str, Path]:
        """Files by lower-case name without the suffix.

        A name from the network is only ever looked up here, never joined to a path.
        """
        return {
            path.stem.lower(): path
            for root in self.roots
            for path in sorted((root / folder).glob("*"))
            if path.suffix.lower() in suffixes
        }

    def load_tables(self, weapon_kinds: Collection[str]) -> Tables:
        paths = self.files("data", ".csv")
        read: dict[str, Table[Any]] = {
            name: read_table(paths[name], row_type) for name, row_type in ROW_TYPES.items()
        }
        sheets = self.files("sprites", ".json")
        sprites = sorted({row.sprite for row in read["weapons"].rows} & sheets.keys())
        legs = Sheet(sheets["legs"])
        tables = Tables(
            weapons=read["weapons"].rows,
            ammo=read["ammo"].rows,
            pickups=read["pickups"].rows,
            units=read["units"].rows,
            timings={sprite: Sheet(sheets[sprite]).weapon_timing() for sprite in sprites},
            turns=TurnTiming(*(legs.durations(tag) for tag in TurnTiming.__struct_fields__)),
        )
        try:
            check_tables(tables, weapon_kinds)
        except CellError as error:
            table = read[error.table]
            number = table.row_numbers[error.index]
            raise cell_error(table.path, number, error.name, error.column, error.cause) from None
        return tables

    def maps(self) -> dict[str, Path]:
        return self.files("maps", *MAP_SUFFIXES)

    def load_map(self, name_or_file: str, tables: Tables) -> Arena:
        from game.content.tiled import load_arena  # Slow to import, and a client needs none of it.

        path = Path(name_or_file)
        if not path.suffix:
            name, maps = name_or_file.lower(), self.maps()
            if name not in maps:
                known = suggest(name, maps) or f" (there are {', '.join(maps)})"
                raise ContentError(f"there is no map named {name_or_file!r}{known}")
            path = maps[name]
        return load_arena(path, [row.name for row in tables.pickups])


def _check_mod_folder(folder: Path) -> None:
    """A table in the wrong place or under the wrong name must not be passed over in silence."""
    if not folder.is_dir():
        raise ContentError(f"{folder}: there is no such content folder")
    expected = [f"data/{name}.csv" for name in ROW_TYPES]
    for path in [*folder.glob("*"), *(folder / "data").glob("*")]:
        relative = path.relative_to(folder).as_posix().lower()
        if ".csv" in path.name.lower() and path.name[0] not in ".~" and relative not in expected:
            hint = suggest(relative, expected)
            raise ContentError(f"{path}: the game reads no table by that path{hint}")
