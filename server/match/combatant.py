"""A fighter as the server knows it, and a blow that one deals."""

from dataclasses import dataclass, field

from msgspec import Struct

from game.sim.boxes import NO_TEAM
from game.sim.catalogue import Unit, Weapon
from game.sim.fighter import Fighter


class Blow(Struct, frozen=True):
    attacker: int
    victim: int
    weapon: Weapon
    damage: int
    heading: int  # The way that it was travelling.
    nth_victim: int = 1


@dataclass(slots=True, eq=False)
class Combatant(Fighter):
    unit: Unit
    health: int
    layer: int
    mask: int
    protected_until: int
    last_hurt: tuple[int, Blow] | None = None  # When, and by what.
    hurt_by: dict[int, int] = field(default_factory=dict)  # The latest tick, by attacker.
    swing_victims: set[int] | None = None  # Whom this swing has hit; None between swings.

    @property
    def max_health(self) -> int:
        return self.unit.row.health

    def is_enemy_of(self, team: int) -> bool:
        """For choosing spawns and targets. Damage goes by mask and layer alone."""
        return team == NO_TEAM or team != self.team
