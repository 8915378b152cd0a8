"""A script that plays like someone's first evening with a shooter, through a real session.

It notices late, aims where the enemy was, stands still to shoot, and never dodges, crouches,
switches weapons in a fight or reloads ahead of time.
"""

import math
from collections import deque
from random import Random

from game.client import Controls, Scene
from game.client.figures import Me
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH, to_ticks
from game.sim.sight import clear_line
from server.bots.atlas import Atlas, Leg, Way
from server.bots.crossings import Point, centre_of

NOTICE_TICKS = to_ticks(0.7)
AIM_LAG_TICKS = to_ticks(0.25)
AIM_ERROR = 30  # Pixels on each axis, drawn afresh three times a second.

_TREMOR_TICKS = to_ticks(1 / 3)


class Novice:
    def __init__(self, atlas: Atlas, seed: int) -> None:
        self._atlas = atlas
        self._random = Random(seed)
        self._route: deque[Leg] = deque()
        self._sightings: deque[Point] = deque(maxlen=AIM_LAG_TICKS)
        self._watched_ticks = 0
        self._tremor = 0.0, 0.0

    def __call__(self, scene: Scene) -> Controls:
        """Call it once a tick."""
        me = scene.me
        enemy = _nearest_enemy(scene, me) if me else None
        self._watched_ticks = self._watched_ticks + 1 if enemy else 0
        if enemy:
            self._sightings.append(enemy)
        if me is None:
            self._route.clear()
            return Controls()
        return self._shoot(me) if self._watched_ticks > NOTICE_TICKS else self._wander(scene, me)

    def _shoot(self, me: Me) -> Controls:
        if self._watched_ticks % _TREMOR_TICKS == 0:
            self._tremor = self._random.gauss(0, AIM_ERROR), self._random.gauss(0, AIM_ERROR)
        (x, y), (dx, dy) = self._sightings[0], self._tremor
        holds = bool(me.held and me.held.row.automatic)
        return Controls(aim=(x + dx, y + dy), fire=holds or self._watched_ticks % 20 < 10)

    def _wander(self, scene: Scene, me: Me) -> Controls:
        here = me.x, me.y
        if self._route and math.dist(here, centre_of(self._route[0].to)) < TILE / 4:
            self._route.popleft()
        if not self._route or math.dist(here, centre_of(self._route[0].to)) > 2 * TILE:
            goal = self._random.choice(scene.world.arena.pickups)
            route = self._atlas.route(here, (goal.x, goal.y)) or []
            self._route = deque(route if all(leg.way is Way.WALK for leg in route) else ())
            return Controls()
        x, y = centre_of(self._route[0].to)
        distance = math.dist(here, (x, y))
        is_empty = me.held and not (me.ammo or me.reserve) and me.held.row.slot < 3
        slot = me.held.row.slot + 1 if me.held and is_empty else None
        return Controls(move=((x - me.x) / distance, (y - me.y) / distance), aim=(x, y), slot=slot)


def _nearest_enemy(scene: Scene, me: Me) -> Point | None:
    seen = [
        (other.x, other.y)
        for other in scene.others
        if other.team != me.team
        and abs(other.x - me.x) < VIEW_WIDTH / 2
        and abs(other.y - me.y) < VIEW_HEIGHT / 2
        and clear_line(scene.world.arena, me.x, me.y, other.x, other.y)
    ]
    return min(seen, key=lambda place: math.dist(place, (me.x, me.y)), default=None)
