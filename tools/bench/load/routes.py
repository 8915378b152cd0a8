"""Ways on foot to a few places, worked out in advance so that following one costs a look-up."""

from collections import deque
from random import Random

from game.content.arena import WALKABLE, Arena
from game.content.measures import TILE

Cell = tuple[int, int]
Route = dict[Cell, Cell]  # From each tile to the next one on the way. The end leads to itself.

_DESTINATIONS = 24


def cell_at(x: float, y: float) -> Cell:
    return int(x // TILE), int(y // TILE)


def centre_of(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


def plan_routes(arena: Arena, random: Random) -> list[Route]:
    """To places spread over all the ground that can be reached from the first spawn."""
    walkable = {
        (column, row)
        for row in range(arena.height)
        for column in range(arena.width)
        if arena.tile(column, row) in WALKABLE
    }
    reachable = list(_route_to(cell_at(arena.spawns[0].x, arena.spawns[0].y), walkable))
    return [_route_to(end, walkable) for end in random.choices(reachable, k=_DESTINATIONS)]


def _route_to(end: Cell, walkable: set[Cell]) -> Route:
    route, frontier = {end: end}, deque([end])
    while frontier:
        x, y = cell = frontier.popleft()
        for neighbour in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if neighbour in walkable and neighbour not in route:
                route[neighbour] = cell
                frontier.append(neighbour)
    return route
