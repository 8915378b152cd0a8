"""Reads a CSV table into typed rows, however a spreadsheet saved it."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec.structs import FieldInfo, fields

from game.content.errors import ContentError
from game.content.rows import MAX_ROWS, Row
from game.content.textfile import read_text
from game.content.values import parse_value, suggest

R = TypeVar("R", bound=Row)

MAX_TITLE_ROWS = 20
_DECIMAL_MARKS = {",": ".", ";": ",", "\t": "."}  # By delimiter.


@dataclass(frozen=True)
class Table(Generic[R]):
    path: Path
    rows: tuple[R, ...]
    row_numbers: tuple[int, ...]  # As a spreadsheet shows them, for messages.


def read_table(path: Path, row_type: type[R]) -> Table[R]:
    try:
        return _read(path, row_type)
    except csv.Error as error:
        raise ContentError(f"{path}: not a CSV table ({error})") from None


def cell_error(path: Path, row_number: int, name: str, column: str, cause: str) -> ContentError:
    return ContentError(f"{path}, row {row_number} ({name[:40]!r}), column {column}: {cause}")


def _read(path: Path, row_type: type[R]) -> Table[R]:
    text = read_text(path)
    delimiter, header_number, header = _find_header(path, text)
    reader = _RowReader(path, row_type, header, _DECIMAL_MARKS[delimiter])
    rows: list[R] = []
    numbers: list[int] = []
    for number, cells in enumerate(_split(text, delimiter), start=1):
        if number < header_number:
            reader.refuse_data_above_header(number, cells)
        elif number > header_number and any(cell.strip() for cell in cells):
            if len(rows) == MAX_ROWS:
                raise ContentError(f"{path}: more than {MAX_ROWS} rows, which is the limit")
            rows.append(reader.read(number, cells))
            numbers.append(number)
    return Table(path, tuple(rows), tuple(numbers))


def _split(text: str, delimiter: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))


def _find_header(path: Path, text: str) -> tuple[str, int, list[str]]:
    """The header is the first row with a `name` column beside others, whatever the delimiter."""
    for delimiter in _DECIMAL_MARKS:
        for number, cells in enumerate(islice(_split(text, delimiter), MAX_TITLE_ROWS), start=1):
            header = [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
            if "name" in header and len(header) > 1:
                return delimiter, number, header
    raise ContentError(f"{path}: no header with a 'name' column in the first {MAX_TITLE_ROWS} rows")


class _RowReader(Generic[R]):
    def __init__(self, path: Path, row_type: type[R], header: list[str], decimal_mark: str) -> None:
        self.path = path
        self.row_type = row_type
        self.header = header
        self.decimal_mark = decimal_mark
        self.columns: dict[str, FieldInfo] = {field.name: field for field in fields(row_type)}
        while not header[-1]:
            header.pop()
        self._check_header()

    def read(self, number: int, cells: list[str]) -> R:
        if len(cells) < len(self.header):
            raise ContentError(
                f"{self.path}, row {number}: {len(cells)} cells under {len(self.header)} columns"
            )
        name = cells[self.header.index("name")].strip()
        values: dict[str, Any] = {}
        for position, (column, cell) in enumerate(zip_longest(self.header, cells), start=1):
            try:
                if cell.strip():
                    values[column] = self._parse(column, cell)
                elif column and self.columns[column].required:
                    raise ValueError("it is empty, and needs a value")
            except ValueError as error:
                where = column or str(position)
                raise cell_error(self.path, number, name, where, str(error)) from None
        return self.row_type(**values)

    def refuse_data_above_header(self, number: int, cells: list[str]) -> None:
        """Sorting a sheet can move the header down; the rows above it are then no title."""
        try:
            self.read(number, cells)
        except ContentError:
            return
        raise ContentError(f"{self.path}, row {number}: a row of data stands above the header")

    def _parse(self, column: str | None, cell: str) -> object:
        if not column:
            raise ValueError("a value stands under no heading")
        return parse_value(cell, self.columns[column].type, self.decimal_mark)

    def _check_header(self) -> None:
        for column in filter(None, self.header):
            if column not in self.columns:
                hint = suggest(column, self.columns)
                raise ContentError(f"{self.path}: unknown column {column[:40]!r}{hint}")
            if self.header.count(column) > 1:
                raise ContentError(f"{self.path}: column {column!r} appears twice")
        for column, field in self.columns.items():
            if field.required and column not in self.header:
                raise ContentError(f"{self.path}: column {column!r} is missing")
