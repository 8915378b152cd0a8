"""When a reload starts, and when it moves ammo."""

import pytest

from game.sim.arsenal import Phase, add_ammo
from tests.support.skirmish import Puppet, Skirmish


def pistol_with(ammo: int, reserve: int) -> tuple[Skirmish, Puppet]:
    game = Skirmish()
    ada = game.add("pistol")
    ada.rounds = ammo, reserve
    return game, ada


def reload(game: Skirmish, ada: Puppet) -> None:
    ada.press("reload")
    game.step()


def test_a_reload_is_refused_with_no_weapon() -> None:
    game, ada = pistol_with(4, 10)
    ada.arsenal.weapons[ada.arsenal.held] = None
    reload(game, ada)
    assert ada.phase is Phase.IDLE


def test_a_reload_is_refused_while_cycling() -> None:
    game, ada = pistol_with(4, 10)
    for slot in (1, 2):
        ada.hold(slot=slot)
        game.step()
    reload(game, ada)
    assert ada.phase is Phase.CYCLING
    game.run(3)
    assert ada.rounds == (4, 10)


def test_a_reload_is_refused_while_reloading() -> None:
    game, ada = pistol_with(4, 10)
    reload(game, ada)
    game.step(9)
    reload(game, ada)
    assert 10 + game.until(lambda: ada.phase is Phase.IDLE) == ada.weapon.reload_clip.length


@pytest.mark.parametrize("rounds", [(10, 10), (4, 0)], ids=["full magazine", "no reserve"])
def test_a_reload_that_would_load_nothing_is_refused(rounds: tuple[int, int]) -> None:
    game, ada = pistol_with(*rounds)
    reload(game, ada)
    assert ada.phase is Phase.IDLE


@pytest.mark.parametrize("weapon", ["longbow", "sword"])
def test_a_weapon_without_a_magazine_never_reloads(weapon: str) -> None:
    game = Skirmish()
    ada = game.add(weapon)
    reload(game, ada)
    assert ada.phase is Phase.IDLE


@pytest.mark.parametrize(("before", "after"), [((4, 10), (10, 4)), ((2, 3), (5, 0))])
def test_ammo_moves_once_on_the_notify_frame(
    before: tuple[int, int], after: tuple[int, int]
) -> None:
    game, ada = pistol_with(*before)
    timing = game.catalogue.tables.timings[ada.weapon.row.sprite]
    notify_tick = round(sum(timing.reload[: timing.notify_frame]) * 60 / 1000)
    length = round(sum(timing.reload) * 60 / 1000)
    reload(game, ada)
    rounds = []
    while ada.phase is Phase.RELOADING:
        rounds.append(ada.rounds)
        game.step()
    assert rounds == [before] * notify_tick + [after] * (length - notify_tick)


def test_the_weapon_stays_locked_from_the_notify_to_the_clips_end() -> None:
    game, ada = pistol_with(4, 10)
    reload(game, ada)
    started = game.tick
    while not ada.attack_ticks:
        ada.press("fire")
        game.step()
    assert game.tick - started == ada.weapon.reload_clip.length


def test_switching_before_the_notify_frame_loads_nothing() -> None:
    game, ada = pistol_with(4, 10)
    reload(game, ada)
    game.step(ada.weapon.reload_clip.event_tick - 1)
    for slot in (1, 2):
        ada.hold(slot=slot)
        game.run(2)
    assert ada.rounds == (4, 10)


def test_dying_before_the_notify_frame_loads_nothing() -> None:
    game, ada = pistol_with(4, 10)
    killer = game.add("pistol", x=200, team=2)
    ada.fighter.health = 1
    reload(game, ada)
    game.attack(killer)
    game.run(2)
    assert (ada.is_alive, ada.rounds) == (False, (4, 10))


def test_switching_after_the_notify_frame_is_no_faster_than_waiting() -> None:
    game = Skirmish()
    ada = game.add("rifle")
    ada.rounds = 1, 60
    reload(game, ada)
    started = game.tick
    game.until(lambda: ada.rounds[0] == 30)
    for slot in (2, 1):
        ada.hold(slot=slot, fire=True)
        game.step()
    game.until(lambda: ada.attack_ticks)
    assert game.tick - started >= ada.weapon.reload_clip.length


def test_an_empty_weapon_reloads_by_itself_when_the_fire_timer_ends() -> None:
    game, ada = pistol_with(1, 10)
    game.attack(ada)
    assert game.until(lambda: ada.phase is not Phase.FIRING) == ada.weapon.firing_ticks
    assert ada.phase is Phase.RELOADING


def test_an_empty_weapon_reloads_by_itself_after_switching_to_it() -> None:
    game = Skirmish()
    ada = game.add("rifle")
    ada.arsenal.magazines[1] = 0
    ada.hold(slot=2)
    game.until(lambda: ada.phase is not Phase.CYCLING)
    assert ada.phase is Phase.RELOADING


@pytest.mark.parametrize(
    ("ammo", "ammo_type", "phase"),
    [(0, "pistol", Phase.RELOADING), (0, "rifle", Phase.IDLE), (1, "pistol", Phase.IDLE)],
)
def test_only_an_empty_weapon_reloads_by_itself_on_receiving_its_own_ammo(
    ammo: int, ammo_type: str, phase: Phase
) -> None:
    game, ada = pistol_with(ammo, 0)
    game.run(1)
    add_ammo(ada.arsenal, game.catalogue, ammo_type, 5)
    game.step()
    assert ada.phase is phase
