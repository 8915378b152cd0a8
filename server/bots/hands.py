"""A bot's aim and trigger finger. It is late, it wobbles and it hesitates, as people do."""

import math
from collections import deque
from random import Random

from game.content.measures import TICK_RATE, to_ticks
from game.sim import angles
from game.sim.body import Body
from game.sim.boxes import HURTBOX_RADIUS
from game.sim.catalogue import Weapon
from game.sim.command import pack_aim
from game.sim.projectiles.flight import is_lobbed
from game.sim.sight import distance_to_view_edge
from server.bots.senses import Sighting
from server.bots.skill import Skill
from server.bots.stride import Stride

_ON_TARGET_WITHIN = angles.from_degrees(9)
_PAUSE_TICKS = to_ticks(0.35)
_IDLE_EASING = 0.12


class Hands:
    def __init__(self, skill: Skill, random: Random) -> None:
        self.aim = 0
        self.aim_distance = 0
        self._skill = skill
        self._random = random
        self._looks: deque[Sighting] = deque(maxlen=skill.stale_looks + 1)
        self._wobble = 0
        self._overshoot = 1.0  # Only a lob minds how far away the aim is.
        self._hold_fire_until = 0

    def look(self, enemy: Sighting | None, tick: int) -> None:
        skill, random = self._skill, self._random
        if enemy is None or not self._looks or self._looks[-1].id != enemy.id:
            self._looks.clear()
            self._hold_fire_until = tick + round(skill.reaction_ticks * random.uniform(0.8, 1.3))
        elif random.random() < skill.pause_chance:
            self._hold_fire_until = max(self._hold_fire_until, tick + _PAUSE_TICKS)
        if enemy:
            if self._looks and enemy.in_sight and not self._looks[-1].in_sight:
                self._hold_fire_until = tick + skill.reaction_ticks // 2  # It was expected.
            self._looks.append(enemy)
            self._wobble = angles.from_degrees(random.gauss(0, skill.aim_error_degrees))
            self._overshoot = random.gauss(1, math.radians(skill.aim_error_degrees))

    def work(self, body: Body, weapon: Weapon | None, stride: Stride, tick: int) -> bool:
        """Moves the aim, and returns whether to pull the trigger."""
        if not self._looks or weapon is None:
            if stride.x or stride.y:
                self.aim = angles.blend(self.aim, angles.towards(stride.x, stride.y), _IDLE_EASING)
            return False

        enemy, row = self._looks[0], weapon.row
        x, y = enemy.position_at(tick)
        if row.kind not in ("bullet", "blade"):
            flight_ticks = math.hypot(x - body.x, y - body.y) / row.speed * TICK_RATE
            x, y = enemy.position_at(tick + flight_ticks)
        dx, dy = x - body.x, y - body.y
        mark, self.aim_distance = pack_aim(dx * self._overshoot, dy * self._overshoot)
        mark += self._wobble
        self.aim = angles.blend(self.aim, mark, self._skill.aim_easing)

        reach = min(row.max_range, distance_to_view_edge(*angles.direction(self.aim)))
        return (
            tick >= self._hold_fire_until
            and (self._looks[-1].in_sight or is_lobbed(row))
            and math.hypot(dx, dy) <= reach + 2 * HURTBOX_RADIUS
            and abs(angles.offset(self.aim, mark)) <= _ON_TARGET_WITHIN
        )
