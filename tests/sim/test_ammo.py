"""Reserves, and the conservation of ammo."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sim.arsenal import add_ammo, give_weapon
from tests.support.skirmish import Puppet, Skirmish
from tools.testbed import stock_tables

SPAWN_RESERVES = {"rifle": 60, "pistol": 30, "arrows": 12}


@pytest.mark.parametrize(("ammo_type", "reserve"), SPAWN_RESERVES.items())
def test_a_reserve_is_capped_at_three_times_what_a_fighter_spawns_with(
    ammo_type: str, reserve: int
) -> None:
    game = Skirmish()
    ada = game.add()
    assert ada.reserve_of(ammo_type) == reserve
    assert add_ammo(ada.arsenal, game.catalogue, ammo_type, 999) == 2 * reserve
    assert ada.reserve_of(ammo_type) == 3 * reserve


def test_a_fighter_spawns_holding_a_full_rifle_with_pistol_longbow_and_sword() -> None:
    game = Skirmish()
    ada = game.add()
    names = [game.catalogue.weapons[index].row.name for index in ada.arsenal.weapons[:4]]
    assert names == ["rifle", "pistol", "longbow", "sword"]
    assert (ada.arsenal.held, ada.arsenal.magazines) == (0, [30, 10, 0, 0, 0])


def test_ammo_for_a_weapon_not_yet_owned_is_kept_for_later() -> None:
    game = Skirmish()
    ada = game.add()
    add_ammo(ada.arsenal, game.catalogue, "shells", 7)
    give_weapon(ada.arsenal, game.catalogue, game.catalogue.weapons_by_name["shotgun"])
    ada.hold(slot=5)
    game.run(1)
    assert ada.rounds == (ada.weapon.row.capacity, 7)


def test_an_arrow_is_spent_as_it_leaves_and_not_as_the_bow_is_drawn() -> None:
    game = Skirmish()
    ada = game.add("longbow")
    ada.press("fire")
    game.until(lambda: ada.rounds != (0, 12))
    assert (ada.rounds, ada.attack_ticks, len(game.pool)) == ((0, 11), [game.tick], 1)


def test_switching_in_mid_draw_keeps_the_arrow() -> None:
    game = Skirmish()
    ada = game.add("longbow")
    ada.press("fire")
    game.step(ada.weapon.fire_clip.event_tick)
    ada.hold(slot=1)
    game.run(2)
    assert (ada.attack_ticks, ada.reserve_of("arrows")) == ([], 12)


def test_a_bow_stops_with_the_last_arrow() -> None:
    game = Skirmish()
    ada = game.add("longbow")
    ada.rounds = 0, 2
    ada.hold(fire=True)
    game.run(5)
    assert (len(ada.attack_ticks), ada.rounds) == (2, (0, 0))


def carried(game: Skirmish, ada: Puppet) -> Counter[str]:
    rounds = Counter({name: ada.reserve_of(name) for name in game.catalogue.ammo_indices})
    for index, loaded in zip(ada.arsenal.weapons, ada.arsenal.magazines, strict=True):
        if index is not None:
            row = game.catalogue.weapons[index].row
            assert 0 <= loaded <= row.capacity
            rounds[row.ammo_type] += loaded
    return rounds


DEEDS = st.one_of(
    st.tuples(st.just("press"), st.sampled_from(["fire", "reload", "jump"])),
    st.tuples(st.just("trigger"), st.booleans()),
    st.tuples(st.just("slot"), st.integers(0, 5)),
    st.tuples(st.just("ammo"), st.sampled_from([row.name for row in stock_tables().ammo])),
)


@settings(max_examples=80, deadline=None, derandomize=True, database=None)
@given(
    found=st.sampled_from(["shotgun", "staff", "storm_bow"]),
    reserve=st.integers(0, 12),
    deeds=st.lists(st.tuples(DEEDS, st.integers(0, 100)), min_size=8, max_size=25),
)
def test_over_any_inputs_fired_plus_loaded_plus_reserve_is_what_was_issued(
    found: str, reserve: int, deeds: list[tuple[tuple[str, object], int]]
) -> None:
    game = Skirmish()
    ada = game.add(found)
    ada.arsenal.reserves = [reserve] * len(ada.arsenal.reserves)
    issued, fired = carried(game, ada), Counter()
    for (deed, what), ticks in deeds:
        if deed == "press":
            ada.press(what)
        elif deed == "ammo":
            issued[what] += add_ammo(ada.arsenal, game.catalogue, what, 5)
        else:
            ada.hold(**{"fire" if deed == "trigger" else "slot": what})
        for _ in range(ticks):
            game.step()
            if game.tick in ada.attack_ticks[-1:] and ada.weapon.row.ammo_type:
                fired[ada.weapon.row.ammo_type] += 1
        assert min(ada.arsenal.reserves) >= 0
        assert fired + carried(game, ada) == issued


def test_a_replaced_weapons_rounds_go_back_to_the_reserve() -> None:
    game = Skirmish()
    ada = game.add("shotgun")
    ada.rounds = 4, 3
    give_weapon(ada.arsenal, game.catalogue, game.catalogue.weapons_by_name["staff"])
    assert (ada.weapon.row.name, ada.reserve_of("shells")) == ("staff", 7)
