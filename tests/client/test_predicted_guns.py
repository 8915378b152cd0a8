"""Firing and reloading through real sessions, at 150 ms round trip with 5% loss."""

from itertools import groupby

import pytest

from game.client import Controls
from game.client.cues import Action, PickedUp, Tracers
from game.content.arena import PickupSpot
from game.net.events import Hit
from game.sim.arsenal import Phase
from tests.support.field import LANE, field
from tests.support.stage import LOSSY_150, Stage, actions_seen, cues_of, figure_of
from tools.testbed import AWFUL, PERFECT, Client, Conditions, with_weapon

each_seed = pytest.mark.parametrize("seed", range(3))


def shown_counts(stage: Stage, client: Client, seconds: float) -> list[tuple[int, int]]:
    """Each different ammo and reserve that the HUD is given, in order."""
    counts = [(client.me.ammo, client.me.reserve) for _ in stage.ticks(seconds)]
    return [count for count, _ in groupby(counts)]


def test_the_client_fires_on_its_next_tick_without_waiting() -> None:
    stage = Stage()
    ada = stage.enter(LOSSY_150, "pistol")
    stage.tap(ada, fire=True)
    stage.step()
    assert len(actions_seen(ada, ada, Action.ATTACK)) == 1
    assert (ada.me.ammo, stage.true_ammo(ada)) == (9, 10)


def test_with_10_on_the_server_and_three_shots_in_flight_7_are_shown() -> None:
    stage = Stage(with_weapon("pistol", fire_time=0.02, automatic=True))
    ada = stage.enter(LOSSY_150, "pistol")
    ada.controls = Controls(fire=True)
    stage.run_until(lambda: len(actions_seen(ada, ada, Action.ATTACK)) == 3)
    ada.controls = Controls()
    assert (stage.true_ammo(ada), ada.me.ammo) == (10, 7)
    assert shown_counts(stage, ada, 1) == [(7, 30)]
    assert stage.true_ammo(ada) == 7


@each_seed
@pytest.mark.parametrize("link", [PERFECT, LOSSY_150], ids=["host", "guest"])
def test_each_shot_costs_one_round_and_flashes_once(link: Conditions, seed: int) -> None:
    stage = Stage(with_weapon("rifle", fire_time=0.1), seed=seed)
    ada, bob = stage.enter(link), stage.enter(LOSSY_150, x=400, team=2)
    stage.set_ammo(ada, 30, 0)
    stage.run(0.5)
    ada.controls = Controls(fire=True)
    counts = shown_counts(stage, ada, 4)
    assert counts[-30:] == [(ammo, 0) for ammo in range(29, -1, -1)]
    assert set(counts[:-30]) <= {(30, 0)}
    assert stage.true_ammo(ada) == 0
    flashes = [figure.state.shots for figure in actions_seen(ada, ada, Action.ATTACK)]
    assert flashes == list(range(1, 31))
    assert [figure.state.shots for figure in actions_seen(bob, ada, Action.ATTACK)] == flashes
    assert len(cues_of(ada, Tracers)) == len(cues_of(ada, Hit)) == len(cues_of(bob, Hit)) == 30


@each_seed
def test_a_shot_that_a_correction_moves_still_flashes_once(seed: int) -> None:
    """A stall makes the server miss commands, so it fires later than was predicted."""
    stage = Stage(with_weapon("rifle", fire_time=0.1), seed=seed)
    ada = stage.enter(LOSSY_150)
    ada.controls = Controls(fire=True)
    for _ in range(3):
        stage.run(0.6)
        ada.frozen = True
        stage.run(0.15)
        ada.frozen = False
    stage.run(0.6)
    ada.controls = Controls()
    stage.run(1)
    flashes = [figure.state.shots for figure in actions_seen(ada, ada, Action.ATTACK)]
    assert len(flashes) == len(set(flashes)) > 15
    assert ada.me.ammo == stage.true_ammo(ada)


def test_the_server_refuses_a_shot_on_an_empty_magazine_whatever_the_client_believed() -> None:
    stage = Stage()
    ada, bob = stage.enter(LOSSY_150, "pistol"), stage.enter(PERFECT, x=400, team=2)
    stage.set_ammo(ada, 0, 0)
    stage.tap(ada, fire=True)
    stage.run(1)
    assert len(actions_seen(ada, ada, Action.ATTACK)) == 1
    assert (ada.me.ammo, bob.me.health, actions_seen(bob, ada, Action.ATTACK)) == (0, 100, [])


