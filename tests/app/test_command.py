"""Whatever is wrong, `arcfire` says it in one sentence and exits with an error."""

import socket
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pytest

from game.client import connect
from tests.app.programs import ARCFIRE, WITHOUT_A_WINDOW, environment, own_network
from tests.support.processes import IN_THE_YARD, ON_LOOPBACK, running, server_process, wait_until

SERVER_FROM_THE_FUTURE = """
import game.net.messages
game.net.messages.PROTOCOL_VERSION += 1
from server.host.cli import main
main()
"""


def complaint(
    *arguments: object,
    under: Sequence[str] = (),
    variables: dict[str, str] = WITHOUT_A_WINDOW,
    meanwhile: Callable[[], object] = lambda: None,
) -> str:
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with running([*under, *ARCFIRE, *arguments], env=environment(**variables), **pipes) as process:
        wait_until(lambda: (meanwhile(), process.poll())[1] is not None)
        [sentence] = process.stdout.read().splitlines()
    assert process.returncode > 0
    return sentence


@pytest.fixture
def taken_port() -> Iterator[int]:
    """Something listens there, and never answers."""
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        yield silent.getsockname()[1]


def test_a_port_in_use_is_named(taken_port: int) -> None:
    sentence = complaint("host", "--bind", "127.0.0.1", "--port", taken_port)
    assert str(taken_port) in sentence
    assert "in use" in sentence


def test_an_unknown_host_is_named() -> None:
    if not own_network():
        pytest.skip("without a network namespace, the look-up would leave this machine")
    sentence = complaint("join", "nowhere.invalid", under=own_network())
    assert sentence == "There is no host named 'nowhere.invalid'."


def test_a_silent_server_is_given_up_on(taken_port: int) -> None:
    address = f"127.0.0.1:{taken_port}"
    assert complaint("join", address) == f"No Arcfire server answered at {address}."


def test_a_full_server_says_so() -> None:
    with (
        server_process(*IN_THE_YARD, "--max-players", 1) as server,
        connect(server.address) as seated,
    ):
        elsewhere = WITHOUT_A_WINDOW | {"ARCFIRE_HOME": environment()["ARCFIRE_HOME"] + "2"}
        sentence = complaint("join", server.address, variables=elsewhere, meanwhile=seated.update)
    assert "full" in sentence


def test_a_server_of_another_version_says_so() -> None:
    command = sys.executable, "-c", SERVER_FROM_THE_FUTURE, *ON_LOOPBACK
    with server_process(*IN_THE_YARD, command=command) as server:
        assert "version" in complaint("join", server.address)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["jion"], "'jion'"),
        (["join"], "HOST[:PORT]"),
        (["join", "127.0.0.1", "--nmae", "Ada"], "--name"),
        (["join", "127.0.0.1:99999"], "99999"),
        (["host", *ON_LOOPBACK, "--bost", "3"], "--bots"),
        (["host", *ON_LOOPBACK, "--map", "riuns"], "ruins"),
        (["host", *ON_LOOPBACK, "--check"], "arcfire-server"),
        (["host", *ON_LOOPBACK, "--content", "no_such_mod"], "no_such_mod"),
    ],
)
def test_a_wrong_option_is_named_or_put_right(arguments: list[str], words: str) -> None:
    assert words in complaint(*arguments)


@pytest.mark.parametrize("exists", [True, False])
def test_a_bad_replay_file_is_named(home: Path, exists: bool) -> None:
    if exists:
        (home / "notes.txt").write_text("not a recording")
    assert "notes.txt" in complaint("replay", home / "notes.txt")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display_points_to_the_dedicated_server() -> None:
    sentence = complaint("host", *ON_LOOPBACK, variables={})
    assert "no display" in sentence
    assert "arcfire-server" in sentence
