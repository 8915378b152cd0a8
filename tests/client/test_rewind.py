"""Bullets and blades hit others where the attacker saw them."""

import pytest

from game.client import Controls, Scene
from game.client.cues import Action
from game.content.arena import AnyPlatformSpec, RotatingSpec, WaypointSpec
from game.net.events import Hit
from tests.support.field import LANE, field, sky
from tests.support.stage import CLEAN_150, LOSSY_150, Stage, actions_seen, cues_of, figure_of
from tools.testbed import PERFECT, Client, Conditions, with_weapon

TRUE_RIFLE = with_weapon("rifle", spread=0, fire_time=0.1)
each_link = pytest.mark.parametrize("link", [CLEAN_150, LOSSY_150], ids=["clean", "lossy"])


def empty_magazine_at(stage: Stage, shooter: Client, target: Client, lead: float = 0) -> int:
    """Aims at where the target is drawn, or `lead` units below; returns how many of 30 hit."""

    def track(_: Scene) -> Controls:
        figure = figure_of(shooter, target)
        return Controls(aim=(figure.x, figure.y + lead), fire=True)

    shooter.pilot = track
    stage.run(3.6)
    assert len(actions_seen(shooter, shooter, Action.ATTACK)) == 30
    return len(cues_of(shooter, Hit))


@each_link
@pytest.mark.parametrize(("lead", "hits"), [(0, 30), (60, 0)], ids=["as seen", "where they are"])
def test_a_bullet_hits_a_runner_where_the_shooter_saw_them(
    link: Conditions, lead: float, hits: int
) -> None:
    stage = Stage(TRUE_RIFLE)
    ada, bob = stage.enter(link), stage.enter(PERFECT, x=750, y=LANE - 400, team=2)
    bob.controls = Controls(move=(0, 1))
    stage.run(0.6)
    assert stage.fighter(bob).body.y - figure_of(ada, bob).y > 20
    assert empty_magazine_at(stage, ada, bob, lead) == hits


@each_link
@pytest.mark.parametrize(
    "spec",
    [
        WaypointSpec(points=((650, LANE - 200), (650, LANE + 200)), width=300, speed=180, pause=0),
        RotatingSpec(x=650, y=LANE, width=300, degrees_per_second=120),
    ],
    ids=["ferry", "rotating"],
)
def test_a_bullet_hits_a_rider_where_the_shooter_saw_them(
    link: Conditions, spec: AnyPlatformSpec
) -> None:
    stage = Stage(TRUE_RIFLE, field(sky(9, 10), platforms=(spec,)))
    ada, bob = stage.enter(link), stage.enter(PERFECT, y=LANE + 100, team=2)
    stage.put_aboard(bob, 0, x=120)
    stage.run(1)
    assert empty_magazine_at(stage, ada, bob) == 30


@each_link
@pytest.mark.parametrize(("seen_x", "hits"), [(365, 1), (400, 0)])
def test_a_blade_hits_someone_fleeing_where_the_swordsman_saw_them(
    link: Conditions, seen_x: float, hits: int
) -> None:
    stage = Stage(with_weapon("sword", max_range=62, attack_frame=0))
    ada, bob = stage.enter(link, "sword"), stage.enter(PERFECT, x=200, team=2)
    bob.controls = Controls(move=(1, 0))
    stage.run_until(lambda: figure_of(ada, bob).x >= seen_x)
    assert stage.fighter(bob).body.x > 300 + 62 + 18
    stage.tap(ada, fire=True)
    stage.run(1)
    assert len(actions_seen(ada, ada, Action.ATTACK)) == 1
    assert len(cues_of(ada, Hit)) == hits


@each_link
def test_a_blade_hits_a_fellow_rider(link: Conditions) -> None:
    ferry = WaypointSpec(points=((600, LANE), (1900, LANE)), width=200, speed=500, pause=0)
    stage = Stage(with_weapon("sword", max_range=62, spread=60), field(platforms=(ferry,)))
    ada, bob = stage.enter(link, "sword"), stage.enter(PERFECT, team=2)
    stage.put_aboard(ada, 0, x=-30)
    stage.put_aboard(bob, 0, x=30)
    stage.run(1)
    ada.controls = Controls(fire=True)
    stage.run(5)
    ada.controls = Controls()
    stage.run(1)
    assert len(cues_of(ada, Hit)) == len(actions_seen(ada, ada, Action.ATTACK)) > 3


@pytest.mark.parametrize("ducking", [True, False], ids=["ducking", "rising"])
def test_stance_is_rewound_too(ducking: bool) -> None:
    stage = Stage(TRUE_RIFLE, field({10: "o"}))
    ada, bob = stage.enter(CLEAN_150), stage.enter(PERFECT, x=550, team=2)
    bob.controls = Controls(crouch=not ducking)
    stage.run(1)
    bob.controls = Controls(crouch=ducking)
    stage.run_until(lambda: stage.fighter(bob).body.ducked is ducking)
    stage.tap(ada, fire=True)
    stage.run(1)
    assert bool(cues_of(ada, Hit)) is ducking
