"""Where a bot goes when nobody is shooting at it: to what it lacks, or to look for a fight."""

import math
from random import Random

from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH, to_ticks
from game.content.rows import PickupRow
from game.sim.projectiles.kinds import PROJECTILE_KINDS
from server.bots.atlas import Atlas
from server.bots.crossings import Point
from server.bots.style import Style, is_player, usable_weapons
from server.match.battle import Battle
from server.match.combatant import Combatant
from server.match.pickups import Pickup

_SHUN_TICKS = to_ticks(12)
_LOW_ON_AMMO_SECONDS = 5  # Of steady fire.
_ROAM_CHOICES = 3
_SIDESTEP_DISTANCES = 4 * TILE, 2.5 * TILE
_SIDESTEP_HEADINGS = 12


class Errands:
    def __init__(self, battle: Battle, atlas: Atlas, style: Style, random: Random) -> None:
        self._battle = battle
        self._atlas = atlas
        self._style = style
        self._random = random
        self._shunned_until: dict[int, int] = {}  # Pickups seen to be gone, or out of reach.

    def shun(self, pickup: Pickup) -> None:
        self._shunned_until[pickup.index] = self._battle.tick + _SHUN_TICKS

    def best_pickup(self, me: Combatant, is_busy: bool) -> Pickup | None:
        """It knows the map as a regular would, but not what is gone until it is on screen."""
        if not is_player(me):
            return None  # A besieger leaves supplies to the players.
        battle, x, y = self._battle, me.body.x, me.body.y
        detours = {row.name: self._detour(row, me) for row in battle.world.content.tables.pickups}
        best, best_margin = None, 0.0
        for pickup in battle.pickups.all:
            detour = detours[pickup.row.name]
            if not detour or self._shunned_until.get(pickup.index, 0) > battle.tick:
                continue
            dx, dy = abs(pickup.x - x), abs(pickup.y - y)
            margin = detour - math.hypot(dx, dy) * (3 if is_busy else 1)
            if dx < VIEW_WIDTH / 2 and dy < VIEW_HEIGHT / 2 and pickup.back_tick > battle.tick:
                self.shun(pickup)
            elif margin > best_margin:
                best, best_margin = pickup, margin
        return best

    def somewhere_to_roam(self, me: Combatant) -> Point:
        """A random landmark, which spreads a team over the map's routes."""
        arena = self._battle.world.arena
        hostile = [spawn for spawn in arena.spawns if spawn.team != me.team] or list(arena.spawns)
        landmarks = [(each.x, each.y) for each in hostile] + [
            (each.x, each.y) for each in arena.pickups
        ]
        places = self._random.choices(landmarks, k=_ROAM_CHOICES)
        return sorted(places, key=lambda place: math.dist(place, (me.body.x, me.body.y)))[1]

    def somewhere_close(self, me: Combatant) -> Point:
        """A few steps off in a straight line, so that it needs no platform and no long search."""
        x, y = here = me.body.x, me.body.y
        turns = self._random.sample(range(_SIDESTEP_HEADINGS), _SIDESTEP_HEADINGS)
        for distance in _SIDESTEP_DISTANCES:
            for turn in turns:
                heading = math.tau * turn / _SIDESTEP_HEADINGS
                place = x + distance * math.cos(heading), y + distance * math.sin(heading)
                if self._atlas.can_walk_straight(here, place):
                    return place
        return self.somewhere_to_roam(me)

    def _detour(self, row: PickupRow, me: Combatant) -> float:
        """How far the bot would go for this."""
        catalogue, arsenal = self._battle.world.catalogue, me.arsenal
        if row.gives == "health":
            return 14 * (me.max_health - me.health) if me.health <= 0.7 * me.max_health else 0
        if row.gives == "weapon":
            weapon = catalogue.weapons_by_name[row.item]
            slot = weapon.row.slot
            if any(held.row.slot == slot for held in usable_weapons(arsenal, catalogue)):
                return 0
            return 900 if self._suits(weapon.row.kind) else 250
        detour = 0.0
        for weapon in (catalogue.weapons[index] for index in arsenal.weapons if index is not None):
            rounds = arsenal.reserve(weapon) + arsenal.magazines[weapon.row.slot - 1]
            is_low = rounds * weapon.row.fire_time < _LOW_ON_AMMO_SECONDS
            if weapon.row.ammo_type == row.item and is_low:
                detour = (900 if rounds else 2000) if self._suits(weapon.row.kind) else 250
        return detour

    def _suits(self, kind: str) -> bool:
        return (kind in PROJECTILE_KINDS) == (self._style is Style.ARCHER)
