"""One class for each CSV table: its columns, their ranges and their defaults."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.fields import Name, OptionalName, PositiveSeconds
from game.content.measures import SLOT_COUNT, VIEW_WIDTH

MAX_ROWS = 100

Count = Annotated[int, Meta(ge=0, le=9999)]
Distance = Annotated[float, Meta(ge=0, le=VIEW_WIDTH)]
FrameIndex = Annotated[int, Meta(ge=0, le=63)]
AnimationSpeed = Annotated[float, Meta(ge=0.1, le=16)]
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z", description="a colour such as #ffcc33")]
NameList = Annotated[
    str,
    Meta(
        pattern=r"^[a-z0-9_]+( +[a-z0-9_]+)*\Z",
        max_length=200,
        description="a list of names such as 'rifle sword'",
    ),
]
AmountList = Annotated[
    str,
    Meta(
        pattern=r"^([a-z0-9_]+:[0-9]{1,4}( +[a-z0-9_]+:[0-9]{1,4})*)?\Z",
        max_length=400,
        description="a list of amounts such as 'rifle:60 arrows:12'",
    ),
]


class Row(Struct, frozen=True, kw_only=True):
    name: Name


class WeaponRow(Row, frozen=True, kw_only=True):
    kind: Name  # "bullet", "blade" or a kind of projectile.
    slot: Annotated[int, Meta(ge=1, le=SLOT_COUNT)]
    damage: Annotated[int, Meta(ge=1, le=1000)]
    fire_time: Annotated[float, Meta(ge=0.02, le=10)]
    automatic: bool = False
    ammo_type: OptionalName = ""  # None: it never runs out.
    capacity: Annotated[int, Meta(ge=0, le=999)] = 0  # 0: it draws straight from the reserve.
    pellets: Annotated[int, Meta(ge=1, le=16)] = 1
    spread: Annotated[float, Meta(ge=0, le=180)] = 0  # Degrees either side of the aim.
    min_range: Distance = 0
    max_range: Annotated[float, Meta(ge=16, le=VIEW_WIDTH)]
    speed: Annotated[float, Meta(ge=100, le=10_000)] = 600
    arc_height: Annotated[float, Meta(ge=0, le=400)] = 0
    pierce_count: Annotated[int, Meta(ge=1, le=16)] = 1
    splash: Annotated[float, Meta(ge=0, le=240)] = 0
    attack_frame: FrameIndex = 0
    animation_speed: AnimationSpeed = 1
    sprite: Name
    tint: Colour = "#ffd166"
    sound: Name

    @property
    def stock_stand_in(self) -> str:
        """The stock sprite and sound for a client that lacks this row's."""
        return {"bullet": "rifle", "arrow": "longbow", "blade": "sword"}.get(self.kind, "staff")


class AmmoRow(Row, frozen=True, kw_only=True):
    max_reserve: Count


class PickupRow(Row, frozen=True, kw_only=True):
    gives: Literal["ammo", "health", "weapon"]
    item: OptionalName = ""  # The ammo type or the weapon.
    amount: Count  # With a weapon, the reserve that comes with it.
    sprite: OptionalName = ""
    respawn_interval: PositiveSeconds


class UnitRow(Row, frozen=True, kw_only=True):
    """What a fighter spawns with. The two overrides apply to the first of its weapons."""

    weapons: NameList
    reserves: AmountList = ""
    attack_frame: FrameIndex | None = None
    animation_speed: AnimationSpeed | None = None
    # In a siege, against two defenders; more defenders draw more. A first_wave of 0 is never.
    first_wave: Annotated[int, Meta(ge=0, le=100)] = 0
    count: Annotated[float, Meta(ge=0, le=100)] = 1
    added_per_wave: Annotated[float, Meta(ge=0, le=100)] = 0
    health: Annotated[int, Meta(ge=1, le=255)]

    def weapon_names(self) -> list[str]:
        return self.weapons.split()

    def reserve_amounts(self) -> list[tuple[str, int]]:
        pairs = (entry.split(":") for entry in self.reserves.split())
        return [(ammo_type, int(amount)) for ammo_type, amount in pairs]
