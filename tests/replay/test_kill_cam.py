"""The kill cam, through real sessions."""

import pytest
from msgspec.structs import replace

from game.client import Controls, Scene
from game.client.kill_cam import KillCam
from game.content.measures import TICK_SECONDS
from game.net.codec import encode
from game.net.errors import PeerError
from game.net.events import Died, Launched
from game.net.messages import Kill, KillClip
from server.host.kill_cam import cut_clip
from tests.support.field import LANE, field, sky
from tests.support.stage import Stage, cues_of
from tools.testbed import AWFUL, BAD, PERFECT, Client, Conditions


class Killing:
    """An archer kills a victim, beside a bystander who is shooting too."""

    def __init__(self, link: Conditions = PERFECT, weapon: str = "longbow") -> None:
        self.stage = stage = Stage()
        self.victim = stage.enter(link, x=600, team=2)
        self.killer = stage.enter(PERFECT, weapon, x=300)
        self.bystander = stage.enter(PERFECT, "longbow", x=450, y=LANE - 100)
        self.bystander.controls = Controls(aim=(450, 0), fire=True)
        stage.fighter(self.victim).health = 2
        self.killer.controls = Controls(aim=(600, LANE), fire=True)
        stage.run_until(lambda: stage.battle.deaths)
        if stage.room.tick % 2:
            stage.step()
        self.killer.controls = Controls()
        kill = Kill(self.killer.scene.viewer_id, self.victim.scene.viewer_id, 0, 1, None)
        self.clip = cut_clip(kill, stage.room.audience.chronicle)

    def watch(self) -> list[Scene]:
        """Every Scene of the kill cam. It fails if the respawn cuts it short."""
        session, scenes = self.victim.session, []
        self.stage.run_until(lambda: session.kill_cam, seconds=1)
        while scene := session.kill_cam.update(TICK_SECONDS):
            scenes.append(scene)
            self.stage.step()
        return scenes


@pytest.fixture(scope="module")
def killing() -> Killing:
    """For tests that do not step it."""
    return Killing()


def ids(*clients: Client) -> set[int]:
    return {client.scene.viewer_id for client in clients}


@pytest.mark.parametrize("link", [BAD, AWFUL])
def test_the_kill_cam_plays_to_the_death_within_the_wait_to_respawn(link: Conditions) -> None:
    killing = Killing(link)
    scenes = killing.watch()
    victim = killing.victim
    assert victim.scene.me is None
    assert len(scenes) > 120
    assert {victim.session.kill_cam.killer_id} == ids(killing.killer)
    assert all(scene.world is victim.scene.world for scene in scenes)
    assert scenes[0].eye == (300, LANE)
    deaths = [cue.fighter for scene in scenes for cue in scene.cues if isinstance(cue, Died)]
    assert deaths == [victim.scene.viewer_id]
    assert any(scene.missiles for scene in scenes)

    killing.stage.run_until(lambda: victim.scene.me)
    assert victim.session.kill_cam is None


def test_a_clip_tells_of_nobody_but_killer_and_victim(killing: Killing) -> None:
    cam, seen = KillCam(killing.clip, killing.victim.scene), set()
    while scene := cam.update(TICK_SECONDS):
        seen |= {figure.id for figure in scene.others}
    events = [event for frame in killing.clip.frames for event in frame.events]
    assert seen == ids(killing.killer, killing.victim)
    assert {e.launch.owner for e in events if isinstance(e, Launched)} == ids(killing.killer)


def test_a_clip_is_about_a_kilobyte(killing: Killing) -> None:
    assert len(encode(killing.clip)) < 1200


def test_a_malformed_clip_is_refused_on_arrival(killing: Killing) -> None:
    frames = [replace(killing.clip.frames[0], rows=b"?")]
    with pytest.raises(PeerError):
        KillCam(KillClip(1, 100, frames), killing.victim.scene)


def test_only_the_victim_gets_a_kill_cam_and_may_skip_it() -> None:
    killing = Killing(weapon="rifle")
    killing.stage.run(0.2)
    cams = [client.session.kill_cam is not None for client in killing.stage.clients]
    assert cams == [True, False, False]
    killing.victim.session.skip_kill_cam()
    killing.stage.run(0.2)
    assert killing.victim.session.kill_cam is None


def test_a_fall_has_no_kill_cam() -> None:
    stage = Stage(arena=field(sky(10, 4)))
    ada = stage.enter(PERFECT)
    stage.put(ada, 570)
    stage.run_until(lambda: cues_of(ada, Kill))
    stage.run(0.2)
    assert ada.scene.me is None
    assert ada.session.kill_cam is None
