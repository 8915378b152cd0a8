"""The tables made ready for the tick: seconds become ticks, and names become indices."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.content.bundle import Tables
from game.content.clips import TurnTiming
from game.content.measures import to_ticks
from game.content.rows import UnitRow, WeaponRow
from game.sim.animation import Clip
from game.sim.projectiles.kinds import PROJECTILE_KINDS

WEAPON_KINDS = ("bullet", "blade", *PROJECTILE_KINDS)


@dataclass(frozen=True, slots=True, eq=False)
class Weapon:
    index: int
    row: WeaponRow
    ammo_index: int | None
    fire_clip: Clip
    reload_clip: Clip | None
    firing_ticks: int


@dataclass(frozen=True, slots=True)
class Unit:
    row: UnitRow
    weapons: tuple[Weapon, ...]


class Catalogue:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.ammo_indices = {row.name: index for index, row in enumerate(tables.ammo)}
        self.weapons: list[Weapon] = []
        self.weapons_by_name = {row.name: self._add_weapon(row) for row in tables.weapons}
        self.units = {row.name: self._build_unit(row) for row in tables.units}
        self.pickups = {row.name: row for row in tables.pickups}
        self.turn_clips = {
            name: Clip(getattr(tables.turns, name)) for name in TurnTiming.__struct_fields__
        }

    def _add_weapon(self, row: WeaponRow) -> Weapon:
        timing = self.tables.timings[row.sprite]
        fire_clip = Clip(timing.fire, row.attack_frame, row.animation_speed)
        firing_ticks = to_ticks(row.fire_time)
        if row.attack_frame or row.kind == "blade":
            # A slowed wind-up plays to its end, so animation_speed needs no other retuning.
            firing_ticks = max(firing_ticks, fire_clip.length)
        weapon = Weapon(
            index=len(self.weapons),
            row=row,
            ammo_index=self.ammo_indices.get(row.ammo_type),
            fire_clip=fire_clip,
            reload_clip=Clip(timing.reload, timing.notify_frame) if timing.reload else None,
            firing_ticks=firing_ticks,
        )
        self.weapons.append(weapon)
        return weapon

    def _build_unit(self, row: UnitRow) -> Unit:
        first, *others = (self.weapons_by_name[name] for name in row.weapon_names())
        overrides = {
            column: value
            for column in ("attack_frame", "animation_speed")
            if (value := getattr(row, column)) is not None
        }
        if overrides:
            # The unit's own copy of the weapon: nothing else has to know about overrides.
            first = self._add_weapon(replace(first.row, **overrides))
        return Unit(row, (first, *others))
