"""Moving ground: where each kind is on a tick, and how it carries a rider."""

import math
from itertools import groupby, pairwise

import pytest

from game.content.arena import (
    AnyPlatformSpec,
    RotatingSpec,
    SpawnerSpec,
    WanderingSpec,
    WaypointSpec,
)
from game.content.measures import TILE
from game.sim import angles
from game.sim.platforms import Platform, build_platforms
from tests.support.field import LANE, field, sky
from tests.support.skirmish import Skirmish

CORNERS = ((300, 300), (700, 300), (700, 500))
MOVING = [
    RotatingSpec(x=500, y=LANE, degrees_per_second=90),
    WanderingSpec(x=500, y=LANE, max_range=150, leg_time=1),
    WaypointSpec(points=((500, LANE), *CORNERS), speed=300, pause=0.2),
]


def kind(spec: AnyPlatformSpec) -> str:
    return type(spec).__name__


def build(spec: AnyPlatformSpec, seed: int = 1) -> Platform:
    return build_platforms([spec], seed)[0]


def path(platform: Platform, ticks: int) -> list[tuple[float, float]]:
    return [platform.pose(tick)[:2] for tick in range(ticks)]


@pytest.mark.parametrize("spec", MOVING, ids=kind)
def test_a_pose_depends_on_nothing_but_the_tick_and_the_seed(spec: AnyPlatformSpec) -> None:
    watched, late_joiners = build(spec), build(spec)
    poses = [watched.pose(tick) for tick in range(1000)]
    assert [late_joiners.pose(tick) for tick in (999, 3, 500)] == [poses[999], poses[3], poses[500]]


@pytest.mark.parametrize("fps", [30, 60, 120])
def test_at_90_degrees_a_second_a_platform_has_turned_90_after_a_second(fps: int) -> None:
    platform = build(RotatingSpec(x=500, y=400, degrees_per_second=90))
    poses = [platform.pose(frame * 60 / fps) for frame in range(fps + 1)]
    turns = [math.degrees(b.angle - a.angle) for a, b in pairwise(poses)]
    assert turns == pytest.approx([90 / fps] * fps)
    assert {pose[:2] for pose in poses} == {(500, 400)}


@pytest.mark.parametrize("seed", range(3))
def test_a_wanderer_roams_within_max_range_of_where_it_started(seed: int) -> None:
    platform = build(WanderingSpec(x=500, y=400, max_range=100, leg_time=0.1), seed)
    points = path(platform, 3000)
    assert points[0] == (500, 400)
    assert 95 < max(math.dist(point, points[0]) for point in points) <= 100
    assert len({(x > 500, y > 400) for x, y in points}) == 4


def test_each_wanderer_and_each_match_has_its_own_route() -> None:
    spec = WanderingSpec(x=500, y=400)
    platforms = [*build_platforms([spec, spec], seed=1), *build_platforms([spec, spec], seed=2)]
    assert len({platform.pose(200) for platform in platforms}) == 4


@pytest.mark.parametrize("speed", [20, 90, 777, 10_000])
@pytest.mark.parametrize("points", [CORNERS, CORNERS[:2]], ids=["round", "ferry"])
def test_waypoints_are_visited_in_order_and_wrap_round(points: tuple, speed: float) -> None:
    platform = build(WaypointSpec(points=points, speed=speed, pause=0))
    visits = [point for point, _ in groupby(path(platform, 7000)) if point in points]
    assert visits[: 2 * len(points) + 1] == [*points, *points, points[0]]


@pytest.mark.parametrize("pause", [0, 0.5])
@pytest.mark.parametrize("speed", [7, 90, 777, 10_000])
def test_a_ferry_neither_overshoots_nor_shivers_at_any_speed(speed: float, pause: float) -> None:
    platform = build(WaypointSpec(points=((300, 300), (400, 300)), speed=speed, pause=pause))
    xs = [x for x, _ in groupby(platform.pose(half / 2).x for half in range(4000))]
    reversals = {b for a, b, c in zip(xs, xs[1:], xs[2:], strict=False) if (b - a) * (c - b) < 0}
    assert reversals == {300, 400}


@pytest.mark.parametrize("leg_ticks", [1, 7, 180])
def test_a_wanderer_neither_overshoots_nor_shivers_at_any_speed(leg_ticks: int) -> None:
    platform = build(WanderingSpec(x=500, y=400, max_range=900, leg_time=max(leg_ticks / 60, 0.02)))
    for leg in range(10):
        points = [platform.pose((leg + step / 20) * leg_ticks)[:2] for step in range(21)]
        travelled = sum(math.dist(a, b) for a, b in pairwise(points))
        assert travelled == pytest.approx(math.dist(points[0], points[-1]))


def test_a_platform_with_a_single_waypoint_stays_there() -> None:
    assert set(path(build(WaypointSpec(points=((300, 300),), pause=0)), 100)) == {(300, 300)}


@pytest.mark.parametrize("lifetime", [0.5, 1, 2.5])
def test_a_spawner_takes_its_points_in_turn_waits_one_delay_more_and_each_lasts_its_lifetime(
    lifetime: float,
) -> None:
    platforms = build_platforms([SpawnerSpec(points=CORNERS, spawn_delay=1, lifetime=lifetime)], 1)
    for turn, (platform, point) in enumerate(zip(platforms, CORNERS, strict=True)):
        births = [turn * 60, (turn + 4) * 60]
        there = [t for t in range(births[0], births[0] + 480) if platform.holds(*point, t)]
        assert there == [birth + age for birth in births for age in range(int(lifetime * 60))]


def test_a_rider_falls_when_their_platform_goes() -> None:
    spawner = SpawnerSpec(points=((500, LANE),), spawn_delay=5, lifetime=2)
    game = Skirmish(arena=field(sky(0, 20), platforms=(spawner,)))
    ada = game.add(x=500)
    game.run(2)
    assert ada.is_alive
    game.run(1)
    assert not ada.is_alive


@pytest.mark.parametrize("spec", MOVING, ids=kind)
def test_a_platform_carries_its_rider_on_the_same_spot(spec: AnyPlatformSpec) -> None:
    game = Skirmish(arena=field(sky(0, 20), platforms=(spec,)))
    ada = game.add(x=530, y=LANE + 20)
    game.step()
    ground = game.world.ground
    spot, start = ground.to_local(0, *ada.place, game.tick), ada.place
    game.run(21.5)
    assert math.dist(ada.place, start) > 10
    assert ground.to_local(0, *ada.place, game.tick) == pytest.approx(spot, abs=1)


def test_a_rotating_platform_turns_its_rider() -> None:
    game = Skirmish(arena=field(sky(0, 20), platforms=(MOVING[0],)))
    ada = game.add(x=500)
    game.step(1 + 40)
    assert angles.to_degrees(ada.body.legs) == pytest.approx(60, abs=0.1)


@pytest.mark.parametrize("speed", [90, 600, 10_000])
def test_a_platform_never_carries_its_rider_into_a_wall(speed: float) -> None:
    ferry = WaypointSpec(points=((300, LANE), (800, LANE)), speed=speed, width=900)
    game = Skirmish(arena=field({10: "#"}, platforms=(ferry,)))
    ada = game.add()
    furthest = 0.0
    for _ in range(300):
        game.step()
        furthest = max(furthest, ada.body.x)
    assert furthest == 10 * TILE - 16
