import json
import os
import shutil
from pathlib import Path

import msgspec
import pytest

from game.app.app import App
from game.app.preferences import Preferences, load_preferences, save_preferences
from game.app.screens.settings import Rebinding, Settings
from tests.app.desk import choose, labels, open_app, open_field, pad, step, tap
from tools.media.rig import Rig

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "settings-1.json"


def saved(home: Path) -> Preferences:
    return load_preferences(home / "settings.json")[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_of_format_1_opens_with_every_value(home: Path, encoding: str) -> None:
    text = FORMAT_1.read_text(encoding="utf-8")
    (home / "settings.json").write_text(text, encoding=encoding, newline="\r\n")
    assert json.loads(text).items() <= msgspec.to_builtins(saved(home)).items()


def test_saved_settings_are_in_force_from_the_start(home: Path) -> None:
    shutil.copy(FORMAT_1, home / "settings.json")
    with open_app(home) as app:
        assert (app.say("settings"), app.label_of("reload")) == ("설정", "E")
        assert app.mixer.effects_volume == pytest.approx(0.4)


def test_a_change_is_applied_and_saved_at_once(rig: Rig, home: Path) -> None:
    app = rig.app
    app.push(Settings(app))
    choose(app, "Screen shake")
    tap("LEFT")
    choose(app, "Volume")
    tap("LEFT")
    choose(app, "Language")
    assert "언어" in labels(app)
    assert app.mixer.effects_volume == 0.6
    assert rig.screen.theatre.battlefield.camera.shake_strength == 0.9
    assert saved(home) == app.preferences


def test_a_failed_save_leaves_the_old_file_whole(home: Path, monkeypatch, caplog) -> None:
    def fail(descriptor: int) -> None:
        raise OSError(28, "No space left on device")

    save_preferences(Preferences(name="Old"), home / "settings.json")
    monkeypatch.setattr(os, "fsync", fail)
    save_preferences(Preferences(name="New"), home / "settings.json")
    assert saved(home).name == "Old"
    assert [path.name for path in home.iterdir()] == ["settings.json"]
    assert "was not saved: No space left" in caplog.text


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b'{"name": "A',
        b"\xff\x00\xfe",
        b'{"format": 2}',
        b'{"shake": 7}',
        b'{"nmae": "A"}',
        b"[" * 9999,
    ],
    ids=["empty", "cut", "binary", "newer", "range", "misspelt", "deep"],
)
def test_a_damaged_file_is_kept_aside_and_reported(home: Path, damage: bytes) -> None:
    (home / "settings.damaged-1.json").write_text("an earlier one")
    (home / "settings.json").write_bytes(damage)
    with open_app(home) as app:
        assert app.preferences == Preferences()
        assert "settings.damaged-2.json" in app.toast.text
        app.save_preferences()
    assert (home / "settings.damaged-2.json").read_bytes() == damage


def test_an_edited_name_is_made_plain(home: Path) -> None:
    (home / "settings.json").write_text(json.dumps({"name": "Ada\0"}))
    assert saved(home).name == "Ada"


def test_a_binding_for_an_unknown_action_does_nothing(app: App) -> None:
    app.preferences.keys["slot_9"] = "key:K"
    rig = open_field(app)
    tap("K")
    rig.run(0.5, draws=False)
    assert rig.screen.scene.me.weapon == "rifle"


def test_taking_another_actions_key_swaps_the_two(app: App, home: Path) -> None:
    app.show(Rebinding(app, on_gamepad=False))
    choose(app, "Reload")
    tap("SPACE")
    step(app)
    assert saved(home).keys == {"reload": "key:SPACE", "jump": "key:R"}
    choose(app, "Reset to the defaults")
    assert saved(home).keys == {}


def test_a_gamepad_action_takes_only_a_gamepad_button(app: App, home: Path) -> None:
    app.show(Rebinding(app, on_gamepad=True))
    choose(app, "Jump")
    tap("J")
    pad("B")
    step(app)
    assert (saved(home).gamepad, saved(home).keys) == ({"jump": "pad:B"}, {})


def test_escape_cancels_rebinding_and_cannot_be_bound(app: App) -> None:
    app.show(Rebinding(app, on_gamepad=False))
    choose(app, "Fire")
    tap("ESCAPE", "J")
    step(app)
    assert app.screens
    assert app.preferences.keys == {}
