"""Content: everything that a match is played with, as plain data that a server can send."""

from typing import Annotated

from msgspec import Meta, Struct

from game.content.arena import Arena
from game.content.clips import TurnTiming, WeaponTiming
from game.content.fields import Name
from game.content.rows import MAX_ROWS, AmmoRow, PickupRow, UnitRow, WeaponRow

PLAYER_UNIT = "player"  # The row of units.csv that people and bots spawn as.

_TableSize = Meta(max_length=MAX_ROWS)


class Tables(Struct, frozen=True, kw_only=True):
    weapons: Annotated[tuple[WeaponRow, ...], _TableSize]
    ammo: Annotated[tuple[AmmoRow, ...], _TableSize]
    pickups: Annotated[tuple[PickupRow, ...], _TableSize]
    units: Annotated[tuple[UnitRow, ...], _TableSize]
    timings: Annotated[dict[Name, WeaponTiming], _TableSize]  # By sprite.
    turns: TurnTiming


class Content(Struct, frozen=True):
    tables: Tables
    arena: Arena
