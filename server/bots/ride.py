"""Getting across on platforms: wait, hop on, move to the far side, and hop off."""

import math

from game.content.measures import to_ticks
from game.sim.body import Body, Gait
from game.sim.movement import JUMP_TICKS
from game.sim.platforms import Platform
from server.bots.atlas import Atlas
from server.bots.crossings import (
    Crossing,
    Point,
    can_hop,
    centre_of,
    nearest_foothold,
    nearest_spot,
)
from server.bots.stride import Stride, head_for

_ARRIVAL_DISTANCE = 6
_LEAST_TICKS_LEFT = to_ticks(0.8)  # Never land on a platform that is about to go.
# Standing still is how one gets shot, so with time in hand it paces away and back.
_PACE_TICKS = to_ticks(0.7)
_WHILE_PACING = range(0, 2 * _PACE_TICKS + 1, 12)
_PACES = (3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (-2, 2), (2, -2), (-2, -2)


class Ride:
    def __init__(self, crossing: Crossing, atlas: Atlas) -> None:
        self.boarded = False
        self.is_over = False
        self.waited_ticks = 0
        self._crossing = crossing
        self._arena = atlas.arena
        self._stops = {platform.index: i for i, platform in enumerate(crossing.platforms)}
        self._dock = dock = centre_of(crossing.start)
        self._paces_until = 0
        self._landing: tuple[Platform | None, Point] = None, dock
        column, row = crossing.start
        paces = (centre_of((column + dx, row + dy)) for dx, dy in _PACES)
        self._inland = next((pace for pace in paces if atlas.can_walk_straight(dock, pace)), dock)

    def stride(self, body: Body, tick: int) -> Stride:
        if body.gait is Gait.JUMP:
            platform, spot = self._landing
            self._paces_until = 0
            return head_for(body, platform.pose(tick).to_world(*spot) if platform else spot)
        stop = self._stops.get(body.platform)
        if stop is not None:
            self.boarded = True
            return self._cross(body, stop, tick)
        self.is_over = self.boarded
        return Stride() if self.is_over else self._wait(body, tick)

    def _wait(self, body: Body, tick: int) -> Stride:
        self.waited_ticks += 1
        first = self._crossing.platforms[0]
        if hop := self._hop_onto(first, body, tick):
            return hop
        is_due = (self._spot_in_reach(first, self._dock, tick + later) for later in _WHILE_PACING)
        if _is_at(body, self._dock) and not any(is_due):
            self._paces_until = tick + _PACE_TICKS
        return head_for(body, self._inland if tick < self._paces_until else self._dock)

    def _cross(self, body: Body, stop: int, tick: int) -> Stride:
        platform, *ahead = self._crossing.platforms[stop:]
        here, end = (body.x, body.y), self._crossing.end
        if self._can_land_from(here):
            self._landing = None, centre_of(end)
            return head_for(body, centre_of(end), jump=True)
        if ahead:
            hop = self._hop_onto(ahead[0], body, tick)
            return hop or head_for(body, _edge_towards(ahead[0].pose(tick)[:2], platform, tick))
        edges = (_edge_towards(centre_of(end), platform, tick + later) for later in _WHILE_PACING)
        edge = _edge_towards(centre_of(end), platform, tick)
        if _is_at(body, edge) and not any(map(self._can_land_from, edges)):
            self._paces_until = tick + _PACE_TICKS
        if tick < self._paces_until:
            return head_for(body, _edge_towards(self._dock, platform, tick))
        return head_for(body, edge)

    def _can_land_from(self, point: Point) -> bool:
        return can_hop(self._arena, point, nearest_foothold(self._crossing.end, point))

    def _hop_onto(self, platform: Platform, body: Body, tick: int) -> Stride | None:
        spot = self._spot_in_reach(platform, (body.x, body.y), tick)
        if spot is None:
            return None
        self._landing = platform, spot
        return head_for(body, platform.pose(tick).to_world(*spot), jump=True)

    def _spot_in_reach(self, platform: Platform, start: Point, tick: int) -> Point | None:
        """Poses follow from the tick, so the bot can judge a jump as a practised player does."""
        landing_tick = tick + JUMP_TICKS
        if platform.ticks_left(landing_tick - 4) < _LEAST_TICKS_LEFT:
            return None
        poses = platform.pose(landing_tick), platform.pose(tick)
        spot = nearest_spot(platform, start, poses[0])
        in_reach = all(can_hop(self._arena, start, pose.to_world(*spot)) for pose in poses)
        return spot if in_reach else None


def _edge_towards(point: Point, platform: Platform, tick: int) -> Point:
    pose = platform.pose(tick)
    return pose.to_world(*nearest_spot(platform, point, pose))


def _is_at(body: Body, point: Point) -> bool:
    return math.dist((body.x, body.y), point) < _ARRIVAL_DISTANCE