@each_seed
@pytest.mark.parametrize("link", [LOSSY_150, AWFUL], ids=["bad", "awful"])
def test_fire_then_switch_under_jitter_leaves_no_shot_that_never_happened(
    link: Conditions, seed: int
) -> None:
    stage = Stage(seed=seed)
    ada, _ = stage.enter(link), stage.enter(PERFECT, x=400, team=2)
    for turn in range(12):
        stage.tap(ada, fire=True)
        stage.run((1 + turn % 3) / 60)
        stage.tap(ada, slot=2 - turn % 2)
        stage.run(0.5)
    stage.run(1)
    weapons = ada.scene.world.catalogue.weapons
    flashed = [figure.weapon for figure in actions_seen(ada, ada, Action.ATTACK)]
    landed = [weapons[hit.weapon].row.name for hit in cues_of(ada, Hit)]
    assert flashed == landed == ["rifle", "pistol"] * 6
    assert stage.fighter(ada).arsenal.magazines[:2] == [24, 4]


@each_seed
@pytest.mark.parametrize(("before", "after"), [((4, 10), (10, 4)), ((2, 3), (5, 0))])
def test_a_reload_shows_at_once_and_moves_ammo_once_ahead_of_the_server(
    before: tuple[int, int], after: tuple[int, int], seed: int
) -> None:
    stage = Stage(seed=seed)
    ada, bob = stage.enter(LOSSY_150, "pistol"), stage.enter(LOSSY_150, x=400)
    stage.set_ammo(ada, *before)
    stage.run(0.5)
    stage.tap(ada, reload=True)
    stage.step()
    assert (ada.me.state.phase, ada.me.ammo, ada.me.reserve) == (Phase.RELOADING, *before)
    stage.run_until(lambda: ada.me.ammo != before[0])
    assert stage.true_ammo(ada) == before[0]
    assert figure_of(bob, ada).state.phase is Phase.RELOADING
    assert shown_counts(stage, ada, 1.5) == [after]
    for viewer in (ada, bob):
        for action in (Action.RELOAD, Action.LOADED):
            assert len(actions_seen(viewer, ada, action)) == 1


def test_the_servers_count_wins_over_a_predicted_reload() -> None:
    stage = Stage()
    ada = stage.enter(LOSSY_150, "pistol")
    stage.set_ammo(ada, 0, 10)
    stage.run_until(lambda: ada.me.ammo == 0)
    stage.run_until(lambda: ada.me.ammo == 10)
    stage.set_ammo(ada, 0, 3)
    assert shown_counts(stage, ada, 1) == [(10, 0), (3, 0)]


def test_the_hud_is_given_the_figures_of_the_weapon_in_hand() -> None:
    stage = Stage()
    ada = stage.enter(LOSSY_150)
    shown = []
    for slot in (1, 2, 3, 4):
        stage.tap(ada, slot=slot)
        stage.step()
        shown.append((ada.me.weapon, ada.me.ammo, ada.me.reserve))
    assert shown == [("rifle", 30, 60), ("pistol", 10, 30), ("longbow", 0, 12), ("sword", 0, 0)]


def test_the_predicted_tracer_is_the_true_one() -> None:
    stage = Stage(with_weapon("rifle", spread=10, fire_time=0.1))
    ada, _ = stage.enter(LOSSY_150), stage.enter(PERFECT, x=500, team=2)
    ada.controls = Controls(fire=True)
    true_hits = [stage.fighter(ada).arsenal.shots for _ in stage.ticks(3.5) if stage.battle.hits]
    drawn = [cue.figure.state.shots for cue in cues_of(ada, Tracers) if cue.bullets[0].victims]
    assert drawn == true_hits
    assert 5 < len(drawn) < 25


def test_a_pickup_sounds_once_vanishes_and_returns() -> None:
    spot = PickupSpot(600, LANE, "pistol_ammo")
    stage = Stage(arena=field(pickups=(spot,)))
    ada = stage.enter(LOSSY_150, "pistol")
    assert ada.scene.pickups == [spot]
    stage.put(ada, 600)
    stage.step()
    stage.put(ada, 300)
    stage.run(ada.scene.world.catalogue.pickups[spot.item].respawn_interval - 0.5)
    assert (ada.me.reserve, ada.scene.pickups, len(cues_of(ada, PickedUp))) == (40, [], 1)
    stage.run(0.5)
    assert ada.scene.pickups == [spot]


def test_death_resets_the_reserves() -> None:
    stage = Stage(arena=field({0: "~"}))
    ada = stage.enter(LOSSY_150)
    stage.set_ammo(ada, 3, 170)
    stage.put(ada, 10)
    stage.run_until(lambda: ada.scene.me is None)
    stage.run_until(lambda: ada.scene.me)
    assert (ada.me.weapon, ada.me.ammo, ada.me.reserve) == ("rifle", 30, 60)
