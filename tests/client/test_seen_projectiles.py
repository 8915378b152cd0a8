"""Projectiles as the archer, the target and onlookers see them on a 150 ms link."""

import math
from collections import defaultdict
from itertools import pairwise

import pytest

from game.client import Controls
from game.client.cues import Action, Ending, Landed
from game.net.events import Hit
from game.sim.boxes import HURTBOX_RADIUS
from tests.support.field import LANE, field
from tests.support.stage import CLEAN_150, LOSSY_150, Stage, actions_seen, cues_of, figure_of
from tools.testbed import PERFECT, Client, Conditions, with_weapon

FULL_RANGE = {"spread": 0, "min_range": 600, "max_range": 600, "speed": 720}
STEP = 720 / 60


def watch(stage: Stage, viewer: Client, seconds: float) -> dict[int, list[float]]:
    """The x at which each shot is drawn, frame by frame."""
    seen = defaultdict(list)
    for _ in stage.ticks(seconds):
        for missile in viewer.scene.missiles:
            seen[missile.launch.shot].append(missile.path[0][0])
    return seen


@pytest.mark.parametrize(("link", "seed"), [(CLEAN_150, 0), (LOSSY_150, 1), (LOSSY_150, 2)])
@pytest.mark.parametrize("weapon", ["longbow", "staff"])
def test_your_own_projectiles_merge_with_the_servers_with_no_jump_or_double(
    weapon: str, link: Conditions, seed: int
) -> None:
    stage = Stage(with_weapon(weapon, **FULL_RANGE, capacity=0, fire_time=0.7), seed=seed)
    ada = stage.enter(link, weapon)
    stage.set_ammo(ada, 0, 5)
    ada.controls = Controls(fire=True)
    seen = watch(stage, ada, 5)
    assert list(seen) == [1, 2, 3, 4, 5]
    for xs in seen.values():
        assert xs[0] < 300 + STEP and xs[-1] > 900 - 2 * STEP
        assert all(0 <= later - earlier < 1.1 * STEP for earlier, later in pairwise(xs))
    assert [landed.ending for landed in cues_of(ada, Landed)] == [Ending.GROUND] * 5
    for action in (Action.WIND_UP, Action.ATTACK):
        assert len(actions_seen(ada, ada, action)) == 5


def test_the_arrow_leaves_on_the_full_draw_frame_for_the_archer_and_for_onlookers() -> None:
    stage = Stage()
    ada, bob = stage.enter(CLEAN_150, "longbow"), stage.enter(CLEAN_150, y=LANE + 100)
    stage.tap(ada, fire=True)
    for viewer in (ada, bob):
        stage.run_until(lambda viewer=viewer: viewer.scene.missiles)
        archer = ada.me if viewer is ada else figure_of(bob, ada)
        assert archer.held.fire_clip.frame_at(archer.phase_ticks) == archer.held.row.attack_frame
        assert viewer.scene.missiles[0].path[0][0] == pytest.approx(archer.x, abs=32)


def test_an_arrow_that_the_server_never_launched_is_taken_back() -> None:
    stage = Stage(with_weapon("longbow", **{**FULL_RANGE, "speed": 100}))
    ada = stage.enter(LOSSY_150, "longbow")
    stage.tap(ada, fire=True)
    stage.run_until(lambda: ada.scene.missiles)
    stage.fighter(ada).arsenal.weapons[2] = None
    stage.run(1)
    assert (ada.scene.missiles, cues_of(ada, Landed)) == ([], [])


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("link", [LOSSY_150, Conditions(150, loss=0.3)], ids=["5%", "30%"])
def test_anothers_projectiles_survive_packet_loss(link: Conditions, seed: int) -> None:
    stage = Stage(with_weapon("longbow", **FULL_RANGE, fire_time=0.7), seed=seed)
    ada, bob = stage.enter(PERFECT, "longbow"), stage.enter(link, x=600, y=LANE + 100)
    stage.set_ammo(ada, 0, 8)
    ada.controls = Controls(fire=True)
    seen = watch(stage, bob, 7)
    assert list(seen) == list(range(1, 9))
    assert all(xs == sorted(xs) for xs in seen.values())
    assert [landed.x for landed in cues_of(bob, Landed)] == [900] * 8


