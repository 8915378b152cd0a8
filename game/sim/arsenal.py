"""What a fighter carries, and the only two ways to add to it."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.measures import SLOT_COUNT
from game.content.rows import MAX_ROWS, Count
from game.sim.catalogue import Catalogue, Unit, Weapon
from game.sim.command import Byte, Command, Presses

SHOT_WRAP = 256

Ticks = Annotated[int, Meta(ge=0, lt=1 << 20)]
_EachSlot = Meta(min_length=SLOT_COUNT, max_length=SLOT_COUNT)


class Phase(IntEnum):
    IDLE = 0
    FIRING = 1
    RELOADING = 2
    CYCLING = 3


IDLE, FIRING, RELOADING, CYCLING = Phase  # Quicker to read than `Phase.IDLE`, as in body.py.


class Arsenal(Struct, array_like=True, gc=False):
    """The owner is sent all of this, which is what lets them predict it."""

    weapons: Annotated[list[Byte | None], _EachSlot]  # Indices into the catalogue.
    magazines: Annotated[list[Count], _EachSlot]
    # Ticks until each weapon may be used again. They run on while it is put away,
    # so that switching out and back never beats waiting.
    locks: Annotated[list[Ticks], _EachSlot]
    reserves: Annotated[list[Count], Meta(max_length=MAX_ROWS)]  # By ammo type.
    held: Annotated[int, Meta(ge=0, lt=SLOT_COUNT)] = 0
    phase: Phase = IDLE
    phase_ticks: Ticks = 0
    shots: Byte = 0  # The number of the latest attack.
    trigger_ticks: Byte = 0  # How much longer a press that came too early is remembered.
    fire_presses: Presses = 0
    reload_presses: Presses = 0

    def weapon(self, catalogue: Catalogue) -> Weapon | None:
        index = self.weapons[self.held]
        return None if index is None else catalogue.weapons[index]

    def reserve(self, weapon: Weapon) -> int:
        return 0 if weapon.ammo_index is None else self.reserves[weapon.ammo_index]

    def is_loaded(self, weapon: Weapon) -> bool:
        if weapon.row.capacity:
            return self.magazines[weapon.row.slot - 1] > 0
        return weapon.ammo_index is None or self.reserves[weapon.ammo_index] > 0

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_ticks = 0


def new_arsenal(catalogue: Catalogue, unit: Unit, shots: int, last: Command) -> Arsenal:
    """`last` is the fighter's latest command: presses made before the spawn do not count."""
    arsenal = Arsenal(
        weapons=[None] * SLOT_COUNT,
        magazines=[0] * SLOT_COUNT,
        locks=[0] * SLOT_COUNT,
        reserves=[0] * len(catalogue.ammo_indices),
        shots=shots,
        fire_presses=last.fire_presses,
        reload_presses=last.reload_presses,
    )
    for weapon in unit.weapons:
        give_weapon(arsenal, catalogue, weapon)
    for ammo_type, amount in unit.row.reserve_amounts():
        add_ammo(arsenal, catalogue, ammo_type, amount)
    arsenal.held = unit.weapons[0].row.slot - 1
    arsenal.enter(IDLE)
    return arsenal


def add_ammo(arsenal: Arsenal, catalogue: Catalogue, ammo_type: str, amount: int) -> int:
    """Adds to the reserve up to its cap, and returns how much fitted. For the server only."""
    index = catalogue.ammo_indices[ammo_type]
    taken = min(amount, catalogue.tables.ammo[index].max_reserve - arsenal.reserves[index])
    arsenal.reserves[index] += taken
    return taken


def give_weapon(arsenal: Arsenal, catalogue: Catalogue, weapon: Weapon) -> bool:
    """Puts a weapon, loaded, in its slot. Returns False if it was there already."""
    slot = weapon.row.slot - 1
    previous = arsenal.weapons[slot]
    if previous == weapon.index:
        return False
    if previous is not None and arsenal.magazines[slot]:
        ammo_type = catalogue.weapons[previous].row.ammo_type
        add_ammo(arsenal, catalogue, ammo_type, arsenal.magazines[slot])
    arsenal.weapons[slot] = weapon.index
    arsenal.magazines[slot] = weapon.row.capacity
    if slot == arsenal.held:
        arsenal.enter(CYCLING)
    return True
