"""Bots get about: on foot, over gaps and on every kind of platform."""

import math

import pytest

from game.content.arena import (
    AnyPlatformSpec,
    RotatingSpec,
    SpawnerSpec,
    WanderingSpec,
    WaypointSpec,
)
from game.content.measures import to_ticks
from game.sim.ground import Ground
from server.bots.atlas import Atlas
from server.bots.crossings import Point
from server.bots.pilot import Pilot
from server.bots.squad import SEARCH_SLICES_PER_TICK
from tests.support.skirmish import Skirmish
from tests.support.yard import at
from tools.testbed import arena_from_sketch, stock_content
from tools.trials.bout import Bout
from tools.trials.grids import VENUES
from tools.trials.tally import Tally

PLATFORMS = {  # The width of sky that each spans, from column 6.
    "waypoint": (8, WaypointSpec(points=(at(6.5, 4), at(12.5, 4)))),
    "rotating": (8, RotatingSpec(x=at(9.5, 4)[0], y=at(9.5, 4)[1], width=376, height=84)),
    "wandering": (5, WanderingSpec(x=at(8, 4)[0], y=at(8, 4)[1], width=132, max_range=52)),
    "spawned": (8, SpawnerSpec(points=tuple(at(6.5 + 2 * step, 4) for step in range(4)))),
}


def two_shores(gap: int, *platforms: AnyPlatformSpec) -> Skirmish:
    row = "1....." + "~" * gap + ".....2"
    return Skirmish(arena=arena_from_sketch(" ".join([row] * 9), platforms=platforms))


def travel(game: Skirmish, start: Point, goal: Point, seconds: float = 30) -> Tally:
    """Has a Pilot take a fighter there, and fails if it does not arrive."""
    traveller, tally = game.add(x=start[0], y=start[1]), Tally()
    pilot, body = Pilot(Atlas(game.world.ground)), traveller.body
    for _ in range(to_ticks(seconds)):
        if math.dist(traveller.place, goal) < 24:
            return tally
        if not pilot.is_committed(body):
            pilot.go_to(body, goal)
        if pilot.search:
            pilot.think()
        stride = pilot.stride(body, game.tick + 1)
        traveller.move(stride.x, stride.y)
        if stride.jump:
            traveller.press("jump")
        game.step()
        tally.note(game.battle)
    pytest.fail(f"it got no further than {traveller.place}; alive: {traveller.is_alive}")


@pytest.mark.parametrize("gap", [1, 2])
def test_a_bot_jumps_a_gap(gap: int) -> None:
    assert not travel(two_shores(gap), at(1, 4), at(10, 4), seconds=3).falls


def test_no_route_crosses_a_gap_of_three() -> None:
    assert Atlas(two_shores(3).world.ground).route(at(1, 4), at(12, 4)) is None


@pytest.mark.parametrize("head_start_seconds", [0, 1.5, 3, 4.5, 6])
@pytest.mark.parametrize("kind", PLATFORMS)
def test_a_bot_waits_for_boards_and_leaves_a_platform(kind: str, head_start_seconds: float) -> None:
    gap, spec = PLATFORMS[kind]
    game = two_shores(gap, spec)
    game.run(head_start_seconds)
    tally = travel(game, at(1, 4), at(gap + 10, 4))
    assert (tally.rides, tally.stuck) == ({kind: 1}, [])


@pytest.mark.parametrize("name", VENUES)
def test_every_spawn_reaches_every_pickup_and_flag(name: str) -> None:
    """A round trip through them all proves it for every pair."""
    arena = stock_content(name).arena
    atlas = Atlas(Ground(arena, seed=1))
    unvisited = {(each.x, each.y) for each in (*arena.spawns, *arena.pickups, *arena.flags)}
    first = here = min(unvisited)
    while unvisited:
        there = min((math.dist(here, place), place) for place in unvisited)[1]
        assert atlas.route(here, there) is not None, (here, there)
        unvisited.remove(here := there)
    assert atlas.route(here, first) is not None


def test_a_bot_fetches_the_prize_at_the_end_of_the_vanishing_steps_and_gets_back() -> None:
    arena = stock_content("ruins").arena
    prize = next((spot.x, spot.y) for spot in arena.pickups if spot.item == "storm_bow")
    home = arena.flags[0].x, arena.flags[0].y
    for start, goal in ((home, prize), (prize, home)):
        assert travel(Skirmish(arena=arena), start, goal).rides["spawned"] == 1


@pytest.mark.parametrize("name", VENUES)
def test_no_bot_is_stuck_or_falls_in_the_first_minute(name: str) -> None:
    """`python -m tools.trials footing` plays ten."""
    tally = Bout(name, "tdm", bots=6, seed=1).play(until=lambda bout: bout.minutes >= 1).tally
    assert (tally.stuck, tally.falls) == ([], [])


def test_path_finding_keeps_to_its_budget_however_many_bots_want_a_route(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    bout, think, slices = Bout("expanse", "ctf", bots=64, seed=1), Pilot.think, []
    monkeypatch.setattr(
        Pilot, "think", lambda pilot: (slices.append(bout.match.tick), think(pilot))
    )
    bout.play(until=lambda bout: bout.match.tick >= to_ticks(3))
    assert max(map(slices.count, set(slices))) == SEARCH_SLICES_PER_TICK
