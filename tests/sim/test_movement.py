"""Running, crouching, jumping and falling."""

import math
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content.arena import Arena, Tile, WaypointSpec
from game.content.measures import TILE
from game.sim.body import FINE, NO_PLATFORM, Body, Gait
from game.sim.command import Command
from game.sim.ground import Ground
from game.sim.movement import step_body
from tests.support.field import LANE, field, sky
from tests.support.skirmish import Puppet, Skirmish
from tools.testbed import arena_from_sketch, stock_content

EDGE = 10 * TILE
PILLARS = arena_from_sketch("####### #.....# #.#.o.# #..#..# #.o..## #1...2# #######")


def speed(game: Skirmish, ada: Puppet) -> float:
    before = ada.place
    game.step()
    return math.dist(before, ada.place) * 60


@pytest.mark.parametrize("heading", [(1, 0), (0, -1), (1, 1), (-1, 1), (1, 0.5)])
def test_a_run_reaches_220_in_a_tenth_of_a_second_in_any_direction(
    heading: tuple[float, float],
) -> None:
    game = Skirmish()
    ada = game.add()
    ada.move(*heading)
    speeds = [speed(game, ada) for _ in range(20)]
    assert speeds[4] < 200
    assert speeds[5:] == pytest.approx([220] * 15, abs=0.5)


def test_crouching_halves_the_speed() -> None:
    game = Skirmish()
    ada = game.add()
    ada.move(1)
    ada.hold(crouch=True)
    game.run(0.5)
    assert speed(game, ada) == pytest.approx(110, abs=0.5)


def test_changing_stance_takes_a_fifth_of_a_second_each_way() -> None:
    game = Skirmish()
    ada = game.add()
    ada.hold(crouch=True)
    assert game.until(lambda: ada.body.crouched) == 12
    ada.hold(crouch=False)
    assert game.until(lambda: not ada.body.crouched) == 12


@pytest.mark.parametrize("obstacle", ["#", "o"], ids=["wall", "low cover"])
def test_a_body_32_wide_is_stopped_by_an_obstacle_and_slides_along_it(obstacle: str) -> None:
    game = Skirmish(arena=field({10: obstacle}))
    ada = game.add(x=EDGE - 20)
    ada.move(1, 1)
    game.run(0.5)
    speeds = [speed(game, ada) for _ in range(90)]
    assert ada.body.x == EDGE - 16
    assert min(speeds) > 100
    assert speeds == pytest.approx([speeds[0]] * 90, abs=1), "no seam between tiles catches"


def test_a_body_slides_round_a_corner_that_it_clips() -> None:
    game = Skirmish(arena=arena_from_sketch("........ ...#.... ........ 1......2"))
    ada = game.add(x=TILE, y=2 * TILE + 8)
    ada.move(1)
    game.run(1.2)
    assert ada.body.x > 5 * TILE


def clearance(arena: Arena, x: float, y: float) -> float:
    return min(
        math.hypot(
            max(c * TILE - x, 0, x - c * TILE - TILE), max(r * TILE - y, 0, y - r * TILE - TILE)
        )
        for c in range(arena.width)
        for r in range(arena.height)
        if arena.tile(c, r) in (Tile.WALL, Tile.COVER)
    )


@settings(max_examples=25, deadline=None, derandomize=True, database=None)
@given(st.lists(st.tuples(st.floats(-1, 1), st.floats(-1, 1), st.booleans()), min_size=8))
def test_no_running_or_jumping_gets_a_body_into_a_wall(
    moves: list[tuple[float, float, bool]],
) -> None:
    game = Skirmish(arena=PILLARS)
    ada = game.add(x=3.5 * TILE, y=2.5 * TILE)
    for x, y, jump in moves:
        ada.move(x, y)
        if jump:
            ada.press("jump")
        for _ in range(4):
            game.step(5)
            assert clearance(PILLARS, *ada.place) > 15


def test_fighters_do_not_block_each_other() -> None:
    game = Skirmish()
    ada, bob, alone = game.add(), game.enemy(350), game.add(y=LANE + 100)
    ada.move(1)
    alone.move(1)
    game.run(1)
    assert (ada.body.x, bob.place) == (alone.body.x, (350, LANE))


