"""Bullets: tracing, spread, range and low cover."""

import math

import pytest

from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.body import Gait
from game.sim.bullets import Shot, trace_bullets
from tests.support.field import LANE, field
from tests.support.skirmish import Puppet, Skirmish
from tools.testbed import with_weapon

TRUE_PISTOL = with_weapon("pistol", spread=0, max_range=VIEW_WIDTH, damage=10)
NEAR_FACE, FAR_FACE = 10 * TILE, 11 * TILE
OPEN = field()


def test_a_bullet_hits_the_nearest_enemy_on_the_tick_that_it_is_fired() -> None:
    game = Skirmish(TRUE_PISTOL)
    ada, far, near = game.add("pistol"), game.enemy(800), game.enemy(700)
    game.attack(ada)
    assert (near.damage_taken, far.damage_taken) == (10, 0)


def test_a_gun_cannot_fire_through_the_wall_that_its_owner_leans_on() -> None:
    game = Skirmish(TRUE_PISTOL, field({10: "#"}))
    ada, _ = game.add("pistol", x=NEAR_FACE - 16), game.enemy(FAR_FACE + 16)
    game.attack(ada)
    assert game.hits == []


def test_a_bullet_hits_someone_nearer_than_the_muzzle() -> None:
    game = Skirmish(TRUE_PISTOL)
    ada, bob = game.add("pistol"), game.enemy(302)
    game.attack(ada)
    assert game.victims == [bob.id]


def test_two_fighters_who_shoot_on_the_same_tick_both_die() -> None:
    game = Skirmish(with_weapon("pistol", damage=100))
    ada, bob = game.add("pistol"), game.add("pistol", x=400, team=2)
    bob.face(180)
    bob.press("fire")
    game.attack(ada)
    assert (ada.is_alive, bob.is_alive) == (False, False)


def test_each_pellet_does_the_rows_damage() -> None:
    game = Skirmish(with_weapon("shotgun", pellets=8, damage=5, spread=8))
    ada, bob = game.add("shotgun"), game.enemy(340)
    game.attack(ada)
    assert bob.damage_taken == 40


def scatter(owner: int = 1, gait: Gait = Gait.STAND, crouched: bool = False) -> list[float]:
    row = next(row for row in with_weapon("rifle", spread=4).weapons if row.name == "rifle")
    shots = (Shot(owner, number, row, 0, 300, LANE, 0, gait, crouched) for number in range(200))
    return [math.degrees(math.asin(trace_bullets(shot, OPEN)[0].dy)) for shot in shots]


def test_spread_is_seeded_by_shooter_and_shot_number() -> None:
    assert scatter(owner=1) == scatter(owner=1) != scatter(owner=2)
    assert len(set(scatter())) == 200
    assert -4 <= min(scatter()) < -3.5 and 3.5 < max(scatter()) <= 4


def test_spread_widens_on_the_move_and_narrows_when_crouched() -> None:
    assert max(scatter(crouched=True)) < max(scatter()) < max(scatter(gait=Gait.RUN))


@pytest.mark.parametrize("weapon", ["pistol", "longbow", "staff"])
@pytest.mark.parametrize(("dx", "dy"), [(VIEW_WIDTH / 2, 0), (0, VIEW_HEIGHT / 2), (-640, -360)])
def test_no_attack_reaches_past_the_edge_of_its_owners_view(
    weapon: str, dx: float, dy: float
) -> None:
    reach = {} if weapon == "pistol" else {"min_range": VIEW_WIDTH}
    game = Skirmish(with_weapon(weapon, spread=0, max_range=VIEW_WIDTH, pierce_count=2, **reach))
    ada = game.add(weapon, x=900)
    inside, _ = (game.enemy(900 + dx * share, LANE + dy * share) for share in (0.98, 1.06))
    ada.aim_at(*inside.place)
    game.play_out(ada)
    assert game.victims == [inside.id]


def test_a_bullet_stops_at_its_max_range() -> None:
    game = Skirmish(with_weapon("pistol", spread=0, max_range=200, pierce_count=2))
    ada, inside, _ = game.add("pistol"), game.enemy(490), game.enemy(530)
    game.attack(ada)
    assert game.victims == [inside.id]


def across_cover(
    weapon: str = "pistol", tiles_behind: float = 0.5
) -> tuple[Skirmish, Puppet, Puppet]:
    game = Skirmish(TRUE_PISTOL, field({10: "o"}))
    return game, game.add(weapon), game.enemy(FAR_FACE + tiles_behind * TILE)


@pytest.mark.parametrize(
    ("shooter_crouches", "target_crouches", "tiles_behind", "is_hit"),
    [
        (False, False, 0.5, True),
        (True, False, 0.5, False),
        (False, True, 0.5, False),
        (False, True, 1.45, False),
        (False, True, 1.55, True),
        (False, True, -1.5, True),
    ],
)
def test_bullets_pass_low_cover_unless_fired_crouching_or_at_someone_crouched_close_behind_it(
    shooter_crouches: bool, target_crouches: bool, tiles_behind: float, is_hit: bool
) -> None:
    game, ada, bob = across_cover(tiles_behind=tiles_behind)
    ada.hold(crouch=shooter_crouches)
    bob.hold(crouch=target_crouches)
    game.run(0.5)
    game.attack(ada)
    assert bool(game.hits) is is_hit


@pytest.mark.parametrize("slot", [2, 3, 4], ids=["gun", "bow", "blade"])
@pytest.mark.parametrize(("seconds_later", "is_hit"), [(0.35, True), (0.4, False)])
def test_any_attack_exposes_a_crouched_fighter_for_0_4_s(
    slot: int, seconds_later: float, is_hit: bool
) -> None:
    game, ada, bob = across_cover()
    bob.hold(crouch=True, slot=slot)
    game.run(0.5)
    game.attack(bob)
    game.run(seconds_later)
    game.attack(ada)
    assert bool(game.hits) is is_hit


def test_arrows_beat_cover() -> None:
    game, ada, bob = across_cover("longbow")
    ada.hold(crouch=True)
    bob.hold(crouch=True)
    game.run(0.5)
    game.play_out(ada)
    assert game.victims == [bob.id]
