"""Things on the ground: taken on touch, and back after a while."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from game.content.measures import TILE, to_ticks
from game.content.rows import PickupRow
from game.sim.arsenal import add_ammo, give_weapon
from game.sim.body import FINE
from game.sim.fighter import World
from server.match.combatant import Combatant

REACH = 30

_FINE_TILE = FINE * TILE


@dataclass(slots=True, eq=False)
class Pickup:
    index: int
    x: float
    y: float
    row: PickupRow
    taken_tick: int = 0
    back_tick: int = 0


class Pickups:
    def __init__(self, world: World) -> None:
        self._catalogue = world.catalogue
        self.all = [
            Pickup(index, spot.x, spot.y, world.catalogue.pickups[spot.item])
            for index, spot in enumerate(world.arena.pickups)
        ]
        self.taken: list[int] = []  # On the latest tick.
        self._near_tile: dict[tuple[int, int], list[Pickup]] = defaultdict(list)
        for pickup in self.all:
            for column in _tiles_within_reach(pickup.x):
                for row in _tiles_within_reach(pickup.y):
                    self._near_tile[column, row].append(pickup)

    def step(self, fighters: Iterable[Combatant], tick: int) -> None:
        self.taken = []
        for fighter in fighters:
            body = fighter.body
            tile = body.fine_x // _FINE_TILE, body.fine_y // _FINE_TILE
            for pickup in self._near_tile.get(tile, ()):
                touching = (pickup.x - body.x) ** 2 + (pickup.y - body.y) ** 2 <= REACH**2
                if touching and tick >= pickup.back_tick and self._give(pickup.row, fighter):
                    pickup.taken_tick = tick
                    pickup.back_tick = tick + to_ticks(pickup.row.respawn_interval)
                    self.taken.append(pickup.index)

    def _give(self, row: PickupRow, fighter: Combatant) -> bool:
        """False if it would do the fighter no good: it then stays for someone else."""
        catalogue, arsenal = self._catalogue, fighter.arsenal
        if row.gives == "health":
            healed = min(row.amount, fighter.max_health - fighter.health)
            fighter.health += healed
            return healed > 0
        if row.gives == "ammo":
            return add_ammo(arsenal, catalogue, row.item, row.amount) > 0
        weapon = catalogue.weapons_by_name[row.item]
        is_new = give_weapon(arsenal, catalogue, weapon)
        ammo_type = weapon.row.ammo_type
        added = add_ammo(arsenal, catalogue, ammo_type, row.amount) if ammo_type else 0
        return is_new or added > 0


def _tiles_within_reach(position: float) -> range:
    return range(int((position - REACH) // TILE), int((position + REACH) // TILE) + 1)
