"""Chooses where a fighter enters the map."""

import math
from collections.abc import Collection
from random import Random

from game.content.arena import Arena, Spawn
from game.content.measures import TILE, VIEW_WIDTH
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
    everyone = [(fighter.body.x, fighter.body.y) for fighter in fighters]
    enemies = [
        place
        for place, fighter in zip(everyone, fighters, strict=True)
        if fighter.is_enemy_of(team)
    ]

    def merit(spawn: Spawn) -> tuple[float, float]:
        return _nearest(spawn, enemies, SAFE_DISTANCE), _nearest(spawn, everyone, TILE)

    return max(candidates, key=merit)


def _nearest(spawn: Spawn, places: list[tuple[float, float]], at_most: float) -> float:
    here = spawn.x, spawn.y
    return min([at_most, *(math.dist(here, place) for place in places)])
