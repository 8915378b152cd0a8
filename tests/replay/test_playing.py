"""A server's recording of a whole match of bots, held against what really happened."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pytest

from game.client import Scene
from game.client.replay_player import ReplayPlayer
from game.content.measures import TICK_RATE
from game.net.messages import NOBODY, Kill, Stage, Standing
from game.replay import describe
from game.sim.platforms import Pose
from server.host.room import Room
from server.match.chronicle import Moment
from tests.replay.recorded import play, recording_bed, recordings_in, shut_down

Points = dict[object, tuple[float, float]]


@dataclass
class Truth:
    """A Witness that keeps everything."""

    path: Path = Path()
    fighters: dict[int, Points] = field(default_factory=dict)  # By tick, as are the next two.
    projectiles: dict[int, Points] = field(default_factory=dict)
    platforms: dict[int, list[Pose]] = field(default_factory=dict)
    kills: list[Kill] = field(default_factory=list)
    kill_marks: list[tuple[float, int]] = field(default_factory=list)
    standing: Standing | None = None

    def observe(self, room: Room, moment: Moment) -> None:
        tick, battle = moment.tick, room.match.battle
        self.fighters[tick] = {f.id: (f.body.x, f.body.y) for f in battle.fighters.values()}
        self.platforms[tick] = [each.pose(tick) for each in battle.world.ground.platforms]
        pool = battle.volleys.pool
        slots = pool.live()
        ages = (tick - pool.slots["launch_tick"][slots]).astype(float)
        points, _ = pool.locate(slots, pool.progress(slots, ages))
        self.projectiles[tick] = {pool.launches[s]: p for s, p in zip(slots, points, strict=True)}
        for kill in (news for news in moment.news if isinstance(news, Kill)):
            killer = room.players.get(kill.killer)
            seconds = (tick - min(self.fighters)) / TICK_RATE
            self.kills.append(kill)
            self.kill_marks.append((seconds, killer.team if killer else 0))
        self.standing = room.match.standing()

    def close(self) -> None:
        """It has no file."""


@pytest.fixture(scope="module")
def truth(tmp_path_factory: pytest.TempPathFactory) -> Truth:
    folder, truth = tmp_path_factory.mktemp("recordings"), Truth()
    bed = recording_bed(folder, bots=16, score_limit=8)
    bed.server.witnesses.append(truth)
    bed.run_until(lambda: bed.room.match.stage is Stage.RESULTS, seconds=120)
    bed.run(1)
    shut_down(bed)
    (truth.path,) = recordings_in(folder)
    return truth


@pytest.fixture
def player(truth: Truth) -> Iterator[ReplayPlayer]:
    with ReplayPlayer(truth.path) as player:
        yield player


def picture(scene: Scene) -> object:
    """All that a Scene shows, but for its cues."""
    return (
        {figure.id: (figure.name, figure.x, figure.y, figure.state) for figure in scene.others},
        {missile.launch: missile.path for missile in scene.missiles},
        [platform.pose(scene.tick) for platform in scene.world.ground.platforms],
        scene.pickups,
        scene.radar,
        dict(scene.ledger.players),
        dict(scene.ledger.last_deaths),
        scene.ledger.standing,
    )


def test_every_fighter_plays_back_where_it_was(truth: Truth, player: ReplayPlayer) -> None:
    for scene in play(player):
        true_places = truth.fighters[round(scene.tick)]
        assert {figure.id for figure in scene.others} == set(true_places)
        assert all(math.dist((f.x, f.y), true_places[f.id]) < 0.6 for f in scene.others)


def test_platforms_and_projectiles_play_back_where_they_were(
    truth: Truth, player: ReplayPlayer
) -> None:
    missiles_checked = 0
    for scene in play(player):
        tick = round(scene.tick)
        poses = [platform.pose(tick) for platform in scene.world.ground.platforms]
        for pose, true_pose in zip(poses, truth.platforms[tick], strict=True):
            assert math.dist(pose.to_world(100.0, 0.0), true_pose.to_world(100.0, 0.0)) < 0.1
        missiles = {missile.launch: missile.path[0][:2] for missile in scene.missiles}
        for launch, point in truth.projectiles[tick].items():
            assert np.allclose(missiles[launch], point)
            missiles_checked += 1
    assert missiles_checked


def test_it_plays_back_the_same_kills_and_final_score(truth: Truth, player: ReplayPlayer) -> None:
    player.speed = 8
    scenes = list(play(player))
    assert [cue for scene in scenes for cue in scene.cues if isinstance(cue, Kill)] == truth.kills
    assert scenes[-1].ledger.standing == truth.standing
    assert player.kills == truth.kill_marks


def test_sixteen_fighters_take_under_a_megabyte_a_minute(truth: Truth) -> None:
    assert truth.path.stat().st_size / describe(truth.path).duration * 60 < 1_000_000


def test_seeking_shows_what_playing_to_there_shows_but_in_silence(
    truth: Truth, player: ReplayPlayer
) -> None:
    # Eighths of a second are exact in binary, fall between Frames, and meet each block's start.
    played = [(player.position, picture(scene)) for scene in play(player, 1 / 8)]
    for position, expected in reversed([*played[::5], *played[31::32], *played[30::32]]):
        player.seek(position)
        scene = player.update(0)
        assert picture(scene) == expected
        assert scene.cues == []


def test_all_scenes_of_a_recording_share_one_world(player: ReplayPlayer) -> None:
    world = player.update(0).world
    player.seek(9)
    assert player.update(0).world is world


def test_speed_scales_time_within_its_limits(player: ReplayPlayer) -> None:
    player.speed = 100
    player.update(0.125)
    player.speed = 0
    player.update(1)
    assert player.position == 1.25


def test_a_step_pauses_and_moves_one_frame_either_way(player: ReplayPlayer) -> None:
    player.seek(4)
    here = picture(player.update(0))
    player.step(-1)
    assert picture(player.update(1)) != here
    assert player.position == pytest.approx(4 - 1 / 30)
    player.step(1)
    assert picture(player.update(1)) == here


def test_playback_stops_at_both_ends(player: ReplayPlayer) -> None:
    player.seek(-5)
    assert player.position == 0
    assert player.update(1e9).ledger.standing.stage is Stage.RESULTS
    assert player.position == player.duration


def test_the_eye_follows_or_roams_across_seeks(player: ReplayPlayer) -> None:
    player.follow(5)
    player.seek(2)
    scene = player.update(0)
    assert [scene.eye] == [(figure.x, figure.y) for figure in scene.others if figure.id == 5]
    player.roam(10, 20)
    player.seek(1)
    assert (player.update(0.1).eye, player.following) == ((10, 20), NOBODY)
