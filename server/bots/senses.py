"""What a bot knows of its enemies: only what a player in its place could see or hear."""

import math
from collections import defaultdict
from typing import NamedTuple

from game.content.measures import VIEW_HEIGHT, VIEW_WIDTH, to_ticks
from game.sim.body import FINE, Gait
from game.sim.boxes import NO_TEAM
from game.sim.sight import clear_line
from server.bots.crossings import Point
from server.match.battle import Battle
from server.match.combatant import Combatant

HEARING_DISTANCE = 900
CALLOUT_TICKS = to_ticks(0.5)  # How long a team-mate's word of an enemy stays good.

_MOST_LINES_TRACED = 5
_SOUND_GRAIN = 96  # A shot tells roughly where it came from.


class Sighting(NamedTuple):
    id: int
    tick: int
    x: float
    y: float
    speed_x: float  # Units a tick.
    speed_y: float
    ducked: bool
    in_sight: bool  # False if it is only a team-mate's word.

    def position_at(self, tick: float) -> Point:
        return self.x + self.speed_x * (tick - self.tick), self.y + self.speed_y * (
            tick - self.tick
        )


class Perception(NamedTuple):
    enemy: Sighting | None
    gunfire: Point | None


class Senses:
    """Shared by all of a match's bots, since team-mates call out what they see."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._callouts: dict[int, dict[int, Sighting]] = defaultdict(dict)  # By team, then enemy.
        self._places: list[tuple[float, float, Combatant]] = []
        self._places_tick = -1

    def perceive(self, me: Combatant, watching: int | None) -> Perception:
        """The enemy already being watched is favoured, so that attention does not flicker."""
        x, y = me.body.x, me.body.y
        on_screen, gunfire = [], None
        for other_x, other_y, other in self._fighters():
            across, down = abs(other_x - x), abs(other_y - y)
            if across > HEARING_DISTANCE or other is me or not other.is_enemy_of(me.team):
                continue
            distance = math.hypot(across, down)
            if across <= VIEW_WIDTH / 2 and down <= VIEW_HEIGHT / 2:
                on_screen.append((distance * (0.6 if other.id == watching else 1), other.id))
            if other.body.exposed_ticks and distance <= HEARING_DISTANCE:
                gunfire = (
                    other_x - other_x % _SOUND_GRAIN + 24,
                    other_y - other_y % _SOUND_GRAIN + 24,
                )
        nearest = [enemy_id for _, enemy_id in sorted(on_screen)[:_MOST_LINES_TRACED]]
        return Perception(self._look(me, nearest) or self._called_out(me, nearest), gunfire)

    def _look(self, me: Combatant, enemy_ids: list[int]) -> Sighting | None:
        battle = self._battle
        for enemy_id in enemy_ids:
            body = battle.fighters[enemy_id].body
            falling = body.gait is Gait.FALL
            if not falling and clear_line(battle.world.arena, me.body.x, me.body.y, body.x, body.y):
                speed = body.speed_x / FINE, body.speed_y / FINE
                seen = Sighting(enemy_id, battle.tick, body.x, body.y, *speed, body.ducked, True)
                if me.team != NO_TEAM:
                    self._callouts[me.team][enemy_id] = seen
                return seen
        return None

    def _called_out(self, me: Combatant, enemy_ids: list[int]) -> Sighting | None:
        callouts = self._callouts[me.team]
        for enemy_id in enemy_ids:
            word = callouts.get(enemy_id)
            if word and self._battle.tick - word.tick <= CALLOUT_TICKS:
                return word._replace(in_sight=False)
        return None

    def _fighters(self) -> list[tuple[float, float, Combatant]]:
        battle = self._battle
        if self._places_tick != battle.tick:
            self._places_tick = battle.tick
            self._places = [(each.body.x, each.body.y, each) for each in battle.fighters.values()]
        return self._places
