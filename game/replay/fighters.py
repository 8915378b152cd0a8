"""A Frame's fighters as a table, and back."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

import numpy as np

from game.net.frame import FighterRow, check_indices
from game.replay.columns import Table
from game.replay.schema import FIGHTER_COLUMNS, STEPS_PER_UNIT
from game.sim.arsenal import Phase
from game.sim.body import Gait
from game.sim.fighter import World

_cells_of = attrgetter(*FIGHTER_COLUMNS)
_SCALES = np.array([STEPS_PER_UNIT if name in ("x", "y") else 1 for name in FIGHTER_COLUMNS])
_RESTORERS: dict[str, Callable[[int], Any]] = {
    "x": lambda steps: steps / STEPS_PER_UNIT,
    "y": lambda steps: steps / STEPS_PER_UNIT,
    "gait": Gait,
    "phase": Phase,
    "crouched": bool,
    "ducked": bool,
    "protected": bool,
}


def fighter_table(rows: Iterable[FighterRow]) -> Table:
    cells = np.array([_cells_of(row) for row in rows], float).reshape(-1, len(FIGHTER_COLUMNS))
    table: Table = np.rint(cells * _SCALES).astype(np.int32)
    return table


def fighter_rows(table: Table, world: World) -> dict[int, FighterRow]:
    rows = {}
    for cells in table.tolist():
        fields = dict(zip(FIGHTER_COLUMNS, cells, strict=True))
        for name, restore in _RESTORERS.items():
            fields[name] = restore(fields[name])
        row = FighterRow(**fields)  # By name, so that a row may gain fields with defaults.
        check_indices(world, row.weapon, row.platform)
        rows[row.id] = row
    return rows
