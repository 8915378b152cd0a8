"""How the crowd plays: run from place to place, and shoot at an enemy in plain sight."""

import math
from random import Random
from typing import NamedTuple

from game.client import Controls
from game.content.arena import Arena
from game.content.measures import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.boxes import NO_TEAM
from game.sim.sight import trace
from tools.bench.load.routes import cell_at, centre_of, plan_routes

_DECISIONS_PER_LOOK = 5
_ENEMIES_PER_LOOK = 3  # Tracing a line of sight is the costly part.


class Place(NamedTuple):
    x: float
    y: float
    team: int


class Field:
    """What the pilots share. They tell each other where they are, so none decodes the others."""

    def __init__(self, arena: Arena, always_fire: bool) -> None:
        self.arena = arena
        self.always_fire = always_fire
        self.random = Random(1)
        self.routes = plan_routes(arena, self.random)
        self.living: dict[Pilot, Place] = {}


class Pilot:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._route = field.random.choice(field.routes)
        self._target: Pilot | None = None
        self._decisions = field.random.randrange(_DECISIONS_PER_LOOK)

    def decide(self, me: Place | None) -> Controls:
        field = self._field
        if me is None:
            field.living.pop(self, None)
            return Controls()
        field.living[self] = me
        self._decisions += 1
        if self._decisions % _DECISIONS_PER_LOOK == 0:
            self._target = self._enemy_in_sight(me)

        x, y = self._next_stop(me)
        target = field.living.get(self._target) if self._target else None
        return Controls(
            move=(x - me.x, y - me.y),
            aim=(target.x, target.y) if target else (x, y),
            fire=field.always_fire or target is not None,
        )

    def _next_stop(self, me: Place) -> tuple[float, float]:
        here = cell_at(me.x, me.y)
        if self._route.get(here, here) == here:
            self._route = self._field.random.choice(self._field.routes)
        return centre_of(self._route.get(here, here))

    def _enemy_in_sight(self, me: Place) -> "Pilot | None":
        field = self._field
        my_x, my_y, my_team = me
        near = [
            pilot
            for pilot, (x, y, team) in field.living.items()
            if (team != my_team or team == NO_TEAM)
            and abs(x - my_x) < VIEW_WIDTH / 2
            and abs(y - my_y) < VIEW_HEIGHT / 2
        ]
        candidates = field.random.sample(near, min(len(near), _ENEMIES_PER_LOOK))
        if self._target in near:
            candidates.insert(0, self._target)
        return next((each for each in candidates if self._sees(me, field.living[each])), None)

    def _sees(self, me: Place, other: Place) -> bool:
        dx, dy = other.x - me.x, other.y - me.y
        distance = math.hypot(dx, dy)
        if not distance:
            return False
        clear, _ = trace(self._field.arena, me.x, me.y, dx / distance, dy / distance, distance)
        return clear >= distance
