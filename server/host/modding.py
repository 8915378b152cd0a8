"""`--init-content` and `--check`: files for a modder to edit, and what the game made of them."""

import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import asdict

from game.content.arena import Arena
from game.content.bundle import Content, Tables
from game.content.errors import ContentError
from game.content.library import ROW_TYPES, STOCK_ASSETS, Library
from game.sim.catalogue import Catalogue

_STARTER_FILES = [
    *(f"data/{table}.csv" for table in ROW_TYPES),
    "maps/starter.tmx",
    "maps/palette.tsx",
    "maps/palette.png",
    "server.toml",
]


def init_content(folder: Path) -> str:
    """Files that are there already are someone's work, and are left alone."""
    report = []
    for name in _STARTER_FILES:
        target = folder / name
        if target.exists():
            report.append(f"kept   {target}")
            continue
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(STOCK_ASSETS / name, target)
        except OSError as error:
            raise ContentError(f"Cannot write {target}: {error.strerror}.") from None
        report.append(f"wrote  {target}")
    report.append(f'Edit them, then try: arcfire host --content "{folder}" --map starter')
    return "\n".join(report)


def describe_content(contents: list[Content], library: Library) -> str:
    """Every map in a mod folder is loaded too, so that none fails later."""
    tables = contents[0].tables
    arenas = [content.arena for content in contents]
    for path in library.maps().values():
        if not path.is_relative_to(STOCK_ASSETS):
            arenas.append(library.load_map(str(path), tables))
    sections = [
        *(
            _table(f"{name}.csv", [asdict(row) for row in getattr(tables, name)])
            for name in ROW_TYPES
        ),
        _table("Timing, in ticks of 1/60 s", list(_timings(tables))),
        *map(_describe_arena, dict.fromkeys(arenas)),
        "Everything loads.",
    ]
    return "\n\n".join(sections)


def _timings(tables: Tables) -> Iterator[dict[str, object]]:
    for name, weapon in Catalogue(tables).weapons_by_name.items():
        reload = weapon.reload_clip if weapon.row.capacity else None
        yield {
            "weapon": name,
            "attack_after": weapon.fire_clip.event_tick,
            "ready_after": weapon.firing_ticks,
            "loaded_after": reload and reload.event_tick,
            "reload_ends": reload and reload.length,
        }


def _describe_arena(arena: Arena) -> str:
    spawns = Counter(f"team {spawn.team}" for spawn in arena.spawns)
    pickups = Counter(spot.item for spot in arena.pickups)
    lines = [
        f"Map {arena.title!a}: {arena.width}x{arena.height} tiles, theme {arena.theme}",
        f"spawns: {_counts(spawns)}",
        f"flags: {len(arena.flags)}",
        f"pickups: {_counts(pickups)}",
        *(f"platform: {ascii(spec).replace('Spec', '', 1)}" for spec in arena.platforms),
    ]
    return "\n  ".join(lines)


def _counts(counter: Counter[str]) -> str:
    return ", ".join(f"{name} x{count}" for name, count in sorted(counter.items())) or "none"


def _table(title: str, rows: Sequence[dict[str, object]]) -> str:
    if not rows:
        return f"{title}\n  (no rows)"
    grid = [list(rows[0]), *([_cell(value) for value in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    lines = ("  ".join(map(str.ljust, cells, widths)).rstrip() for cells in grid)
    return "\n  ".join([title, *lines])


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.10g}"
    return "-" if value in (None, "") else str(value)
