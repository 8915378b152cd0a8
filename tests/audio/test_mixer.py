import os
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.app.app import App
from game.audio.mixer import VOICES
from game.client import Controls
from game.content.library import Library
from game.content.measures import TICK_SECONDS
from server.bots.style import Style
from server.host.settings import Settings
from tests.app.desk import click_at, open_app, open_field
from tests.support.mods import Mod
from tools.media.rig import Rig
from tools.testbed import Bed, stock_content

SAMPLES_PER_TICK = 735


class Tape:
    """Stands in for SDL's channels, and sums them on the virtual clock, without clamping."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self.channels = [Channel() for _ in range(VOICES)]
        monkeypatch.setattr(pygame.mixer, "Channel", self.channels.__getitem__)

    def peaks_in_a_tick(self) -> np.ndarray:
        """Left and right, where 1 is the most that a sound card can play."""
        return np.abs(sum(channel.take() for channel in self.channels)).max(axis=0)


class Channel:
    def __init__(self) -> None:
        self.samples = np.zeros((0, 2))
        self.volumes = 1.0, 1.0

    def play(self, sound: pygame.mixer.Sound, **_: int) -> None:
        self.samples = pygame.sndarray.samples(sound)

    def set_volume(self, left: float, right: float) -> None:
        self.volumes = left, right

    def fadeout(self, milliseconds: int) -> None:
        self.samples = self.samples[: milliseconds * 44]

    def get_busy(self) -> bool:
        return len(self.samples) > 0

    def take(self) -> np.ndarray:
        block = np.zeros((SAMPLES_PER_TICK, 2))
        now, self.samples = np.split(self.samples, [SAMPLES_PER_TICK])
        block[: len(now)] = now * self.volumes / 32768
        return block


@pytest.fixture
def tape(app: App, monkeypatch: pytest.MonkeyPatch) -> Tape:
    app.mixer.effects_volume = app.preferences.master_volume = 1
    return Tape(monkeypatch)


def test_nothing_clips_with_64_fighters_at_full_volume(app: App, tape: Tape) -> None:
    rig = Rig(app, Bed(stock_content("crucible"), Settings(bots=64, modes=("ffa",))))
    rig.style, peaks, voices = Style.GUNNER, [], []
    for _ in range(240):
        rig.run(draws=False)
        voices.append(sum(channel.get_busy() for channel in tape.channels))
        peaks.append(tape.peaks_in_a_tick().max())
    assert max(voices) > VOICES / 2
    assert 0.2 < max(peaks) < 1


def test_the_same_shot_on_every_voice_at_once_does_not_clip(app: App, tape: Tape) -> None:
    for _ in range(2 * VOICES):
        app.mixer.play("kill")
    peaks = []
    for _ in range(60):
        peaks.append(tape.peaks_in_a_tick().max())
        app.mixer.update(TICK_SECONDS)
    assert 0.8 < max(peaks) < 1


def test_distant_sounds_never_take_the_last_voices(app: App, tape: Tape) -> None:
    for _ in range(2 * VOICES):
        app.mixer.play("rifle_fire", gain=0.3)
    app.mixer.play("hurt", owner="me")
    assert app.mixer.is_playing("me")


def test_a_shot_on_the_right_is_louder_on_the_right(app: App, tape: Tape) -> None:
    rig = open_field(app)
    enemy = rig.bed.join("Enemy")
    rig.run(4, draws=False)
    for channel in tape.channels:
        channel.fadeout(0)
    enemy.controls = Controls(fire=True, aim=(900, 0))
    loudness = np.zeros(2)
    for _ in range(30):
        rig.run(draws=False)
        loudness += tape.peaks_in_a_tick()
    assert loudness[1] > 1.2 * loudness[0] > 0


def test_with_no_sound_card_the_game_goes_on_with_one_line_in_the_log(
    tmp_path: Path, monkeypatch, caplog, capfd
) -> None:
    def fail_like_alsa(*_: object, **__: object) -> None:
        os.write(2, b"ALSA lib confmisc.c:855:(parse_card) cannot find card '0'\n")
        raise pygame.error("No such device")

    monkeypatch.setattr(pygame.mixer, "init", fail_like_alsa)
    with open_app(tmp_path) as app:
        rig = open_field(app)
        click_at(900, 360)
        rig.run(0.5, draws=False)
        assert rig.screen.scene.me.ammo == 29
    assert caplog.messages == ["Playing without sound: No such device"]
    assert capfd.readouterr().err == ""


def test_a_mods_broken_sound_is_reported_once(app: App, tmp_path: Path, caplog) -> None:
    Mod(tmp_path / "mod").write("sounds/kill.1.wav", "not a sound")
    app.use_library(Library(tmp_path / "mod"))
    for _ in range(3):
        app.mixer.play("kill")
    [warning] = caplog.messages
    assert "kill.1.wav" in warning
