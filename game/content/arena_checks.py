"""Checks on what a map means, the same for a file and for a map that a server sends.

The ranges of single values are declared in `arena.py`, and were checked on decoding.
"""

import math
from collections.abc import Callable, Collection

from game.content.arena import (
    MAX_PLATFORMS,
    AnyPlatformSpec,
    Arena,
    FlagStand,
    PickupSpot,
    Spawn,
    SpawnerSpec,
    Tile,
    WaypointSpec,
)
from game.content.errors import ContentError
from game.content.measures import BODY_RADIUS, TILE
from game.content.values import suggest

MapObject = Spawn | FlagStand | PickupSpot | AnyPlatformSpec
Describe = Callable[[MapObject], str]

TEAMS = (1, 2)
BAD_GROUND: dict[int, str] = {
    Tile.VOID: "over the void",
    Tile.COVER: "in cover",
    Tile.WALL: "in a wall",
}


def describe_by_position(thing: MapObject) -> str:
    nouns = {Spawn: "spawn", FlagStand: "flag", PickupSpot: "pickup"}
    x, y = _points_of(thing)[0]
    return f"the {nouns.get(type(thing), 'platform')} at ({x:g}, {y:g})"


def check_arena(
    arena: Arena, items: Collection[str] | None, describe: Describe = describe_by_position
) -> None:
    """Raise ContentError unless a match can be played here.

    `items` are the names of the pickups, or None to allow any. `describe` names an object
    in a message, so that a loader can call it what its author does.
    """
    _check_tiles(arena)
    spots: list[Spawn | FlagStand | PickupSpot] = [*arena.spawns, *arena.flags, *arena.pickups]
    for thing in (*spots, *arena.platforms):
        _check_inside(arena, thing, describe)
    for spot in spots:
        _check_ground(arena, spot, describe)
    for spawn in arena.spawns:
        _check_room_for_a_body(arena, spawn, describe)
    _check_teams_can_spawn(arena)
    _check_flags(arena, describe)
    _check_platform_count(arena)
    if items is not None:
        _check_items(arena, items, describe)


def _points_of(thing: MapObject) -> tuple[tuple[float, float], ...]:
    if isinstance(thing, WaypointSpec | SpawnerSpec):
        return thing.points
    return ((thing.x, thing.y),)


def _check_tiles(arena: Arena) -> None:
    if len(arena.tiles) != arena.width * arena.height:
        raise ContentError(
            f"a map of {arena.width}x{arena.height} cannot have {len(arena.tiles)} tiles"
        )
    highest = max(arena.tiles)
    if highest > max(Tile):
        row, column = divmod(arena.tiles.index(highest), arena.width)
        raise ContentError(f"tile ({column}, {row}): {highest} is not a kind of tile")


def _check_inside(arena: Arena, thing: MapObject, describe: Describe) -> None:
    for x, y in _points_of(thing):
        if not (0 <= x <= arena.width * TILE and 0 <= y <= arena.height * TILE):
            raise ContentError(
                f"{describe(thing)}: is outside the map, at tile ({x // TILE:g}, {y // TILE:g})"
            )


def _check_ground(arena: Arena, spot: Spawn | FlagStand | PickupSpot, describe: Describe) -> None:
    column, row = int(spot.x // TILE), int(spot.y // TILE)
    fault = BAD_GROUND.get(arena.tile(column, row))
    if fault:
        raise ContentError(f"{describe(spot)}: is {fault}, at tile ({column}, {row})")


def _check_room_for_a_body(arena: Arena, spawn: Spawn, describe: Describe) -> None:
    for column in _tiles_touched(spawn.x):
        for row in _tiles_touched(spawn.y):
            tile = arena.tile(column, row)
            gap = math.hypot(_gap_to_tile(spawn.x, column), _gap_to_tile(spawn.y, row))
            if tile in (Tile.COVER, Tile.WALL) and gap < BODY_RADIUS:
                raise ContentError(
                    f"{describe(spawn)}: would put a fighter partly {BAD_GROUND[tile]}, "
                    f"at tile ({column}, {row}); keep it {BODY_RADIUS} units away"
                )


def _tiles_touched(centre: float) -> range:
    first = int((centre - BODY_RADIUS) // TILE)
    last = int((centre + BODY_RADIUS) // TILE)
    return range(first, last + 1)


def _gap_to_tile(position: float, index: int) -> float:
    return max(index * TILE - position, 0, position - (index + 1) * TILE)


def _check_teams_can_spawn(arena: Arena) -> None:
    served = {spawn.team for spawn in arena.spawns}
    for team in TEAMS:
        if team not in served and 0 not in served:
            raise ContentError(f"team {team} has nowhere to start; add a spawn of team {team} or 0")


def _check_flags(arena: Arena, describe: Describe) -> None:
    teams: set[int] = set()
    for flag in arena.flags:
        if flag.team in teams:
            raise ContentError(f"{describe(flag)}: team {flag.team} already has a flag")
        teams.add(flag.team)
    if len(teams) == 1:
        raise ContentError(
            f"{describe(arena.flags[0])}: is the only flag; give each team one, or neither"
        )


def _check_platform_count(arena: Arena) -> None:
    count = sum(
        len(platform.points) if isinstance(platform, SpawnerSpec) else 1
        for platform in arena.platforms
    )
    if count > MAX_PLATFORMS:
        raise ContentError(
            f"there are {count} platforms, counting each point of a spawner, "
            f"and the limit is {MAX_PLATFORMS}"
        )


def _check_items(arena: Arena, items: Collection[str], describe: Describe) -> None:
    for pickup in arena.pickups:
        if pickup.item not in items:
            raise ContentError(
                f"{describe(pickup)}: property 'item': '{pickup.item}' is not a row of "
                f"pickups.csv{suggest(pickup.item, items)}"
            )
