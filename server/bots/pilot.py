"""Takes a bot to a goal: finds a route, and follows it over gaps and platforms."""

import math
from collections import deque

from game.content.arena import Tile
from game.content.measures import TILE, to_ticks
from game.sim.body import NO_PLATFORM, Body, Gait
from server.bots.atlas import Atlas, Leg, Search, Way
from server.bots.crossings import HOP_REACH, Crossing, Point, centre_of
from server.bots.ride import Ride
from server.bots.stride import Stride, head_for

PATIENCE_TICKS = to_ticks(8)  # For a platform, before looking for a way on foot.

_ARRIVAL_DISTANCE = 14
_BRAKING_DISTANCE = 20
_LOOK_AHEAD_LEGS = 2
_SAME_GOAL_WITHIN = 2 * TILE


class Pilot:
    def __init__(self, atlas: Atlas) -> None:
        self.atlas = atlas
        self.goal: Point | None = None  # None once it is reached, or found to be out of reach.
        self.search: Search | None = None
        self._route: deque[Leg] = deque()
        self._ride: Ride | None = None

    @property
    def is_waiting(self) -> bool:
        return self._ride is not None

    def is_committed(self, body: Body) -> bool:
        """In the air or aboard a platform, a change of mind would be a fall."""
        aboard = self._ride is not None and self._ride.boarded
        return aboard or body.gait is Gait.JUMP or body.overhang_ticks > 0

    def go_to(self, body: Body, goal: Point) -> None:
        """A goal in a wall or over the sky becomes the ground beside it."""
        goal = self.atlas.ground_near(goal) or (body.x, body.y)
        nearly_there = math.dist(goal, (body.x, body.y)) < 2 * _SAME_GOAL_WITHIN
        tolerance = _ARRIVAL_DISTANCE if nearly_there else _SAME_GOAL_WITHIN
        if self.goal is None or math.dist(goal, self.goal) > tolerance:
            self._plan(body, goal, rides=True)

    def stop(self) -> None:
        self.goal = self.search = self._ride = None
        self._route.clear()

    def think(self) -> None:
        """Does one slice of the search for a route."""
        assert self.search
        try:
            next(self.search)
        except StopIteration as finished:
            self.search = None
            self._route = deque(finished.value or ())
            if finished.value is None:
                self.goal = None

    def cut_corners(self, body: Body) -> None:
        """Skips tiles that a straight line passes, or finds the way again after straying."""
        route, here = self._route, (body.x, body.y)
        if not (route and self.goal) or route[0].way is not Way.WALK or self.is_committed(body):
            return
        for skipped in range(_LOOK_AHEAD_LEGS + 1):
            if len(route) < 2 or route[1].way is not Way.WALK:
                break
            ahead = centre_of(route[1].to)
            if math.dist(here, ahead) > 4 * TILE or not self.atlas.can_walk_straight(here, ahead):
                strayed = math.dist(here, centre_of(route[0].to)) > 2 * TILE and not skipped
                if strayed and not self.atlas.can_walk_straight(here, centre_of(route[0].to)):
                    self._plan(body, self.goal, rides=True)
                break
            route.popleft()

    def stride(self, body: Body, tick: int) -> Stride:
        if not self._route:
            return self._finish(body)
        leg = self._route[0]
        if isinstance(leg.way, Crossing):
            return self._cross(leg.way, body, tick)
        point = centre_of(leg.to)
        if math.dist((body.x, body.y), point) < _ARRIVAL_DISTANCE and body.gait is not Gait.JUMP:
            self._route.popleft()
            return self.stride(body, tick)
        if leg.way is Way.JUMP:
            # A gap of two tiles takes the whole jump, so leave from the very edge.
            return head_for(body, point, jump=body.overhang_ticks > 0)
        return self.keep_from_edges(body, head_for(body, point))

    def keep_from_edges(self, body: Body, stride: Stride) -> Stride:
        """Drops whichever part of a stride would lead over the edge."""
        tile_at, x, y = self.atlas.arena.tile_at, body.x, body.y
        if tile_at(x, y) == Tile.VOID:
            return self._head_for_shore(body)
        ahead_x, ahead_y = x + stride.x * _BRAKING_DISTANCE, y + stride.y * _BRAKING_DISTANCE
        dx = 0 if tile_at(ahead_x, y) == Tile.VOID else stride.x
        dy = 0 if tile_at(x, ahead_y) == Tile.VOID else stride.y
        if dx and dy and tile_at(ahead_x, ahead_y) == Tile.VOID:
            dx, dy = (dx, 0) if abs(dx) > abs(dy) else (0, dy)
        return stride._replace(x=dx, y=dy)

    def _plan(self, body: Body, goal: Point, rides: bool) -> None:
        self.stop()
        self.goal = goal
        self.search = self.atlas.search((body.x, body.y), goal, rides)

    def _finish(self, body: Body) -> Stride:
        if self.goal is None or self.search:
            return self.keep_from_edges(body, Stride())
        stride = head_for(body, self.goal)
        if not _ARRIVAL_DISTANCE / 2 < math.dist((body.x, body.y), self.goal) < 2 * TILE:
            self.goal = None
        return self.keep_from_edges(body, stride)

    def _cross(self, crossing: Crossing, body: Body, tick: int) -> Stride:
        ride = self._ride = self._ride or Ride(crossing, self.atlas)
        stride = ride.stride(body, tick)
        gave_up = ride.waited_ticks > PATIENCE_TICKS and not self.is_committed(body)
        if self.goal and (ride.is_over or gave_up):
            self._plan(body, self.goal, rides=ride.is_over)
            return Stride()
        return stride

    def _head_for_shore(self, body: Body) -> Stride:
        """For a bot that is over the sky without a plan: swept off a brink by a platform, say."""
        here = body.x, body.y
        shore = self.atlas.ground_near(here)
        if shore is None or (body.platform != NO_PLATFORM and math.dist(here, shore) > HOP_REACH):
            return Stride()
        leaps = body.overhang_ticks > 2 or body.platform != NO_PLATFORM
        return head_for(body, shore, jump=leaps and body.gait is not Gait.JUMP)
