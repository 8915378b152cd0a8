"""A real window on an X server of our own, worked with real key and mouse events."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.app.preferences import MatchSetup, Preferences, load_preferences, save_preferences
from tests.app.programs import Watched, environment, is_gone, own_network, watched
from tests.support.processes import IN_THE_YARD, ON_LOOPBACK, PATIENCE_SECONDS, running, wait_until

_KEYCODE_IN_THE_PLACE_OF_W = 25


class Desktop:
    def __init__(self, display: str) -> None:
        self.display = display

    def run(self, *command: object) -> None:
        variables = environment(DISPLAY=self.display)
        subprocess.run(list(map(str, command)), env=variables, check=True, timeout=PATIENCE_SECONDS)

    def do(self, *actions: object) -> None:
        self.run("xdotool", *actions)

    @contextmanager
    def arcfire(self, *arguments: object) -> Iterator[Watched]:
        variables = {"DISPLAY": self.display, "SDL_AUDIODRIVER": "dummy"}
        with watched(*arguments, under=own_network(), **variables) as game:
            game.wait_for(has_focus=True)
            yield game

    def click(self, game: Watched, label: str) -> None:
        game.wait_for(rows=lambda rows: label in rows)
        self.do("mousemove", *game.seen["rows"][label], "click", 1)


@pytest.fixture
def desktop(home: Path) -> Iterator[Desktop]:
    if not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))):
        pytest.skip("a real window needs Xvfb, xdotool and setxkbmap")
    no_bots = Preferences(frame_cap=30, setup=MatchSetup(fighters=1))
    save_preferences(no_bots, home / "settings.json")
    command = "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset"
    with running(command.split(), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        number = xvfb.stdout.readline().strip()
        assert number, "Xvfb did not start"
        yield Desktop(f":{number}")
        xvfb.terminate()  # So that it removes its socket.
        xvfb.wait(PATIENCE_SECONDS)


def test_a_new_player_fights_chats_rebinds_leaves_and_hosts(desktop: Desktop, home: Path) -> None:
    def fire_then_reload_with(key: str, reserve: int) -> None:
        desktop.do("mousemove", 900, 300, "mousedown", 1)
        game.wait_for(rounds=lambda rounds: rounds[0] < 30)
        desktop.do("mouseup", 1)
        desktop.do("key", key)
        game.wait_for(phase="IDLE", rounds=lambda rounds: rounds[0] == 30 and rounds[1] < reserve)

    with desktop.arcfire() as game:
        desktop.click(game, "Play")
        desktop.click(game, "Fight!")
        game.wait_for(stage="PLAY", rounds=[30, 60])
        fire_then_reload_with("r", reserve=60)

        desktop.do("key", "Return")
        game.wait_for(is_typing=True)
        desktop.do("type", "good game")
        desktop.do("key", "Return")
        game.wait_for(is_typing=False, chat=lambda lines: "Player: good game" in lines)

        desktop.do("key", "Escape")
        for label in ("Settings", "Keyboard and mouse", "Reload"):
            desktop.click(game, label)
        desktop.do("key", "e", "Escape", "Escape", "Escape")
        game.wait_for(screen="MatchScreen")
        fire_then_reload_with("e", reserve=game.seen["rounds"][1])
        assert load_preferences(home / "settings.json")[0].keys == {"reload": "key:E"}

        [first_server] = game.servers
        desktop.do("key", "Escape")
        desktop.click(game, "Leave")
        wait_until(lambda: is_gone(first_server))

        # Host listens on every interface, so it is used only where there is none but loopback.
        for label in ("Host", "Start hosting") if own_network() else ("Play", "Fight!"):
            desktop.click(game, label)
        game.wait_for(rounds=[30, 60])
        desktop.do("key", "F5")
        game.wait_for(stage="PLAY")

        [second_server] = game.servers
        desktop.do("key", "Escape")
        desktop.click(game, "Leave")
        desktop.click(game, "Quit")
        assert game.exit_code() == 0
        assert is_gone(second_server)
        printed = [line.split()[0] for line in game.terminal]
        assert printed == (["listening", "fingerprint"] if own_network() else [])


def test_on_azerty_z_moves_up_and_is_called_z(desktop: Desktop) -> None:
    desktop.run("setxkbmap", "fr")
    with desktop.arcfire("host", *ON_LOOPBACK, *IN_THE_YARD, "--bots", 0) as game:
        game.wait_for(stage="PLAY", up_key="Z")
        start = game.seen["y"]
        desktop.do("keydown", _KEYCODE_IN_THE_PLACE_OF_W)
        game.wait_for(y=lambda y: y < start - 10)
