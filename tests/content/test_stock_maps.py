"""The rules of level design that every shipped map keeps, whoever edits it next."""

import csv
import itertools
import math
from collections.abc import Iterator

import pytest

from game.content.arena import (
    WALKABLE,
    AnyPlatformSpec,
    Arena,
    RotatingSpec,
    Spawn,
    SpawnerSpec,
    Tile,
    WanderingSpec,
    WaypointSpec,
)
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.content.tiled import load_arena
from tests.content.fixtures.maps.drafts import MAPS

MOST_FIGHTERS = {"crucible": 6, "ruins": 16, "terraces": 64, "expanse": 256}
SIGHT_MARGIN = 2 * TILE
SHORE_OVERLAP = 4  # How far a platform may reach over the ground that it meets.

Cell = tuple[int, int]
Point = tuple[float, float]


@pytest.fixture(scope="module")
def items() -> set[str]:
    with (MAPS.parent / "data" / "pickups.csv").open(encoding="utf-8") as table:
        return {row["name"] for row in csv.DictReader(table)}


@pytest.fixture(scope="module", params=MOST_FIGHTERS)
def name(request: pytest.FixtureRequest) -> str:
    return str(request.param)


@pytest.fixture(scope="module")
def arena(name: str, items: set[str]) -> Arena:
    return load_arena(MAPS / f"{name}.tmj", items)


@pytest.mark.parametrize("file", ["starter.tmx", "ruins.tmj"])
def test_the_starter_and_the_default_map_have_every_kind_of_object(
    file: str, items: set[str]
) -> None:
    arena = load_arena(MAPS / file, items)
    kinds = {type(platform) for platform in arena.platforms}
    assert kinds == {RotatingSpec, WanderingSpec, WaypointSpec, SpawnerSpec}
    assert {spawn.team for spawn in arena.spawns} == {0, 1, 2}
    assert arena.flags
    assert arena.pickups


def test_a_full_server_has_spawns_enough_in_every_mode(arena: Arena, name: str) -> None:
    teams = [spawn.team for spawn in arena.spawns]
    assert teams.count(1) == teams.count(2) >= MOST_FIGHTERS[name] / 2
    assert teams.count(0) >= MOST_FIGHTERS[name] * 3 / 4


def test_every_map_has_both_flags_and_every_pickup(arena: Arena, items: set[str]) -> None:
    assert len(arena.flags) == 2
    assert {pickup.item for pickup in arena.pickups} == items


def test_each_side_is_the_other_mirrored_or_turned(arena: Arena) -> None:
    first, second = arena.flags
    is_mirrored = first.y == second.y

    def opposite(x: float, y: float) -> Point:
        across = arena.width * TILE - x
        down = y if is_mirrored else arena.height * TILE - y
        return round(across, 1), round(down, 1)

    for column, row in itertools.product(range(arena.width), range(arena.height)):
        centre = (column + 0.5) * TILE, (row + 0.5) * TILE
        assert arena.tile(column, row) == arena.tile_at(*opposite(*centre)), (column, row)
    assert opposite(first.x, first.y) == (second.x, second.y)
    pickups = {((p.x, p.y), p.item) for p in arena.pickups}
    assert {(opposite(*place), item) for place, item in pickups} == pickups
    spawns = {((s.x, s.y), s.team) for s in arena.spawns}
    assert {(opposite(*place), (0, 2, 1)[team]) for place, team in spawns} == spawns
    anchors = {point for platform in arena.platforms for point in anchors_of(platform)}
    assert {opposite(*point) for point in anchors} == anchors


def anchors_of(platform: AnyPlatformSpec) -> tuple[Point, ...]:
    if isinstance(platform, WaypointSpec | SpawnerSpec):
        return platform.points
    return ((platform.x, platform.y),)


def along(start: Point, end: Point, step: float) -> Iterator[Point]:
    count = max(1, math.ceil(math.dist(start, end) / step))
    for index in range(count + 1):
        share = index / count
        yield start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def sees(arena: Arena, one: Spawn, other: Spawn) -> bool:
    return (
        abs(one.x - other.x) <= VIEW_WIDTH / 2 + SIGHT_MARGIN
        and abs(one.y - other.y) <= VIEW_HEIGHT / 2 + SIGHT_MARGIN
        and all(
            arena.tile_at(x, y) != Tile.WALL
            for x, y in along((one.x, one.y), (other.x, other.y), 4)
        )
    )


def test_no_spawn_looks_at_a_spawn_that_an_enemy_may_use(arena: Arena) -> None:
    for one, other in itertools.combinations(arena.spawns, 2):
        if one.team != other.team or one.team == 0:
            assert not sees(arena, one, other), (one, other)


