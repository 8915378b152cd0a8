"""Arrows and bolts: their flight, height, piercing and pool."""

import math

import numpy as np
import pytest

from game.content.measures import TILE
from tests.support.field import LANE, field
from tests.support.skirmish import Skirmish
from tools.testbed import with_weapon

BOW = {"spread": 0, "min_range": 100, "max_range": 600, "speed": 600, "damage": 10}


def archery(
    strips: dict[int, str] | None = None, weapon: str = "longbow", **row: float
) -> Skirmish:
    """An archer at x = 300 who aims at x = 900."""
    game = Skirmish(with_weapon(weapon, **{**BOW, **row}), field(strips))
    game.add(weapon).aim_at(900)
    return game


def shoot(game: Skirmish) -> list[int]:
    game.play_out(game.puppets[0])
    return game.victims


def flight(game: Skirmish, t: list[float]) -> tuple[list[float], list[float]]:
    """Looses one, and returns its x and its height at each t."""
    game.attack(game.puppets[0])
    points, heights = game.pool.locate(game.pool.live().repeat(len(t)), np.array(t))
    assert points[:, 1] == pytest.approx(LANE)
    return points[:, 0].tolist(), heights.tolist()


@pytest.mark.parametrize("arc_height", [0, 40, 160])
def test_an_arrows_height_is_the_sine_of_t_pi_times_arc_height(arc_height: float) -> None:
    t = [0, 0.1, 0.25, 0.5, 0.9, 1]
    xs, heights = flight(archery(arc_height=arc_height), t)
    assert xs == pytest.approx([300 + 600 * each for each in t])
    assert heights == pytest.approx([math.sin(each * math.pi) * arc_height for each in t])


def test_a_bolt_flies_straight_and_level() -> None:
    assert flight(archery(weapon="staff"), [0, 0.5, 1]) == ([300, 600, 900], [0, 0, 0])


@pytest.mark.parametrize(("aimed", "lands"), [(310, 400), (600, 600), (1050, 900)])
def test_the_target_is_the_aimed_point_held_between_least_and_greatest_range(
    aimed: float, lands: float
) -> None:
    game = archery()
    game.puppets[0].aim_at(aimed)
    assert flight(game, [1.0])[0] == pytest.approx([lands], abs=2)


def test_a_projectile_flies_at_its_rows_speed() -> None:
    game = archery(speed=300)
    game.attack(game.puppets[0])
    assert game.until(lambda: not game.pool) == 120


@pytest.mark.parametrize("speed", [600, 10_000])
@pytest.mark.parametrize("pierce_count", [1, 2, 3])
def test_an_arrow_passes_an_ally_and_hits_as_many_of_four_enemies_as_its_pierce_count(
    pierce_count: int, speed: float
) -> None:
    game = archery(pierce_count=pierce_count, speed=speed, arc_height=40)
    game.add(x=350)
    row = {x: game.enemy(x).id for x in (600, 520, 560, 480)}
    assert shoot(game) == [row[x] for x in sorted(row)][:pierce_count]
    assert [hit.nth_victim for hit in game.hits] == [1, 2, 3][:pierce_count]


def test_a_projectile_is_gone_on_the_tick_of_its_last_hit() -> None:
    game = archery(pierce_count=2)
    for x in (400, 500):
        game.enemy(x)
    game.attack(game.puppets[0])
    assert game.until(lambda: not game.pool) < 30
    assert len(game.hits) == 2
    assert len(game.battle.hits) == 1


def test_nobody_is_hit_twice_by_one_projectile() -> None:
    game = archery(pierce_count=3, speed=100, splash=100)
    bob = game.enemy(850)
    assert shoot(game) == [bob.id]


@pytest.mark.parametrize("x", range(500, 680, 30))
def test_nothing_tunnels(x: float) -> None:
    game = archery(speed=10_000)
    bob = game.enemy(x, LANE + 15)
    assert shoot(game) == [bob.id]


@pytest.mark.parametrize(("arc_height", "is_hit"), [(63, True), (66, False)])
def test_an_arrow_hits_only_below_height_64(arc_height: float, is_hit: bool) -> None:
    game = archery(arc_height=arc_height)
    game.enemy(600)
    assert bool(shoot(game)) is is_hit


@pytest.mark.parametrize(("arc_height", "is_hit"), [(40, False), (96, False), (97, True)])
def test_only_an_arc_over_96_clears_walls(arc_height: float, is_hit: bool) -> None:
    game = archery({12: "#"}, arc_height=arc_height)
    game.enemy(900)
    assert bool(shoot(game)) is is_hit


def test_a_wall_stops_a_bolt() -> None:
    game = archery({12: "#"}, "staff", speed=10_000)
    game.enemy(13 * TILE + 16)
    assert shoot(game) == []


def test_a_lob_aimed_into_a_wall_bursts_on_its_near_side() -> None:
    game = archery({18: "#"}, arc_height=160, splash=100)
    near, _ = game.enemy(18 * TILE - 20, LANE + 50), game.enemy(19 * TILE + 16)
    assert shoot(game) == [near.id]


def test_a_lob_hurts_enemies_within_its_splash_of_where_it_lands() -> None:
    game = archery(arc_height=160, splash=72)
    inside = [game.enemy(900, LANE + 70).id, game.enemy(960).id]
    game.enemy(900, LANE - 95)
    game.add(x=900, y=LANE + 30)
    assert shoot(game) == inside


def test_a_lob_that_lands_on_a_fighter_still_splashes_those_beside_them() -> None:
    game = archery(arc_height=160, splash=72, pierce_count=1)
    struck, beside = game.enemy(900), game.enemy(900, LANE + 40)
    assert shoot(game) == [struck.id, beside.id]


def test_an_arrow_flies_on_after_its_archer_dies() -> None:
    game = archery()
    ada, bob, killer = game.puppets[0], game.enemy(850), game.add("pistol", x=200, team=2)
    ada.fighter.health = 1
    game.attack(ada)
    game.attack(killer)
    game.run(2)
    assert game.victims == [ada.id, bob.id]


def test_a_reused_slot_remembers_nothing() -> None:
    game = archery(pierce_count=2, arc_height=40)
    ada, bob = game.puppets[0], game.add("staff", x=500, team=2)
    bob.face(180)
    slots = set()
    for archer in (ada, ada, bob, ada):
        game.attack(archer)
        slots.update(game.pool.live().tolist())
        game.run(2)
    assert len(slots) == 1
    assert game.victims == [bob.id, bob.id, ada.id, bob.id]


def test_the_pool_stops_growing_in_a_long_fight() -> None:
    game = archery(ammo_type="", fire_time=0.1, animation_speed=8)
    for row in range(12):
        game.add("longbow", y=100 + 40 * row).aim_at(900, 100 + 40 * row)
    for archer in game.puppets:
        archer.hold(fire=True)
    game.run(3)
    capacity = game.pool.capacity
    game.run(15)
    assert sum(len(archer.attack_ticks) for archer in game.puppets) > 5 * capacity
    assert game.pool.capacity == capacity <= 4 * len(game.pool)
