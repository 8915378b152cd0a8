"""Menus by mouse, keyboard and gamepad. No test here opens a port beyond loopback."""

import shutil
import socket
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.app.app import App
from game.app.screens import setup
from game.app.screens.connecting import Connecting
from game.app.screens.join import Join
from game.app.screens.message import Message
from game.app.screens.replay import ReplayScreen
from game.app.screens.replays import Replays
from game.app.screens.settings import Rebinding, Settings
from game.app.screens.title import BACKDROP_PATH, Title
from game.client.lan import LOOPBACK, LanSearch
from server.host.options import parse_options, settings_from
from tests.app.desk import (
    choose,
    click,
    click_at,
    labels,
    open_app,
    pad,
    post,
    step,
    tap,
    tilt,
    top_menu,
    type_text,
)
from tests.support.processes import YARD, server_process, wait_until


@pytest.fixture
def title(app: App) -> App:
    app.show(Title(app))
    return app


@pytest.fixture
def servers_asked_for(monkeypatch: pytest.MonkeyPatch) -> list:
    """The settings of each server that a menu would have started."""
    asked = []

    class NeverReady:
        def __init__(self, options: list[str], password: str) -> None:
            assert not password or password not in " ".join(options)
            asked.append(replace(settings_from(parse_options(options)), password=password))

        def address(self) -> None:
            return None

    monkeypatch.setattr(setup, "ListenServer", NeverReady)
    return asked


def test_two_clicks_start_a_fight_that_only_this_machine_can_reach(title, servers_asked_for):
    click(title, "Play")
    click(title, "Fight!")
    [server] = servers_asked_for
    assert (server.bind, server.bots, server.modes) == ("127.0.0.1", 8, ("tdm",))
    assert isinstance(title.screens[-1], Connecting)


