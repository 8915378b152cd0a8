"""The map as a graph of tiles, joined by steps, jumps and platforms, and the search through it."""

import heapq
import math
from collections import defaultdict
from collections.abc import Generator, Iterator
from enum import Enum, auto
from itertools import product

from msgspec import Struct

from game.content.arena import WALKABLE, Tile
from game.sim.ground import Ground
from server.bots.crossings import Cell, Crossing, Point, cell_at, centre_of, find_crossings

WIDEST_JUMP_TILES = 2
CELLS_PER_SLICE = 40

_AXES = (1, 0), (-1, 0), (0, 1), (0, -1)
_DIAGONALS = (1, 1), (1, -1), (-1, 1), (-1, -1)
# Costs are in tiles walked.
_BRINK_COST = 0.3
_JUMP_COST = 1.5
_WAIT_COST = 5
_GREED = 1.3  # Overrating the distance left finds a good route far sooner than the best one.
_PROBE_STEP = 14
_NEARBY = sorted(product(range(-3, 4), repeat=2), key=lambda offset: math.hypot(*offset))


class Way(Enum):
    WALK = auto()
    JUMP = auto()


class Leg(Struct, frozen=True, gc=False):
    """A large map has 100,000 of these: a tick's worth of work for the garbage collector."""

    to: Cell
    cost: float
    way: Way | Crossing


Search = Generator[None, None, list[Leg] | None]


class Atlas:
    def __init__(self, ground: Ground) -> None:
        self.arena = ground.arena
        self._legs: dict[Cell, tuple[Leg, ...]] = {}
        self._crossings: dict[Cell, list[Crossing]] = defaultdict(list)
        self._survey = find_crossings(ground)  # The first searches share this work.

    def is_walkable(self, cell: Cell) -> bool:
        return self.arena.tile(*cell) in WALKABLE

    def ground_near(self, point: Point) -> Point | None:
        """The point itself if it can be stood on, or else the middle of a nearby tile that can."""
        column, row = cell_at(*point)
        for dx, dy in _NEARBY:
            if self.is_walkable((column + dx, row + dy)):
                return centre_of((column + dx, row + dy)) if dx or dy else point
        return None

    def can_walk_straight(self, start: Point, end: Point) -> bool:
        """Whether a body could, with room on both sides."""
        distance = math.dist(start, end)
        steps = int(distance // _PROBE_STEP) + 1
        dx, dy = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
        scale = _PROBE_STEP * steps / max(distance, 1)
        side_x, side_y = -dy * scale, dx * scale
        tile_at = self.arena.tile_at
        for step in range(1, steps + 1):
            x, y = start[0] + dx * step, start[1] + dy * step
            if not {tile_at(x + side_x, y + side_y), tile_at(x - side_x, y - side_y)} <= WALKABLE:
                return False
        return True

    def route(self, start: Point, end: Point) -> list[Leg] | None:
        """A whole search at once, for tools. Bots spread theirs over ticks."""
        search = self.search(start, end)
        try:
            while True:
                next(search)
        except StopIteration as finished:
            route: list[Leg] | None = finished.value
            return route

    def search(self, start: Point, end: Point, rides: bool = True) -> Search:
        """A*, pausing after each slice of work so that no tick waits for a long search."""
        for crossing in self._survey:
            if crossing:
                self._crossings[crossing.start].append(crossing)
            yield
        origin, goal = cell_at(*start), cell_at(*end)
        costs = {origin: 0.0}
        came_by: dict[Cell, tuple[Cell, Leg]] = {}
        done: set[Cell] = set()
        frontier = [(0.0, origin)]
        while frontier:
            _, cell = heapq.heappop(frontier)
            if cell == goal:
                return _route_to(goal, came_by)
            if cell in done:
                continue
            done.add(cell)
            if len(done) % CELLS_PER_SLICE == 0:
                yield
            for leg in self._legs_from(cell):
                cost = costs[cell] + leg.cost
                is_better = leg.to not in done and cost < costs.get(leg.to, math.inf)
                if is_better and (rides or isinstance(leg.way, Way)):
                    costs[leg.to], came_by[leg.to] = cost, (cell, leg)
                    heapq.heappush(frontier, (cost + _GREED * math.dist(leg.to, goal), leg.to))
        return None

    def _legs_from(self, cell: Cell) -> tuple[Leg, ...]:
        if cell not in self._legs:
            self._legs[cell] = tuple(self._find_legs(cell))
        return self._legs[cell]

    def _find_legs(self, cell: Cell) -> Iterator[Leg]:
        column, row = cell
        tile = self.arena.tile
        toll = _BRINK_COST * any(tile(column + dx, row + dy) == Tile.VOID for dx, dy in _AXES)
        for dx, dy in _AXES:
            for reach in range(1, WIDEST_JUMP_TILES + 2):
                to = column + dx * reach, row + dy * reach
                if self.is_walkable(to) and reach == 1:
                    yield Leg(to, 1 + toll, Way.WALK)
                elif self.is_walkable(to):
                    yield Leg(to, reach + _JUMP_COST, Way.JUMP)
                if tile(*to) != Tile.VOID:
                    break
        for dx, dy in _DIAGONALS:
            to = column + dx, row + dy
            if all(map(self.is_walkable, (to, (column + dx, row), (column, row + dy)))):
                yield Leg(to, math.sqrt(2) + toll, Way.WALK)
        for crossing in self._crossings.get(cell, ()):
            yield Leg(crossing.end, math.dist(cell, crossing.end) + _WAIT_COST, crossing)


def _route_to(cell: Cell, came_by: dict[Cell, tuple[Cell, Leg]]) -> list[Leg]:
    route = []
    while cell in came_by:
        cell, leg = came_by[cell]
        route.append(leg)
    return route[::-1]
