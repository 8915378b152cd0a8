"""Writes mod folders: stock tables and sheets, with edits."""

import csv
import json
from pathlib import Path
from typing import Any

from game.content.bundle import Tables
from game.content.library import STOCK_ASSETS, Library
from game.sim.catalogue import WEAPON_KINDS

Grid = list[list[str]]


def stock_grid(table: str) -> Grid:
    text = (STOCK_ASSETS / "data" / f"{table}.csv").read_text(encoding="utf-8")
    return list(csv.reader(text.splitlines()))


def stock_sheet(name: str) -> dict[str, Any]:
    return json.loads((STOCK_ASSETS / "sprites" / f"{name}.json").read_bytes())


def tag_of(sheet: dict[str, Any], name: str) -> dict[str, Any]:
    return next(tag for tag in sheet["meta"]["frameTags"] if tag["name"] == name)


def as_csv(grid: Grid, delimiter: str = ",", line_end: str = "\n") -> str:
    return "".join(delimiter.join(row) + line_end for row in grid)


class Mod:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def write(self, relative_path: str, content: str | bytes) -> Path:
        path = self.folder / relative_path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def write_table(self, table: str, grid: Grid) -> Path:
        return self.write(f"data/{table}.csv", as_csv(grid))

    def write_sheet(self, name: str, sheet: dict[str, Any]) -> Path:
        return self.write(f"sprites/{name}.json", json.dumps(sheet))

    def edit(self, table: str, row_name: str, /, **cells: str) -> int:
        """Changes cells of a stock row, and returns its number as a spreadsheet shows it."""
        header, *rows = grid = stock_grid(table)
        index = [row[header.index("name")] for row in rows].index(row_name)
        for column, cell in cells.items():
            rows[index][header.index(column)] = cell
        self.write_table(table, grid)
        return index + 2

    def load(self) -> Tables:
        return Library(self.folder).load_tables(WEAPON_KINDS)
