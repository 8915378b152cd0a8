"""What a bot knows of its enemies: only what a player in its place could see or hear."""

import math
from collections import defaultdict
from typing import NamedTuple

from game.content.measures import VIEW_HEIGHT, VIEW_WIDTH, to_ticks
from game.sim.body import FINE, Gait
from game.sim.boxes import NO_TEAM
from game.sim.sight import clear_line
from server.bots.crossings import Point
from server.match.audience import SOUND_GRAIN
from server.match.battle import Battle
from server.match.combatant import Combatant
from server.match.viewer import VIEW_MARGIN

CALLOUT_TICKS = to_ticks(0.5)  # How long a team-mate's word of an enemy stays good.

ELBOW_ROOM = 44

_MOST_LINES_TRACED = 5
_EARSHOT_ACROSS, _EARSHOT_DOWN = VIEW_WIDTH / 2 + VIEW_MARGIN, VIEW_HEIGHT / 2 + VIEW_MARGIN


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
        ticks = tick - self.tick
        return self.x + self.speed_x * ticks, self.y + self.speed_y * ticks


class Perception(NamedTuple):
    enemy: Sighting | None
    gunfire: Point | None
    neighbour: Point | None  # A team-mate who is treading on its toes.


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
        on_screen, gunfire, neighbour = [], None, None
        for other_x, other_y, other in self._fighters():
            across, down = abs(other_x - x), abs(other_y - y)
            if across > _EARSHOT_ACROSS or down > _EARSHOT_DOWN:
                continue
            if other is me:
                continue
            if not other.is_enemy_of(me.team):
                if across < ELBOW_ROOM and down < ELBOW_ROOM:
                    neighbour = other_x, other_y
                continue
            distance = math.hypot(across, down)
            if across <= VIEW_WIDTH / 2 and down <= VIEW_HEIGHT / 2:
                on_screen.append((distance * (0.6 if other.id == watching else 1), other.id))
            if other.body.exposed_ticks:  # It has just attacked.
                gunfire = _roughly(other_x), _roughly(other_y)
        nearest = [enemy_id for _, enemy_id in sorted(on_screen)[:_MOST_LINES_TRACED]]
        return Perception(
            self._look(me, nearest) or self._called_out(me, nearest), gunfire, neighbour
        )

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


def _roughly(coordinate: float) -> float:
    return (coordinate // SOUND_GRAIN + 0.5) * SOUND_GRAIN
