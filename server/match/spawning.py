"""Chooses where a fighter enters the map."""

from collections.abc import Collection
from random import Random

import numpy as np

from game.content.arena import Arena, Spawn
from game.content.measures import TILE, VIEW_WIDTH
from game.sim.body import FINE
from game.sim.boxes import NO_TEAM
from server.match.combatant import Combatant

SAFE_DISTANCE = 0.6 * VIEW_WIDTH  # Any spawn this far from every enemy is as good as another.

_MOST_CANDIDATES = 12


def choose_spawn(arena: Arena, team: int, fighters: Collection[Combatant], random: Random) -> Spawn:
    spawns = (
        [spawn for spawn in arena.spawns if spawn.team == team]
        or [spawn for spawn in arena.spawns if spawn.team == NO_TEAM]
        or list(arena.spawns)
    )
    candidates = random.sample(spawns, min(len(spawns), _MOST_CANDIDATES))
    if not fighters:
        return candidates[0]
    # As complex numbers, so that a distance is an absolute value.
    places = np.array([complex(each.body.fine_x, each.body.fine_y) for each in fighters]) / FINE
    is_enemy = np.array([fighter.is_enemy_of(team) for fighter in fighters])
    distances = np.abs(np.array([[complex(spawn.x, spawn.y)] for spawn in candidates]) - places)
    safety = distances.min(axis=1, where=is_enemy, initial=SAFE_DISTANCE)
    elbow_room = distances.min(axis=1, initial=TILE)
    merits = list(zip(safety.tolist(), elbow_room.tolist(), strict=True))
    return candidates[merits.index(max(merits))]
