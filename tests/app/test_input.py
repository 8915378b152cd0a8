"""Keys, the mouse, gamepads and input methods, in a match."""

import pygame
import pytest
from pygame._sdl2 import controller

from game.app.screens.pause import Pause
from game.content.measures import TILE
from tests.app.desk import click_at, compose, key, pad, post, tap, tilt, type_text
from tools.media.rig import Rig


def travel(rig: Rig) -> tuple[int, int]:
    """How far the server moves the fighter in half a second, once the input has reached it."""
    rig.run(0.4, draws=False)
    body = rig.bed.fighter(rig.client).body
    x, y = body.x, body.y
    rig.run(0.5, draws=False)
    return round(body.x - x), round(body.y - y)


def said(rig: Rig) -> list[str]:
    rig.run(0.3, draws=False)
    return [line.arguments[1] for line in rig.screen.scene.chat if line.key.startswith("said")]


def open_chat(rig: Rig) -> None:
    tap("RETURN")
    rig.run(draws=False)


def test_losing_focus_releases_every_key_and_button(rig: Rig) -> None:
    key("D", True)
    post(pygame.MOUSEBUTTONDOWN, button=1, pos=(900, 360))
    assert travel(rig) == (110, 0)
    post(pygame.WINDOWFOCUSLOST)
    assert travel(rig) == (0, 0)
    ammo = rig.screen.scene.me.ammo
    rig.run(0.5, draws=False)
    assert rig.screen.scene.me.ammo == ammo < 30


@pytest.mark.parametrize("opener", ["RETURN", "ESCAPE"])
def test_opening_chat_or_the_menu_releases_keys_for_good(rig: Rig, opener: str) -> None:
    rig.bed.join("Guest")  # Or the menu would stop the whole match.
    key("S", True)
    assert travel(rig) == (0, 110)
    tap(opener)
    assert travel(rig) == (0, 0)
    key("S", False)
    tap("ESCAPE")
    assert travel(rig) == (0, 0)
    assert rig.screen.is_on_top


def test_keys_typed_into_chat_do_not_play(rig: Rig) -> None:
    open_chat(rig)
    key("D", True)
    tap("2")
    assert travel(rig) == (0, 0)
    assert rig.screen.scene.me.weapon == "rifle"


def test_on_azerty_the_keys_in_the_places_of_wasd_move(rig: Rig) -> None:
    key("Z", True, cap="w")
    assert travel(rig) == (0, 0)
    key("W", True, cap="z")
    assert travel(rig) == (0, -110)


def test_a_click_shorter_than_a_frame_fires_once(rig: Rig) -> None:
    click_at(900, 360)
    rig.run(0.5, draws=False)
    assert rig.screen.scene.me.ammo == 29


def test_the_wheel_skips_empty_slots(rig: Rig) -> None:
    post(pygame.MOUSEWHEEL, y=1)
    rig.run(0.5, draws=False)
    assert rig.screen.scene.me.weapon == "sword"


def test_backspace_belongs_to_the_ime_while_it_composes(rig: Rig) -> None:
    open_chat(rig)
    type_text("안")
    compose("ㄴ")
    rig.run(draws=False)
    compose("")  # Some systems end the syllable first, and then report the key.
    tap("BACKSPACE")
    rig.run(draws=False)
    tap("RETURN")
    assert said(rig) == ["안"]


@pytest.mark.parametrize("key_comes_first", [True, False])
def test_the_enter_that_ends_a_syllable_does_not_send(rig: Rig, key_comes_first: bool) -> None:
    open_chat(rig)
    compose("한")
    rig.run(draws=False)
    tap(*["RETURN"] * key_comes_first)
    type_text("한")
    tap(*["RETURN"] * (not key_comes_first))
    assert said(rig) == []
    tap("RETURN")
    assert said(rig) == ["한"]


def test_text_input_is_on_only_while_chat_is_open(rig: Rig, monkeypatch) -> None:
    switches = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switches.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switches.append("off"))
    for place, expected in (("W", []), ("T", ["on"]), ("ESCAPE", ["on", "off"])):
        tap(place)
        rig.run(draws=False)
        assert switches == expected


def test_a_paste_becomes_one_plain_line(rig: Rig) -> None:
    pygame.scrap.put_text("good\ngame")
    open_chat(rig)
    key("V", True, mod=pygame.KMOD_LCTRL)
    tap("RETURN")
    assert said(rig) == ["good game"]


def test_the_up_key_recalls_a_line_but_never_a_login(rig: Rig) -> None:
    for line in ("hello", "/login secret"):
        open_chat(rig)
        type_text(line)
        tap("RETURN")
    open_chat(rig)
    tap("UP", "RETURN")
    assert said(rig) == ["hello", "hello"]


def test_after_a_stall_the_game_goes_on_without_racing(rig: Rig) -> None:
    key("D", True)
    rig.run(0.5, draws=False)
    rig.bed.run(3)  # The window is being dragged, so the app gets no frames.
    stood_at = rig.bed.fighter(rig.client).body.x
    rig.run(0.5, draws=False)
    assert rig.bed.fighter(rig.client).body.x - stood_at <= 110
    assert travel(rig) == (110, 0)
    assert abs(rig.screen.scene.me.x - rig.bed.fighter(rig.client).body.x) < TILE / 2
    assert 0 < rig.screen.scene.tick - rig.bed.room.tick + 1 < 10


def test_one_stick_moves_the_other_aims_and_the_trigger_fires(rig: Rig) -> None:
    tilt("LEFTY", 1)
    tilt("RIGHTX", -1)
    tilt("TRIGGERRIGHT", 1)
    assert travel(rig) == (0, 110)
    assert rig.screen.steering.pointer(rig.app.window.view) == (-340, 0)
    assert rig.screen.scene.me.ammo < 30


def test_a_stick_at_rest_may_drift_a_little(rig: Rig) -> None:
    tilt("LEFTX", 0.15)
    assert travel(rig) == (0, 0)


def test_a_gamepad_can_be_plugged_in_and_pulled_out_in_mid_match(rig: Rig, monkeypatch) -> None:
    opened = []

    class Gamepad:
        def __init__(self, index: int) -> None:
            opened.append(index)

        def attached(self) -> bool:
            return False

    monkeypatch.setattr(controller, "is_controller", lambda index: True)
    monkeypatch.setattr(controller, "Controller", Gamepad)
    post(pygame.CONTROLLERDEVICEADDED, device_index=0)
    tilt("LEFTX", 1)
    assert travel(rig) == (110, 0)
    assert (opened, rig.app.label_of("reload")) == ([0], "X")
    post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    assert travel(rig) == (0, 0)
    assert rig.app.label_of("reload") == "R"


def test_a_gamepad_can_dial_a_line_of_chat_and_open_the_menu(rig: Rig) -> None:
    pad("Y")
    rig.run(draws=False)
    pad("DPAD_RIGHT", *["DPAD_UP"] * 6, "DPAD_RIGHT", "A")
    assert said(rig) == ["gg"]
    pad("START")
    rig.run(draws=False)
    assert isinstance(rig.app.screens[-1], Pause)
