"""What a case returns, and its two printed forms."""

import json
from collections.abc import Mapping, Sequence

import numpy as np

Value = float | str
Figures = dict[str, Value]
# A nested set of figures is a column of the table. Columns go side by side.
Report = Mapping[str, Value | Figures]

_DECIMALS = 2


def tick_figures(durations_seconds: Sequence[float]) -> Figures:
    median, p99, worst = np.percentile(durations_seconds, [50, 99, 100]) * 1000
    return {"tick_p50_ms": float(median), "tick_p99_ms": float(p99), "tick_max_ms": float(worst)}


def as_json(report: Report) -> str:
    return json.dumps(_rounded(report))


def as_table(report: Report) -> str:
    singles = [
        [name, _cell(value)] for name, value in report.items() if not isinstance(value, dict)
    ]
    columns = {name: value for name, value in report.items() if isinstance(value, dict)}
    blocks = [singles] if singles else []
    if columns:
        names = dict.fromkeys(name for column in columns.values() for name in column)
        rows = [
            [name, *(_cell(column.get(name, "")) for column in columns.values())] for name in names
        ]
        blocks.append([["", *columns], *rows])
    return "\n\n".join(map(_aligned, blocks))


def _rounded(value: object) -> object:
    if isinstance(value, Mapping):
        return {name: _rounded(each) for name, each in value.items()}
    return round(value, _DECIMALS) if isinstance(value, float) else value


def _cell(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "NO"
    return f"{value:,.{_DECIMALS}f}" if isinstance(value, float) else str(value)


def _aligned(rows: list[list[str]]) -> str:
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(name_width), *map(str.rjust, cells, widths)]) for name, *cells in rows
    )
