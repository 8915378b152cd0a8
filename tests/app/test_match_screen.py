"""The pause menu, a held warm-up, hints, and the other keys of a match."""

from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.app.app import App
from game.app.screens.hints import SHOWN_SECONDS
from game.app.screens.match import MatchScreen
from game.app.screens.message import Message
from game.app.screens.title import Title
from game.net.messages import Stage
from game.replay import describe
from tests.app.desk import choose, labels, open_app, open_field, pad, tap, top_menu
from tools.media.rig import Rig


def ticks_in_a_second(rig: Rig) -> int:
    rig.run(0.5, draws=False)
    before = rig.bed.room.tick
    rig.run(1, draws=False)
    return rig.bed.room.tick - before


def hints_during(rig: Rig, seconds: int) -> list[str]:
    shown = []
    for _ in range(seconds):
        rig.run(1, draws=False)
        shown += [hint.name] if (hint := rig.screen.hints.current) else []
    return list(dict.fromkeys(shown))


@pytest.fixture
def holding_host(app: App) -> Rig:
    rig = open_field(app, hold_warmup=True)
    server = SimpleNamespace(address=lambda: "", stop=lambda: None, is_open_to_others=False)
    rig.screen = app.screens[0] = MatchScreen(app, rig.client.session, server)
    return rig


def test_the_menu_stops_a_match_that_you_play_alone(rig: Rig) -> None:
    tap("ESCAPE")
    assert ticks_in_a_second(rig) == 0
    rig.run(12, draws=False)  # Longer than any time-out.
    assert top_menu(rig.app).title == "paused"
    choose(rig.app, "Resume")
    assert ticks_in_a_second(rig) == 60
    assert not rig.screen.session.is_reconnecting


def test_the_menu_does_not_stop_a_shared_match(rig: Rig) -> None:
    rig.bed.join("Guest")
    tap("ESCAPE")
    assert ticks_in_a_second(rig) == 60
    assert top_menu(rig.app).title == "menu"


@pytest.mark.parametrize(
    "start",
    [lambda: tap("F5"), lambda: pad("DPAD_UP"), lambda: tap("ESCAPE", "RETURN")],
    ids=["key", "gamepad", "menu"],
)
def test_the_host_is_told_how_to_start_a_held_warmup_and_can(holding_host: Rig, start) -> None:
    assert holding_host.screen.status.lines() == ["Warm-up: press F5 to start the match"]
    start()
    holding_host.run(4, draws=False)
    assert holding_host.screen.scene.ledger.standing.stage is Stage.PLAY
    assert holding_host.screen.status.lines() == []


def test_a_guest_is_told_that_the_host_holds_the_warmup(app: App) -> None:
    assert open_field(app, hold_warmup=True).screen.status.lines() == [app.say("held_guest")]


def test_a_muted_players_lines_are_not_shown(rig: Rig) -> None:
    guest = rig.bed.join("Guest")
    tap("ESCAPE")
    rig.run(0.2, draws=False)
    choose(rig.app, "Mute players")
    choose(rig.app, "Guest")
    guest.session.say("boo")
    rig.run(0.5, draws=False)
    assert "Guest: boo" in map(str, guest.scene.chat)
    assert "Guest: boo" not in map(str, rig.screen.scene.chat)


def test_the_menu_lets_you_spectate_and_then_fight_again(app: App) -> None:
    rig = open_field(app, modes=("ffa",), spectator_delay_seconds=0)
    for is_fighting in (False, True):
        tap("ESCAPE")
        choose(app, "Side")
        tap("ESCAPE")
        rig.run(6, draws=False)
        assert (rig.screen.scene.me is not None) == is_fighting


def test_leaving_frees_the_seat_and_returns_to_the_title(rig: Rig) -> None:
    tap("ESCAPE")
    choose(rig.app, "Leave")
    rig.bed.run(0.5)
    assert isinstance(rig.app.screens[-1], Title)
    assert not rig.bed.room.players.people()


def test_when_the_server_ends_the_menu_says_why(rig: Rig) -> None:
    rig.bed.server.shut_down(rig.bed.network.now)
    rig.run(0.1)  # Drawn, since the title comes up in the middle of a frame.
    assert isinstance(rig.app.screens[-1], Message)
    assert "shut" in labels(rig.app)[0]


def test_a_hint_comes_up_with_its_subject_and_never_again(home: Path) -> None:
    with open_app(home) as app:
        rig = open_field(app)
        assert hints_during(rig, 2 * SHOWN_SECONDS) == ["move"]
        tap("3")
        assert hints_during(rig, 2) == ["bow"]
    with open_app(home) as app:
        rig = open_field(app)
        tap("3")
        assert hints_during(rig, 2) == []


def test_f12_saves_what_is_on_the_screen(rig: Rig, home: Path) -> None:
    tap("F12")
    rig.run()
    [path] = (home / "screenshots").iterdir()
    assert pygame.image.load(path).size == (1280, 720)
    assert str(path) in rig.app.toast.text


def test_f9_starts_and_stops_a_recording(rig: Rig, home: Path) -> None:
    for _ in range(2):
        tap("F9")
        rig.run(1, draws=False)
    [path] = (home / "replays").iterdir()
    assert describe(path).duration == pytest.approx(1, abs=0.2)
