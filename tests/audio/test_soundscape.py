import pytest
from msgspec.structs import replace

from game.app.app import App
from game.client import Controls
from game.net.messages import Mark, Marker
from tests.app.desk import click_at, heard, open_field, tap
from tools.testbed import BAD


def test_a_predicted_shot_and_its_reload_each_sound_once(app: App, monkeypatch) -> None:
    rig = open_field(app, link=BAD)
    sounds = heard(app, monkeypatch)
    click_at(640, 100)
    rig.run(0.5, draws=False)
    tap("R")
    rig.run(3, draws=False)
    rifle = [name for name in sounds if name.startswith("rifle")]
    assert rifle == ["rifle_fire", "rifle_reload", "rifle_loaded"]


def test_the_shooter_hears_each_hit_and_one_kill(app: App, monkeypatch) -> None:
    rig = open_field(app)
    rig.bed.join("Enemy")
    rig.run(2, draws=False)
    sounds = heard(app, monkeypatch)
    rig.puppet.controls = Controls(fire=True)
    rig.run(2, draws=False)
    assert (sounds.count("hit"), sounds.count("kill"), sounds.count("hurt")) == (10, 1, 0)


@pytest.mark.parametrize("is_raised", [True, False])
def test_a_revival_sounds_only_when_it_is_finished(app: App, monkeypatch, is_raised: bool) -> None:
    rig = open_field(app)
    scene, sounds = rig.screen.scene, heard(app, monkeypatch)
    reviving = Marker(Mark.REVIVING, 1, 7, *map(round, scene.eye))
    for markers in ((reviving,), () if is_raised else (replace(reviving, mark=Mark.FALLEN),)):
        scene.ledger.standing = replace(scene.ledger.standing, markers=markers)
        rig.run(0.1, draws=False)
    assert sounds.count("revive") == is_raised