def test_a_projectile_appears_in_mid_flight_for_someone_who_only_then_has_it_in_view() -> None:
    stage = Stage(with_weapon("longbow", **{**FULL_RANGE, "speed": 200}))
    ada, bob = stage.enter(PERFECT, "longbow"), stage.enter(LOSSY_150, x=2200, team=2)
    stage.tap(ada, fire=True)
    stage.run_until(lambda: stage.battle.volleys.pool)
    assert watch(stage, bob, 1) == {}
    stage.put(bob, 700, LANE + 100)
    (xs,) = watch(stage, bob, 3).values()
    assert 500 < xs[0] < 620
    assert xs[-1] == pytest.approx(900, abs=10)


@pytest.mark.parametrize("distance", [400, 550])
@pytest.mark.parametrize("link", [CLEAN_150, LOSSY_150], ids=["clean", "lossy"])
def test_what_you_see_hit_you_is_what_hits_you(link: Conditions, distance: float) -> None:
    """The target runs to and fro across a stream of arrows, and notes how near each one came."""
    bow = with_weapon("longbow", **FULL_RANGE, ammo_type="", fire_time=0.1, animation_speed=3)
    stage = Stage(with_weapon("longbow", bow, pierce_count=2, arc_height=40))
    ada, bob = stage.enter(PERFECT, "longbow"), stage.enter(link, x=300 + distance, team=2)
    ada.controls = Controls(fire=True)
    nearest: dict[int, float] = defaultdict(lambda: math.inf)
    hits = set()
    pool = stage.battle.volleys.pool
    for tick in stage.ticks(10):
        bob.controls = Controls(move=(0, 1 if (tick + 14) // 29 % 2 else -1))
        hits |= {launch.shot for slot, launch in pool.launches.items() if pool.hits[slot]}
        for missile in bob.scene.missiles:
            gap = math.dist(missile.path[0][:2], (bob.me.x, bob.me.y))
            nearest[missile.launch.shot] = min(nearest[missile.launch.shot], gap)
    landed = sorted(nearest)[:-6]
    seen_to_hit = {shot for shot in landed if nearest[shot] < HURTBOX_RADIUS - 3}
    seen_to_miss = {shot for shot in landed if nearest[shot] > HURTBOX_RADIUS + 3}
    assert len(seen_to_hit) > 5 and len(seen_to_miss) > 5
    assert seen_to_hit <= hits
    assert not seen_to_miss & hits


def test_a_spent_arrow_ends_in_its_last_victim_for_everyone() -> None:
    stage = Stage(with_weapon("longbow", **FULL_RANGE, pierce_count=1, arc_height=40))
    ada, bob = stage.enter(LOSSY_150, "longbow"), stage.enter(LOSSY_150, x=700, team=2)
    onlooker = stage.enter(LOSSY_150, x=500, y=LANE + 100)
    stage.tap(ada, fire=True)
    stage.run(2)
    for viewer in (ada, bob, onlooker):
        (landed,) = cues_of(viewer, Landed)
        assert (landed.ending, landed.x) == (Ending.FIGHTER, pytest.approx(700, abs=20))
    assert [len(cues_of(viewer, Hit)) for viewer in (ada, bob, onlooker)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("strips", "ending", "x"),
    [({}, Ending.GROUND, 900), ({12: "#"}, Ending.WALL, 576), ({18: "~"}, Ending.SKY, 900)],
)
def test_an_arrow_ends_in_what_it_meets(strips: dict[int, str], ending: Ending, x: float) -> None:
    stage = Stage(with_weapon("longbow", **FULL_RANGE, arc_height=40), field(strips))
    ada = stage.enter(CLEAN_150, "longbow")
    stage.tap(ada, fire=True)
    stage.run(2)
    assert [(each.ending, each.x) for each in cues_of(ada, Landed)] == [(ending, pytest.approx(x))]


def test_an_arrow_that_lands_before_the_server_confirms_it_is_not_launched_again() -> None:
    stage = Stage(with_weapon("longbow", **FULL_RANGE, arc_height=40), field({7: "#"}))
    ada = stage.enter(CLEAN_150, "longbow", x=316)
    stage.tap(ada, fire=True)
    stage.run(2)
    assert [landed.ending for landed in cues_of(ada, Landed)] == [Ending.WALL]
