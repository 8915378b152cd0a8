"""Rewards. They know nothing of a fighter's weapons but `add_ammo` and `give_weapon`."""

from game.sim.arsenal import add_ammo, give_weapon
from game.sim.catalogue import Catalogue
from server.match.combatant import Combatant

PRIZE_WEAPON = "storm_bow"


def resupply(fighter: Combatant, catalogue: Catalogue) -> None:
    """As much again as the fighter spawned with."""
    for ammo_type, amount in fighter.unit.row.reserve_amounts():
        add_ammo(fighter.arsenal, catalogue, ammo_type, amount)


def give_prize(fighter: Combatant, catalogue: Catalogue) -> None:
    resupply(fighter, catalogue)
    if weapon := catalogue.weapons_by_name.get(PRIZE_WEAPON):  # A mod may have none.
        give_weapon(fighter.arsenal, catalogue, weapon)
