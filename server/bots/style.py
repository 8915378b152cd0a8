"""A bot's taste in weapons, and its choice of one for the moment.

Choices go by a weapon's figures, never its name, so bots can use a modded one.
"""

import math
from enum import Enum
from typing import NamedTuple

from game.content.measures import TICK_RATE
from game.sim.arsenal import Arsenal
from game.sim.boxes import HURTBOX_RADIUS
from game.sim.catalogue import Catalogue, Unit, Weapon
from game.sim.projectiles.flight import is_lobbed
from server.bots.senses import Sighting

_TYPICAL_AIM_ERROR = math.radians(2)
_LOYALTY = 1.3  # A switch costs time, so the weapon in hand gets the benefit of the doubt.


class Taste(NamedTuple):
    projectiles: float  # How it rates them beside guns.
    charges_within: float  # It runs in with a blade from this far.
    takes_cover: bool


class Style(Enum):
    GUNNER = Taste(projectiles=0.6, charges_within=70, takes_cover=True)
    ARCHER = Taste(projectiles=4, charges_within=80, takes_cover=False)
    BRAWLER = Taste(projectiles=0.6, charges_within=230, takes_cover=False)

    @staticmethod
    def for_unit(unit: Unit) -> "Style":
        kind = unit.weapons[0].row.kind
        return {"blade": Style.BRAWLER, "bullet": Style.GUNNER}.get(kind, Style.ARCHER)


def usable_weapons(arsenal: Arsenal, catalogue: Catalogue) -> list[Weapon]:
    carried = (catalogue.weapons[index] for index in arsenal.weapons if index is not None)
    return [weapon for weapon in carried if arsenal.is_loaded(weapon) or arsenal.reserve(weapon)]


def choose_weapon(
    style: Style, arsenal: Arsenal, catalogue: Catalogue, enemy: Sighting | None, distance: float
) -> Weapon | None:
    def merit(weapon: Weapon) -> float:
        worth = _merit(weapon, style.value, enemy, distance)
        if not arsenal.is_loaded(weapon) and enemy:
            worth *= 0.4
        return worth * (_LOYALTY if weapon.index == arsenal.weapons[arsenal.held] else 1)

    return max(usable_weapons(arsenal, catalogue), key=merit, default=None)


def favourite_distance(weapon: Weapon) -> float:
    row = weapon.row
    return row.max_range * 0.5 if row.kind == "blade" else min(row.max_range * 0.55, 330)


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
        width = math.atan2(HURTBOX_RADIUS, distance)
        hits = min(1.0, width / math.hypot(math.radians(row.spread) * 1.5, _TYPICAL_AIM_ERROR))
        return rate * hits * (0.3 if enemy and enemy.ducked else 1)
    if is_lobbed(row):
        if distance < row.min_range:
            return rate * 0.05
        return rate * (20 if enemy and not enemy.in_sight else taste.projectiles * 1.3)
    return rate * taste.projectiles
