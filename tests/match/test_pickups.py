"""Ammo, health and weapons on the ground."""

import pytest

from game.content.arena import PickupSpot
from game.content.measures import to_ticks
from tests.support.field import LANE, field
from tests.support.skirmish import Skirmish


def lying(item: str) -> Skirmish:
    return Skirmish(arena=field(pickups=(PickupSpot(500, LANE, item),)))


@pytest.mark.parametrize(
    ("item", "ammo_type", "amount"),
    [("pistol_ammo", "pistol", 10), ("rifle_ammo", "rifle", 20), ("arrows", "arrows", 6)],
)
def test_a_pickup_gives_its_ammo_on_touch(item: str, ammo_type: str, amount: int) -> None:
    game = lying(item)
    ada = game.add("sword")
    before = ada.reserve_of(ammo_type)
    ada.move(1)
    game.until(lambda: ada.reserve_of(ammo_type) != before)
    assert 450 < ada.body.x < 500
    game.run(1)
    assert ada.reserve_of(ammo_type) == before + amount


def test_a_pickup_returns_after_its_respawn_interval() -> None:
    game = lying("pistol_ammo")
    ada = game.add(x=500)
    game.step()
    waited = game.until(lambda: ada.reserve_of("pistol") > 40, seconds=60)
    assert waited == to_ticks(game.catalogue.pickups["pistol_ammo"].respawn_interval)


def test_of_two_fighters_on_the_same_tick_one_gets_it() -> None:
    game = lying("pistol_ammo")
    both = game.add(x=495), game.enemy(505)
    game.run(1)
    assert sorted(each.reserve_of("pistol") for each in both) == [30, 40]


def test_a_pickup_that_would_do_no_good_is_left_for_someone_else() -> None:
    game = lying("health")
    game.add(x=500)
    game.run(1)
    hurt = game.enemy(500)
    hurt.fighter.health = 1
    game.step()
    assert hurt.fighter.health == 1 + game.catalogue.pickups["health"].amount


def test_health_stops_at_100() -> None:
    game = lying("health")
    ada = game.add(x=500)
    ada.fighter.health = 99
    game.step()
    assert ada.fighter.health == 100


@pytest.mark.parametrize("item", ["shotgun", "siege_bow", "storm_bow", "staff"])
def test_a_weapon_found_on_the_map_goes_in_slot_5_ready_to_fire(item: str) -> None:
    game = lying(item)
    ada = game.add(x=500)
    game.step()
    ada.hold(slot=5)
    game.run(0.5)
    game.attack(ada)
    assert (ada.weapon.row.name, len(ada.attack_ticks)) == (item, 1)
