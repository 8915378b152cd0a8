"""Hosting for real: a child process, and UDP on loopback."""

import os
import signal
from collections.abc import Iterator
from pathlib import Path

import pytest

from game.app.app import App
from game.app.listen_server import ListenServer
from game.app.screens.connecting import Connecting
from game.app.screens.match import MatchScreen
from game.client import ConnectError, Session, connect
from game.sim.arsenal import Phase
from tests.app.desk import click_at, step, tap
from tests.app.programs import WITHOUT_A_WINDOW, Watched, is_gone, watched
from tests.support.processes import IN_THE_YARD, ON_LOOPBACK, posix_only, wait_until

HOSTING = *ON_LOOPBACK, *IN_THE_YARD, "--bots", "0"


@pytest.fixture
def host() -> Iterator[Watched]:
    with watched("host", *HOSTING, "--name", "Ada", **WITHOUT_A_WINDOW) as host:
        host.wait_for(stage="PLAY")
        yield host


@pytest.fixture
def guest(host: Watched) -> Iterator[Session]:
    address = wait_until(lambda: host.terminal)[0].removeprefix("listening on ")
    with connect(address, name="Guest") as session:
        host.wait_for(chat=lambda lines: session.update() and "Guest joined" in lines)
        yield session


def last_words(session: Session) -> str:
    with pytest.raises(ConnectError) as caught:
        wait_until(lambda: not session.update())
    return str(caught.value)


def test_a_host_killed_outright_leaves_no_server(host: Watched, guest: Session) -> None:
    assert {player.name for player in guest.ledger.players.values()} == {"Ada", "Guest"}
    servers = host.servers
    assert servers
    host.process.kill()
    assert "shut" in last_words(guest)
    wait_until(lambda: all(map(is_gone, servers)))


@posix_only
@pytest.mark.parametrize("is_ctrl_c", [True, False], ids=["Ctrl-C", "SIGTERM"])
def test_a_signal_tells_the_guests_and_exits_cleanly(host, guest, is_ctrl_c: bool) -> None:
    [server] = host.servers
    if is_ctrl_c:  # A terminal sends it to the child as well.
        os.killpg(host.process.pid, signal.SIGINT)
    else:
        host.process.terminate()
    assert "shut" in last_words(guest)
    assert host.exit_code() == 0
    assert is_gone(server)
    assert [line.split()[0] for line in host.terminal] == ["listening", "fingerprint"]


def test_when_the_server_dies_the_host_is_told(host: Watched) -> None:
    for server in host.servers:
        server.kill()
    host.wait_for(screen="Message", rows=lambda rows: "The server has stopped." in rows)


def test_the_host_loses_exactly_one_round_a_shot(app: App) -> None:
    app.show(Connecting(app, ListenServer(list(HOSTING)), exits_on_failure=True))
    wait_until(lambda: step(app) or isinstance(app.screens[0], MatchScreen))
    screen, shown = app.screens[0], []

    def play_until(condition) -> None:
        wait_until(lambda: step(app) or shown.append(screen.scene.me.ammo) or condition())

    def is_settled(since_tick: float) -> bool:
        is_confirmed = screen.session.match.playback.newest_tick > since_tick + 30
        return is_confirmed and screen.scene.me.state.phase is Phase.IDLE

    tap("2")  # The pistol, since it fires once however long a click takes.
    play_until(lambda: screen.scene.me.weapon == "pistol" and is_settled(0))
    shown.clear()
    for shots in (1, 2, 3):
        click_at(640, 100)
        play_until(lambda shots=shots: screen.scene.me.state.shots == shots)
        play_until(lambda tick=screen.scene.tick: is_settled(tick))
        assert screen.scene.me.ammo == 10 - shots
    assert set(shown) <= {10, 9, 8, 7}


def test_the_host_screens_password_guards_the_server() -> None:
    server = ListenServer(list(HOSTING), password="open sesame")
    try:
        address = wait_until(server.address)
        with pytest.raises(ConnectError, match="needs a password"):
            connect(address)
        with connect(address, password="open sesame") as session:
            assert session.has_joined
    finally:
        server.stop()


def test_the_servers_warnings_reach_the_hosts_terminal_plainly(home: Path, caplog) -> None:
    (home / "in_the_way").touch()
    server = ListenServer([*HOSTING, "--record", str(home / "in_the_way")])
    try:
        with connect(wait_until(server.address)):
            [warning, *_] = wait_until(lambda: caplog.messages)
    finally:
        server.stop()
    assert "in_the_way" in warning
    assert "WARNING" not in warning