def wide_ground(arena: Arena) -> set[Cell]:
    """The top left cells of every 2x2 square that can be walked on."""
    return {
        (column, row)
        for column, row in itertools.product(range(arena.width), range(arena.height))
        if all(arena.tile(column + x, row + y) in WALKABLE for x in (0, 1) for y in (0, 1))
    }


def flood(ground: set[Cell], start: set[Cell]) -> set[Cell]:
    reached: set[Cell] = set()
    edge = start & ground
    while edge:
        reached |= edge
        beside = {
            cell for x, y in edge for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1))
        }
        edge = (beside & ground) - reached
    return reached


def squares_under(x: float, y: float) -> set[Cell]:
    column, row = int(x // TILE), int(y // TILE)
    return set(itertools.product((column - 1, column), (row - 1, row)))


def test_every_spawn_walks_to_both_flags_on_ground_two_tiles_wide(arena: Arena) -> None:
    ground = wide_ground(arena)
    for flag in arena.flags:
        reached = flood(ground, squares_under(flag.x, flag.y))
        for spawn in arena.spawns:
            assert squares_under(spawn.x, spawn.y) & reached, spawn


def test_the_bases_are_joined_across_either_half_of_the_centre_line(arena: Arena) -> None:
    ground = wide_ground(arena)
    home, away = (squares_under(flag.x, flag.y) for flag in arena.flags)
    middle = arena.width // 2 - 1
    crossings = sorted(row for column, row in flood(ground, home) if column == middle)
    assert crossings[-1] - crossings[0] >= 8
    for closed in (crossings[: len(crossings) // 2], crossings[len(crossings) // 2 :]):
        assert flood(ground - {(middle, row) for row in closed}, home) & away


def swept_points(platform: AnyPlatformSpec) -> Iterator[Point]:
    """Points spread over all that a platform ever covers, short of the overlap allowed."""
    half_width = platform.width / 2 - SHORE_OVERLAP
    half_height = platform.height / 2 - SHORE_OVERLAP
    directions = [(math.cos(turn / 20), math.sin(turn / 20)) for turn in range(126)]
    centres = list(anchors_of(platform))
    match platform:
        case RotatingSpec(x=x, y=y):
            reach = math.hypot(platform.width, platform.height) / 2 - SHORE_OVERLAP
            for cos, sin in directions:
                yield from along((x, y), (x + cos * reach, y + sin * reach), TILE / 2)
            return
        case WanderingSpec(x=x, y=y, max_range=reach):
            centres += [(x + cos * reach, y + sin * reach) for cos, sin in directions]
        case WaypointSpec(points=points):
            for start, end in itertools.pairwise((*points, points[0])):
                centres += along(start, end, TILE / 2)
    for x, y in centres:
        for edge in along((x - half_width, y), (x + half_width, y), TILE / 2):
            yield from along((edge[0], y - half_height), (edge[0], y + half_height), TILE / 2)


def test_platforms_move_over_the_void_only(arena: Arena) -> None:
    for platform in arena.platforms:
        for x, y in swept_points(platform):
            assert arena.tile_at(x, y) == Tile.VOID, (platform.name, x // TILE, y // TILE)


def test_ferries_and_chains_begin_and_end_at_a_shore(arena: Arena) -> None:
    for platform in arena.platforms:
        if isinstance(platform, WaypointSpec | SpawnerSpec):
            across, down = platform.width / 2 + 8, platform.height / 2 + 8
            for x, y in (platform.points[0], platform.points[-1]):
                beside = ((x - across, y), (x + across, y), (x, y - down), (x, y + down))
                assert any(arena.tile_at(*point) in WALKABLE for point in beside), platform.name


def test_a_chains_next_step_is_near_and_comes_before_the_last_one_goes(arena: Arena) -> None:
    for chain in arena.platforms:
        if isinstance(chain, SpawnerSpec):
            assert chain.lifetime >= 2 * chain.spawn_delay
            assert all(math.dist(*step) <= 110 for step in itertools.pairwise(chain.points))


def landings(arena: Arena, column: int, row: int) -> Iterator[Cell]:
    """Where a step, or a straight jump over up to two tiles of void, can end."""
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        for distance in (1, 2, 3):
            cell = column + across * distance, row + down * distance
            if arena.tile(*cell) in WALKABLE:
                yield cell
            if arena.tile(*cell) != Tile.VOID:
                break


def test_only_the_storm_bow_needs_a_platform(arena: Arena, name: str) -> None:
    reached: set[Cell] = set()
    edge = {(int(flag.x // TILE), int(flag.y // TILE)) for flag in arena.flags}
    while edge:
        reached |= edge
        edge = {landing for cell in edge for landing in landings(arena, *cell)} - reached
    for pickup in arena.pickups:
        is_prize = pickup.item == "storm_bow" and name != "crucible"  # There it is a jump away.
        assert ((pickup.x // TILE, pickup.y // TILE) not in reached) == is_prize, pickup
