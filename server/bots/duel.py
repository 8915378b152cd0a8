"""A bot's footwork in a fight: keeping its distance, strafing, and using low cover."""

import math
from random import Random

from game.content.arena import Tile
from game.content.measures import TILE, to_ticks
from game.sim.arsenal import Phase
from game.sim.body import Body
from game.sim.sight import trace
from server.bots.atlas import Atlas
from server.bots.crossings import Point, cell_at, centre_of
from server.bots.senses import Sighting
from server.bots.skill import Skill
from server.bots.stride import Stride, head_for
from server.match.combatant import Combatant

_COVER_TICKS = to_ticks(2.5)  # Then it moves on, before an archer finds it.
_COVER_REST_TICKS = to_ticks(3)
_COVER_SEARCH_TILES = 3
_PEEK_CYCLE_TICKS = to_ticks(1.6)
_DUCK_TICKS = to_ticks(0.7)
_PROBE_DISTANCE = 40


class Duel:
    def __init__(self, atlas: Atlas, skill: Skill, random: Random) -> None:
        self._atlas = atlas
        self._skill = skill
        self._random = random
        self._side = 0
        self._side_until = 0
        self._stride = Stride()
        self._cover: Point | None = None
        self._cover_until = -_COVER_REST_TICKS

    def plan(
        self, body: Body, enemy: Sighting, favourite_distance: float, takes_cover: bool, tick: int
    ) -> None:
        if self._cover and (tick > self._cover_until or not self._shields(self._cover, enemy)):
            self._cover = None
        if takes_cover and tick > self._cover_until + _COVER_REST_TICKS:
            self._cover = self._find_cover(body, enemy)
            if self._cover:
                self._cover_until = tick + _COVER_TICKS

        random = self._random
        if tick >= self._side_until:
            strafes = random.random() < self._skill.dodges or not self._side
            self._side = random.choice((-1, 1)) if strafes else 0
            self._side_until = tick + to_ticks(random.uniform(0.4, 1.1))
        self._stride = self._circle(body, enemy, favourite_distance)
        if not self._is_open(body, self._stride):
            self._side = -self._side
            self._stride = self._circle(body, enemy, favourite_distance)

    def make_room(self, body: Body, neighbour: Point) -> None:
        """Two on one spot are one target for a piercing arrow. The second at cover leaves it."""
        here = body.x, body.y
        if self._cover and math.dist(neighbour, self._cover) < math.dist(here, self._cover):
            self._cover = None
        distance = max(1.0, math.dist(here, neighbour))
        away_x, away_y = (here[0] - neighbour[0]) / distance, (here[1] - neighbour[1]) / distance
        self._stride = Stride(self._stride.x + away_x, self._stride.y + away_y)

    def stride(self, me: Combatant, tick: int) -> Stride:
        if self._cover is None:
            return self._stride
        arrived = math.dist((me.body.x, me.body.y), self._cover) < TILE / 2
        between_peeks = (self._cover_until - tick) % _PEEK_CYCLE_TICKS < _DUCK_TICKS
        ducks = between_peeks or me.arsenal.phase is Phase.RELOADING
        if arrived:
            return Stride(crouch=ducks)
        return head_for(me.body, self._cover)

    def _circle(self, body: Body, enemy: Sighting, favourite_distance: float) -> Stride:
        dx, dy = enemy.x - body.x, enemy.y - body.y
        distance = max(1.0, math.hypot(dx, dy))
        closing = min(max((distance - favourite_distance) / 100, -1.0), 1.0)
        side = self._side * (1 if closing > -1 else 0.3)  # Far too close, it mostly backs off.
        return Stride((dx * closing - dy * side) / distance, (dy * closing + dx * side) / distance)

    def _is_open(self, body: Body, stride: Stride) -> bool:
        ahead = body.x + stride.x * _PROBE_DISTANCE, body.y + stride.y * _PROBE_DISTANCE
        return self._atlas.is_walkable(cell_at(*ahead))

    def _find_cover(self, body: Body, enemy: Sighting) -> Point | None:
        here, (column, row) = (body.x, body.y), cell_at(body.x, body.y)
        span = range(-_COVER_SEARCH_TILES, _COVER_SEARCH_TILES + 1)
        dx, dy = enemy.x - body.x, enemy.y - body.y
        step_x, step_y = (_sign(dx), 0) if abs(dx) > abs(dy) else (0, _sign(dy))
        spots = [
            centre_of((column + across - step_x, row + down - step_y))
            for across in span
            for down in span
            if self._atlas.arena.tile(column + across, row + down) == Tile.COVER
        ]
        for spot in sorted(spots, key=lambda point: math.dist(here, point)):
            if self._shields(spot, enemy) and self._atlas.can_walk_straight(here, spot):
                return spot
        return None

    def _shields(self, spot: Point, enemy: Sighting) -> bool:
        distance = math.dist(spot, (enemy.x, enemy.y))
        if distance < 3 * TILE:
            return False
        dx, dy = (enemy.x - spot[0]) / distance, (enemy.y - spot[1]) / distance
        return bool(trace(self._atlas.arena, *spot, dx, dy, 1.5 * TILE)[1])


def _sign(value: float) -> int:
    return 1 if value > 0 else -1
