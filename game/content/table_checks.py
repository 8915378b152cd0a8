"""The checks that span cells, tables and sheets. They run on files and on what a server sends."""

from collections.abc import Collection, Iterator, Sequence

from game.content.bundle import PLAYER_UNIT, Tables
from game.content.clips import WeaponTiming
from game.content.errors import CellError, ContentError
from game.content.measures import VIEW_HEIGHT
from game.content.rows import PickupRow, Row, UnitRow, WeaponRow
from game.content.values import suggest

Faults = Iterator[tuple[str, str]]  # A column and what is wrong with it.


def check_tables(tables: Tables, weapon_kinds: Collection[str]) -> None:
    for table in ("weapons", "ammo", "pickups", "units"):
        rows: Sequence[Row] = getattr(tables, table)
        for index, row in enumerate(rows):
            for column, cause in _faults(row, rows[:index], tables, weapon_kinds):
                raise CellError(table, index, row.name, column, cause)
    if PLAYER_UNIT not in _names(tables.units):
        raise ContentError(f"units.csv needs a row named {PLAYER_UNIT!r}")


def _faults(row: Row, earlier: Sequence[Row], tables: Tables, kinds: Collection[str]) -> Faults:
    if row.name in _names(earlier):
        yield "name", "an earlier row has the same name"
    match row:
        case WeaponRow():
            yield from _weapon_faults(row, tables, kinds)
        case PickupRow():
            yield from _pickup_faults(row, tables)
        case UnitRow():
            yield from _unit_faults(row, tables)


def _weapon_faults(row: WeaponRow, tables: Tables, kinds: Collection[str]) -> Faults:
    if row.kind not in kinds:
        yield "kind", f"{row.kind!r} is not one of {', '.join(kinds)}"
    if row.ammo_type:
        yield from _dangling("ammo_type", row.ammo_type, tables.ammo, "ammo.csv")
    elif row.capacity:
        yield "capacity", "a magazine needs an ammo_type"
    if row.min_range > row.max_range:
        yield "min_range", "it is greater than max_range"
    if row.kind == "blade" and row.max_range > VIEW_HEIGHT / 2:
        yield "max_range", f"over {VIEW_HEIGHT // 2}, a blade reaches past the edge of the view"
    yield from _unused_by_kind(row)

    timing = tables.timings.get(row.sprite)
    if timing is None:
        yield "sprite", f"there is no sheet {row.sprite!r}{suggest(row.sprite, tables.timings)}"
        return
    yield from _frame_faults(row.attack_frame, timing)
    if timing.reload and timing.notify_frame >= len(timing.reload):
        yield "sprite", f"the notify frame of {row.sprite!r} is outside its reload clip"
    if row.capacity and not timing.reload:
        yield "sprite", f"a weapon with a magazine needs a reload clip, and {row.sprite!r} has none"


def _unused_by_kind(row: WeaponRow) -> Faults:
    """A figure that would do nothing is refused, so that nobody tunes it in vain."""
    if row.kind != "bullet" and row.pellets > 1:
        yield "pellets", "only bullets come in pellets"
    if row.kind in ("bullet", "blade"):
        for column in ("min_range", "arc_height", "splash"):
            if getattr(row, column):
                yield column, f"it applies to projectiles, not to a {row.kind}"
    if row.kind == "bolt" and row.arc_height:
        yield "arc_height", "a bolt flies level; the kind that arcs is arrow"
    if row.kind == "blade" and row.pierce_count > 1:
        yield "pierce_count", "a blade hits everyone in its sweep"


def _pickup_faults(row: PickupRow, tables: Tables) -> Faults:
    if row.gives == "ammo":
        yield from _dangling("item", row.item, tables.ammo, "ammo.csv")
    elif row.gives == "weapon":
        yield from _dangling("item", row.item, tables.weapons, "weapons.csv")
    elif row.item:
        yield "item", "health takes no item"


def _unit_faults(row: UnitRow, tables: Tables) -> Faults:
    for name in row.weapon_names():
        yield from _dangling("weapons", name, tables.weapons, "weapons.csv")
    ammo_types = [ammo_type for ammo_type, _ in row.reserve_amounts()]
    for ammo_type in ammo_types:
        yield from _dangling("reserves", ammo_type, tables.ammo, "ammo.csv")
    if len(set(ammo_types)) < len(ammo_types):
        yield "reserves", "an ammo type is listed twice"

    by_name = {weapon.name: weapon for weapon in tables.weapons}
    carried = [by_name[name] for name in row.weapon_names()]
    if len({weapon.slot for weapon in carried}) < len(carried):
        yield "weapons", "two of them share a slot"
    if row.attack_frame is not None:
        yield from _frame_faults(row.attack_frame, tables.timings[carried[0].sprite])


def _frame_faults(attack_frame: int, timing: WeaponTiming) -> Faults:
    last = len(timing.fire) - 1
    if attack_frame > last:
        yield "attack_frame", f"{attack_frame} is past the fire clip's last frame, {last}"


def _dangling(column: str, name: str, rows: Sequence[Row], table: str) -> Faults:
    if name not in _names(rows):
        yield column, f"{name!r} is not in {table}{suggest(name, _names(rows))}"


def _names(rows: Sequence[Row]) -> list[str]:
    return [row.name for row in rows]