def test_a_jump_lasts_half_a_second_however_often_it_is_pressed() -> None:
    game = Skirmish()
    ada = game.add()

    def has_landed() -> bool:
        ada.press("jump")
        return ada.body.gait is not Gait.JUMP

    ada.press("jump")
    assert game.until(has_landed) == 30


def crosses(gap_tiles: int, start_x: float, jump_tick: int) -> bool:
    game = Skirmish(arena=field(sky(10, gap_tiles)))
    ada = game.add(x=start_x)
    ada.move(1)
    game.step(jump_tick)
    while ada.body.gait is not Gait.FALL and game.tick < 90:
        ada.press("jump")
        game.step()
    return ada.body.gait is not Gait.FALL


def test_a_jump_from_the_edge_clears_two_tiles() -> None:
    assert crosses(2, EDGE - 40, jump_tick=12)


@pytest.mark.parametrize("start_x", [EDGE - 40, EDGE - 41, EDGE - 42, EDGE - 43])
def test_no_jump_clears_three_tiles(start_x: float) -> None:
    assert not any(crosses(3, start_x, jump_tick) for jump_tick in range(8, 26))


@pytest.mark.parametrize(("ticks_late", "gait"), [(5, Gait.JUMP), (7, Gait.FALL)])
def test_a_jump_is_allowed_for_a_tenth_of_a_second_after_leaving_an_edge(
    ticks_late: int, gait: Gait
) -> None:
    game = Skirmish(arena=field(sky(10, 5)))
    ada = game.add(x=EDGE - 40)
    ada.move(1)
    game.until(lambda: ada.body.x >= EDGE)
    game.step(ticks_late)
    ada.press("jump")
    game.step()
    assert ada.body.gait is gait


@pytest.mark.parametrize(("x", "lives"), [(EDGE - 1, True), (EDGE + 1, False)])
def test_with_nothing_under_your_centre_you_fall_and_die(x: float, lives: bool) -> None:
    game = Skirmish(arena=field(sky(10, 5)))
    ada = game.add(x=x)
    game.run(2)
    assert ada.is_alive is lives


@pytest.mark.parametrize(("seconds_later", "credited"), [(4.7, True), (5.1, False)])
def test_whoever_hurt_you_in_the_last_five_seconds_gets_the_kill_for_a_fall(
    seconds_later: float, credited: bool
) -> None:
    game = Skirmish(arena=field(sky(10, 5)))
    ada, bob = game.add("pistol"), game.enemy(EDGE - 1)
    game.attack(ada)
    game.run(seconds_later)
    bob.move(1)
    game.until(lambda: game.deaths)
    (death,) = game.deaths
    assert death.fell
    assert (death.blow and death.blow.attacker) == (ada.id if credited else None)


@pytest.mark.parametrize("weapon", ["pistol", "longbow", "sword"])
def test_a_jump_dodges_nothing(weapon: str) -> None:
    game = Skirmish()
    ada, bob = game.add(weapon), game.enemy(350)
    ada.press("fire")
    game.step(ada.weapon.fire_clip.event_tick)
    bob.press("jump")
    game.until(lambda: game.hits)
    assert bob.body.gait is Gait.JUMP


@pytest.mark.parametrize("map_name", ["ruins", "crucible", "terraces"])
def test_plain_ground_is_out_of_reach_of_walls_sky_and_platforms(map_name: str) -> None:
    arena = stock_content(map_name).arena
    ground, random = Ground(arena, seed=1), Random(1)
    width, height = arena.width * TILE, arena.height * TILE
    places = [
        (random.randint(-50, width + 50), random.randint(-50, height + 50)) for _ in range(4000)
    ]
    plain = [(x, y) for x, y in places if ground.is_plain(x * FINE, y * FINE)]
    assert len(plain) > 500
    for x, y in plain:
        assert ground.slide(x, y, 0, 0) == (x, y)
        assert ground.footing(x, y, random.randrange(3600)) == (True, NO_PLATFORM)


def test_a_platform_over_firm_ground_picks_up_whoever_stands_there() -> None:
    deck = WaypointSpec(points=((300, LANE), (600, LANE)), speed=60)
    ground = Ground(replace(field(), platforms=(deck,)), seed=0)
    body = Body(0, 0)
    body.place(300, LANE)
    for tick in range(120):
        step_body(body, Command(), ground, tick)
    assert body.platform == 0
    assert body.x > 320
