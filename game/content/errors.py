"""The errors that bad content raises."""


class ContentError(Exception):
    """A table, sheet or map is wrong. The message says where and why, in one sentence."""


class CellError(ContentError):
    """One cell of a table is wrong, though only the other tables or the sheets show it."""

    def __init__(self, table: str, index: int, name: str, column: str, cause: str) -> None:
        super().__init__(f"{table}.csv, row {name!r}, column {column}: {cause}")
        self.table = table
        self.index = index
        self.name = name
        self.column = column
        self.cause = cause
