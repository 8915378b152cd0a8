"""A bot's taste in weapons, and its choice of one for the moment.

Choices go by a weapon's figures, never its name, so bots can use a modded one.
"""

import math
from enum import Enum
from typing import NamedTuple

from game.content.bundle import PLAYER_UNIT
from game.content.measures import TICK_RATE
from game.sim.arsenal import Arsenal
from game.sim.boxes import HURTBOX_RADIUS
from game.sim.catalogue import Catalogue, Unit, Weapon
from game.sim.projectiles.flight import is_lobbed
from server.bots.senses import Sighting
from server.match.combatant import Combatant

_TYPICAL_AIM_ERROR_DEGREES = 3
_LOYALTY = 1.3  # A switch costs time, so the weapon in hand gets the benefit of the doubt.


class Taste(NamedTuple):
    projectiles: float  # How it rates them beside automatic guns.
    single_shots: float  # Likewise, for guns that take a click for each shot.
    charges_within: float  # It runs in with a blade from this far.
    takes_cover: bool


class Style(Enum):
    GUNNER = Taste(projectiles=0.45, single_shots=0.9, charges_within=70, takes_cover=True)
    ARCHER = Taste(projectiles=4, single_shots=1, charges_within=80, takes_cover=False)
    BRAWLER = Taste(projectiles=0.45, single_shots=1.45, charges_within=200, takes_cover=False)

    @staticmethod
    def for_unit(unit: Unit) -> "Style":
        kind = unit.weapons[0].row.kind
        return {"blade": Style.BRAWLER, "bullet": Style.GUNNER}.get(kind, Style.ARCHER)


def is_player(fighter: Combatant) -> bool:
    return fighter.unit.row.name == PLAYER_UNIT


def usable_weapons(arsenal: Arsenal, catalogue: Catalogue) -> list[Weapon]:
    carried = (catalogue.weapons[index] for index in arsenal.weapons if index is not None)
    return [weapon for weapon in carried if arsenal.is_loaded(weapon) or arsenal.reserve(weapon)]


def choose_weapon(
    style: Style, me: Combatant, catalogue: Catalogue, enemy: Sighting | None, distance: float
) -> Weapon | None:
    arsenal = me.arsenal
    choices = usable_weapons(arsenal, catalogue)
    if not is_player(me):  # A swordsman who treads on a shotgun is still a swordsman.
        choices = [weapon for weapon in choices if weapon in me.unit.weapons] or choices

    def merit(weapon: Weapon) -> float:
        worth = _merit(weapon, style.value, enemy, distance)
        if not arsenal.is_loaded(weapon) and enemy:
            worth *= 0.4
        return worth * (_LOYALTY if weapon.index == arsenal.weapons[arsenal.held] else 1)

    return max(choices, key=merit, default=None)


def favourite_distance(weapon: Weapon) -> float:
    row = weapon.row
    is_dodged = row.kind != "bullet" and not is_lobbed(row)  # From afar, there is time to.
    return min(row.max_range * 0.55, 250 if is_dodged else 330)


def _merit(weapon: Weapon, taste: Taste, enemy: Sighting | None, distance: float) -> float:
    """Roughly the damage a second that it would deal."""
    row = weapon.row
    rate = row.damage * row.pellets * TICK_RATE / weapon.firing_ticks
    if row.kind == "blade":
        in_reach = enemy is not None and enemy.in_sight and distance <= taste.charges_within
        return rate * (4 if in_reach else 0.02)
    if distance > row.max_range:
        return rate * 0.05
    if row.kind == "bullet":
        width = math.degrees(math.atan2(HURTBOX_RADIUS, distance))
        hits = min(1.0, width / math.hypot(row.spread, _TYPICAL_AIM_ERROR_DEGREES))
        liking = 1 if row.automatic else taste.single_shots
        return rate * hits * liking * (0.3 if enemy and enemy.ducked else 1)
    if is_lobbed(row):
        if distance < row.min_range:
            return rate * 0.05
        return rate * (20 if enemy and not enemy.in_sight else taste.projectiles * 1.3)
    return rate * taste.projectiles