def test_the_host_screen_names_the_address_and_passes_on_its_choices(
    title: App, servers_asked_for: list, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(setup, "lan_addresses", lambda: ["192.0.2.7"])
    choose(title, "Host")
    assert "192.0.2.7" in " ".join(labels(title))
    assert "UDP port 28777" in " ".join(labels(title))
    for row in ("Mode", "Difficulty", "Teams", "Port", "Password"):
        choose(title, row)
    type_text("-open sesame")
    choose(title, "Start hosting")
    [server] = servers_asked_for
    assert (server.modes, server.difficulty, server.password) == (("ffa",), "hard", "-open sesame")
    assert (server.port, server.versus_bots, server.hold_warmup) == (28778, True, True)


def test_custom_maps_and_mods_are_offered(title: App, home: Path, servers_asked_for) -> None:
    mod_maps = home / "mods" / "small" / "maps"
    shutil.copytree(YARD.parent, mod_maps)
    choose(title, "Play")
    choose(title, "Mod")
    click(title, "Map", across=0.45)  # The left arrow: custom maps come last.
    click(title, "Fight!")
    [server] = servers_asked_for
    assert (Path(server.content), Path(server.maps[0]).parent) == (mod_maps.parent, mod_maps)


def test_a_broken_map_is_explained_and_starts_nothing(title, home: Path, servers_asked_for):
    (home / "maps").mkdir()
    (home / "maps" / "torn.tmj").write_text("{")
    title.preferences.setup.map = "torn"
    choose(title, "Play")
    click(title, "Fight!")
    assert "torn.tmj" in labels(title)[0]
    assert servers_asked_for == []


@pytest.mark.parametrize(
    ("press", "down", "right", "accept", "back"),
    [(tap, "DOWN", "RIGHT", "RETURN", "ESCAPE"), (pad, "DPAD_DOWN", "DPAD_RIGHT", "A", "B")],
    ids=["keyboard", "gamepad"],
)
def test_menus_need_no_mouse(title: App, press, down, right, accept, back) -> None:
    press(*[down] * 4, accept, *[down] * 3, right, back)
    step(title)
    assert title.preferences.master_volume == 0.8
    assert isinstance(title.screens[-1], Title)


def test_a_stick_moves_the_focus_one_row_for_each_push(title: App) -> None:
    for share in (0.7, 0.9, 1, 0, 1):
        tilt("LEFTY", share)
    step(title)
    assert top_menu(title).focus == 2


@pytest.mark.parametrize("size", [(960, 540), (2560, 1080), (1024, 1024)])
def test_a_click_lands_on_its_row_in_any_window(home: Path, size: tuple[int, int]) -> None:
    with open_app(home, size) as app:
        app.show(Title(app))
        click(app, "Settings")
        click(app, "Music", across=0.42)
        assert app.preferences.music_volume == 0


def test_the_wheel_reaches_the_end_of_a_long_menu(title: App) -> None:
    title.push(Rebinding(title, on_gamepad=False))
    for _ in range(10):
        post(pygame.MOUSEWHEEL, y=-1)
    click(title, "Back")
    assert isinstance(title.screens[-1], Title)


def test_escape_on_the_title_does_not_quit_but_quit_does(title: App) -> None:
    tap("ESCAPE")
    step(title)
    assert title.screens
    tap("RETURN")
    step(title)
    assert not title.screens


def test_a_space_is_typed_into_a_field_and_presses_nothing(title: App) -> None:
    title.push(Settings(title))
    click(title, "Name (next match)")
    tap("SPACE")
    type_text(" Two")
    step(title)
    assert title.preferences.name == "Player Two"


def test_connecting_can_be_cancelled(title: App) -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        title.push(Join(title, LanSearch(lambda: [LOOPBACK], [])))
        step(title)
        type_text(f"127.0.0.1:{silent.getsockname()[1]}")
        tap("RETURN")
        wait_until(lambda: step(title) or labels(title)[0] == "Calling the server...")
        choose(title, "Cancel")
    assert isinstance(title.screens[-1], Join)


def test_a_listed_server_is_joined_with_its_password_and_remembered(title: App) -> None:
    with server_process("--map", YARD, "--server-name", "Den", "--password", "pw") as server:
        port = int(server.address.rpartition(":")[2])
        join = Join(title, LanSearch(lambda: [LOOPBACK], [port]))
        title.push(join)
        wait_until(lambda: step(title) or "Den" in labels(title))
        choose(title, "Den")
        wait_until(lambda: step(title) or isinstance(title.screens[-1], Message))
        assert "password" in labels(title)[0]

        choose(title, "Back")
        join.focus = labels(title).index("Password")
        step(title)
        type_text("pw")
        wait_until(lambda: step(title) or "Den" in labels(title))
        choose(title, "Den")
        wait_until(lambda: step(title) or join not in title.screens)
        assert title.preferences.recent_servers == [server.address]


def test_replays_are_listed_and_a_bad_one_is_refused_by_name(title: App, home: Path) -> None:
    (home / "replays").mkdir()
    (home / "replays" / "torn.arcreplay").write_text("not a recording")
    shutil.copy(BACKDROP_PATH, home / "replays")
    title.push(Replays(title))
    choose(title, "torn.arcreplay")
    assert "torn.arcreplay" in labels(title)[0]
    choose(title, "Back")
    choose(title, labels(title)[2])
    assert isinstance(title.screens[-1], ReplayScreen)


def test_a_replay_pauses_seeks_and_keeps_its_speed_in_range(app: App) -> None:
    app.show(screen := ReplayScreen(app, BACKDROP_PATH))
    player = screen.player
    tap("SPACE", "RIGHT", *["UP"] * 5)
    step(app)
    assert (player.paused, player.speed, player.position) == (True, 8, pytest.approx(5))
    pad(*["DPAD_DOWN"] * 9)
    click_at(847, 670)  # The middle of the timeline.
    step(app)
    assert (player.speed, player.position) == (0.25, pytest.approx(player.duration / 2, abs=0.1))
