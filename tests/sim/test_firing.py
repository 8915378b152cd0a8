"""The four states of a weapon: firing, and switching."""

from itertools import pairwise

import pytest

from game.content.measures import to_ticks
from game.sim.arsenal import Phase
from tests.support.skirmish import Puppet, Skirmish
from tools.testbed import with_weapon

SWITCH_TICKS = to_ticks(0.35)


def gaps(puppet: Puppet) -> set[int]:
    return {later - earlier for earlier, later in pairwise(puppet.attack_ticks)}


def test_a_weapon_is_idle_firing_reloading_or_cycling() -> None:
    game = Skirmish()
    ada = game.add("pistol")
    seen = [ada.phase]
    for act in (lambda: ada.press("fire"), lambda: ada.press("reload"), lambda: ada.hold(slot=1)):
        act()
        game.step()
        seen.append(ada.phase)
    assert seen == [Phase.IDLE, Phase.FIRING, Phase.RELOADING, Phase.CYCLING] == list(Phase)


def test_a_shot_spends_one_round_and_keeps_the_weapon_firing_for_its_fire_time() -> None:
    game = Skirmish(with_weapon("pistol", fire_time=0.5))
    ada = game.add("pistol")
    assert game.attack(ada) == 0
    assert ada.rounds == (9, 30)
    assert game.until(lambda: ada.phase is Phase.IDLE) == 30


def test_an_automatic_repeats_while_the_trigger_is_held() -> None:
    game = Skirmish(with_weapon("rifle", fire_time=0.1))
    ada = game.add("rifle")
    ada.hold(fire=True)
    game.run(1)
    ada.hold(fire=False)
    game.run(1)
    assert (len(ada.attack_ticks), gaps(ada)) == (10, {6})


def test_a_semi_automatic_needs_a_new_press() -> None:
    game = Skirmish()
    ada = game.add("pistol")
    ada.hold(fire=True)
    for presses in (1, 2):
        ada.press("fire")
        game.run(2)
        assert len(ada.attack_ticks) == presses


@pytest.mark.parametrize("weapon", ["pistol", "rifle"])
@pytest.mark.parametrize("click_every", [1, 2, 7, 14])
def test_clicking_faster_never_beats_fire_time(weapon: str, click_every: int) -> None:
    game = Skirmish(with_weapon(weapon, fire_time=0.25))
    ada = game.add(weapon)
    while game.tick < 120:
        ada.press("fire")
        game.step(click_every)
    assert min(gaps(ada)) == 15


def test_a_shot_on_an_empty_magazine_is_refused() -> None:
    game = Skirmish()
    ada, _ = game.add("rifle"), game.enemy(400)
    ada.rounds = 0, 0
    ada.hold(fire=True)
    ada.press("fire")
    game.run(1)
    assert (ada.attack_ticks, game.hits, ada.rounds, ada.phase) == ([], [], (0, 0), Phase.IDLE)


@pytest.mark.parametrize("busy", [Phase.RELOADING, Phase.CYCLING])
def test_a_weapon_fires_only_when_idle(busy: Phase) -> None:
    game = Skirmish()
    ada = game.add("rifle" if busy is Phase.RELOADING else "pistol")
    ada.rounds = 5, 30
    ada.press("reload")
    ada.hold(slot=1, fire=True)
    game.step()
    assert ada.phase is busy
    game.until(lambda: ada.phase is not busy)
    assert ada.attack_ticks == [game.tick]


def test_the_fire_timers_end_does_not_stop_a_reload_begun_meanwhile() -> None:
    game = Skirmish(with_weapon("pistol", fire_time=0.25))
    ada = game.add("pistol")
    game.attack(ada)
    ada.press("reload")
    game.step()
    assert game.until(lambda: ada.phase is not Phase.RELOADING) == ada.weapon.reload_clip.length
    assert ada.rounds == (10, 29)


@pytest.mark.parametrize("just_fired", [False, True])
def test_a_switch_takes_0_35_s_even_if_a_fire_timer_ends_meanwhile(just_fired: bool) -> None:
    game = Skirmish(with_weapon("rifle", fire_time=0.1))
    ada = game.add("rifle")
    if just_fired:
        game.attack(ada)
    ada.hold(slot=2)
    game.step()
    assert game.until(lambda: ada.phase is not Phase.CYCLING) == SWITCH_TICKS
    assert ada.weapon.row.name == "pistol"


def test_switching_out_and_back_never_shortens_fire_time() -> None:
    game = Skirmish(with_weapon("rifle", fire_time=2))
    ada = game.add("rifle")
    ada.hold(fire=True)
    for slot in (1, 2, 1):
        ada.hold(slot=slot)
        game.step()
    game.run(2.5)
    assert gaps(ada) == {120}


def test_reloading_never_shortens_fire_time() -> None:
    game = Skirmish(with_weapon("rifle", fire_time=4))
    ada = game.add("rifle")
    ada.hold(fire=True)
    game.step()
    ada.press("reload")
    game.run(5)
    assert gaps(ada) == {240}


@pytest.mark.parametrize("slot", [1, 5], ids=["in hand", "empty"])
def test_there_is_no_switch_to_the_slot_in_hand_or_to_an_empty_one(slot: int) -> None:
    game = Skirmish()
    ada = game.add()
    ada.hold(slot=slot)
    game.step()
    assert (ada.weapon.row.name, ada.phase) == ("rifle", Phase.IDLE)


def test_presses_keep_working_when_their_counters_wrap() -> None:
    game = Skirmish(with_weapon("pistol", fire_time=0.02, capacity=300))
    ada = game.add("pistol")
    for _ in range(270):
        game.attack(ada)
    assert ada.rounds[0] == 30
