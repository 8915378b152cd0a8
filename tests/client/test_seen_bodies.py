"""Bodies and riders: predicted exactly, and seen alike by everyone."""

import math
from itertools import groupby

import pytest

from game.client import Controls, Scene
from game.client.figures import Figure
from game.content.arena import (
    AnyPlatformSpec,
    RotatingSpec,
    SpawnerSpec,
    WanderingSpec,
    WaypointSpec,
)
from game.sim import angles
from game.sim.body import NO_PLATFORM, legs_clip
from tests.support.field import LANE, field, sky
from tests.support.stage import CLEAN_150, LOSSY_150, Stage, corrections, figure_of
from tools.testbed import PERFECT, Conditions

SIZE = {"width": 200, "height": 200}
each_kind = pytest.mark.parametrize(
    "spec",
    [
        RotatingSpec(x=750, y=LANE, degrees_per_second=90, **SIZE),
        WanderingSpec(x=750, y=LANE, max_range=120, leg_time=1.5, **SIZE),
        WaypointSpec(points=((650, LANE), (850, LANE - 100), (800, LANE + 100)), pause=0.3, **SIZE),
        # These two overlap, and one of them is always there.
        SpawnerSpec(points=((740, LANE), (760, LANE)), spawn_delay=1, lifetime=2.5, **SIZE),
    ],
    ids=["rotating", "wandering", "waypoint", "spawner"],
)


def spot_on_platform(figure: Figure, scene: Scene) -> tuple[float, float]:
    return scene.world.ground.to_local(0, figure.x, figure.y, scene.tick)


@pytest.mark.parametrize("link", [PERFECT, LOSSY_150], ids=["host", "guest"])
def test_everyone_sees_the_same_turns_crouch_and_jump(link: Conditions) -> None:
    stage = Stage()
    ada, bob = stage.enter(link), stage.enter(LOSSY_150, x=500, team=2)
    down_left, right = (200, LANE + 100), (400, LANE)
    clips: dict[str, list[str]] = {"own": [], "server": [], "onlooker": []}
    for controls in (
        Controls(aim=down_left),
        Controls(crouch=True),
        Controls(aim=right, crouch=True),
        Controls(),
        Controls(jump=True),
        Controls(aim=down_left),
    ):
        ada.controls = controls
        for _ in stage.ticks(1):
            states = ada.me.state, stage.fighter(ada).body, figure_of(bob, ada).state
            for seen, state in zip(clips.values(), states, strict=True):
                seen.append(legs_clip(state.gait, state.crouched))
        legs = stage.fighter(ada).body.legs
        assert ada.me.legs == figure_of(bob, ada).legs
        assert abs(angles.to_degrees(angles.offset(legs, ada.me.legs))) < 1.5
    expected = "turn_right idle crouch crouch_turn_left crouch idle jump idle turn_right"
    for viewer, seen in clips.items():
        assert expected in " ".join(clip for clip, _ in groupby(seen)), viewer


def test_running_jumping_and_sliding_along_walls_are_predicted_exactly() -> None:
    stage = Stage(arena=field({5: "#", 8: "o"}))
    ada = stage.enter(CLEAN_150, x=330)
    before = corrections(ada)
    for tick in stage.ticks(8):
        move = math.cos(tick / 17), math.sin(tick / 11)
        ada.controls = Controls(move=move, jump=tick % 70 == 0, crouch=tick % 200 > 150)
    assert corrections(ada) == before
    stage.put(ada, 340)
    stage.run(0.5)
    assert corrections(ada) > before, "a real surprise is counted"


@each_kind
def test_riding_for_a_minute_on_a_clean_link_causes_no_correction(spec: AnyPlatformSpec) -> None:
    stage = Stage(arena=field(sky(9, 14), platforms=(spec,)))
    ada = stage.enter(CLEAN_150)
    stage.put_aboard(ada, 0, x=20, y=10)
    stage.run(1)
    before = corrections(ada)
    platform = ada.scene.world.ground.platforms[0]
    for tick in stage.ticks(60):
        centre = platform.pose(ada.scene.tick)
        to_x = centre.x + 40 * math.cos(tick / 20) - ada.me.x
        to_y = centre.y + 40 * math.sin(tick / 20) - ada.me.y
        move = (to_x / 20, to_y / 20) if tick % 600 > 300 else (0, 0)
        ada.controls = Controls(move=move, jump=tick % 250 == 0)
        assert ada.me.state.platform != NO_PLATFORM
    assert corrections(ada) == before


def test_stepping_and_jumping_on_and_off_a_platform_are_predicted_exactly() -> None:
    ferry = WaypointSpec(points=((500, LANE - 40), (500, LANE + 40)), height=600, pause=0)
    stage = Stage(arena=field(sky(10, 1), platforms=(ferry,)))
    ada = stage.enter(CLEAN_150, x=380)
    before, aboard = corrections(ada), []
    for tick in stage.ticks(8):
        ada.controls = Controls(move=(-1 if tick // 60 % 2 else 1, 0), jump=tick % 180 == 15)
        aboard.append(ada.me.state.platform != NO_PLATFORM)
    assert len(list(groupby(aboard))) > 12
    assert corrections(ada) == before


@each_kind
def test_a_rider_stands_still_on_the_platform_for_everyone_between_ticks_too(
    spec: AnyPlatformSpec,
) -> None:
    stage = Stage(arena=field(sky(9, 14), platforms=(spec,)), frames_per_tick=2)
    ada, bob = stage.enter(CLEAN_150), stage.enter(LOSSY_150, team=2)
    stage.put_aboard(ada, 0, x=60, y=30)
    stage.run(1.5)
    spot = spot_on_platform(ada.me, ada.scene)
    for _ in stage.ticks(4):
        assert spot_on_platform(ada.me, ada.scene) == pytest.approx(spot, abs=0.3)
        assert spot_on_platform(figure_of(bob, ada), bob.scene) == pytest.approx(spot, abs=0.6)


def test_a_late_joiner_has_the_platforms_where_the_server_does() -> None:
    stage = Stage(arena=field(platforms=(WanderingSpec(x=750, y=LANE),)))
    stage.enter(PERFECT)
    stage.run(10)
    scene = stage.enter(CLEAN_150).scene
    poses = [w.ground.platforms[0].pose(scene.tick) for w in (scene.world, stage.battle.world)]
    assert poses[0] == poses[1]
    assert 0 < scene.tick - stage.battle.tick < 15
