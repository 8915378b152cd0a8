"""What goes wrong around a server gives one sentence, or does not stop the match."""

import socket
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import pytest

from game.client import ConnectError, connect, connection, dialling
from game.net.udp import format_address
from server.host import query
from server.host.cli import main
from tests.support.chatting import heard
from tests.support.processes import (
    IN_THE_YARD,
    ON_LOOPBACK,
    PATIENCE_SECONDS,
    SERVER,
    complaint,
    posix_only,
    running,
    server_process,
    wait_until,
)
from tools.testbed import BAD, Bed, Conditions, stock_content


@pytest.fixture
def silent_socket() -> Iterator[socket.socket]:
    with socket.socket(type=socket.SOCK_DGRAM) as silent:
        silent.bind(("127.0.0.1", 0))
        yield silent


def refusal(address: str, **options: str) -> str:
    with pytest.raises(ConnectError) as caught:
        connect(address, **options)
    return str(caught.value)


def query_failure(address: str) -> str:
    with pytest.raises(SystemExit) as caught:
        main(["--query", address])
    return caught.value.code  # Python prints it, and exits with 1.


def test_a_port_in_use_is_named(silent_socket: socket.socket) -> None:
    port = silent_socket.getsockname()[1]
    sentence = complaint(*SERVER, *IN_THE_YARD, "--bind", "127.0.0.1", "--port", port)
    assert sentence == f"Port {port} is already in use; choose another with --port."


def test_a_metrics_port_in_use_is_named() -> None:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        sentence = complaint(*SERVER, *IN_THE_YARD, *ON_LOOPBACK, "--metrics-port", port)
    assert sentence == f"Port {port} is already in use; choose another with --metrics-port."


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--bost", 4), "Unknown option '--bost' (did you mean '--bots'?)"),
        (("--map", "ruin"), "did you mean 'ruins'?"),
        (("--config", "missing.toml"), "missing.toml: No such file"),
        (("--bind", "127..0.1"), "'127..0.1' is not an address of this machine"),
    ],
)
def test_a_wrong_option_stops_the_server_with_one_sentence(arguments, cause: str) -> None:
    assert cause in complaint(*SERVER, *ON_LOOPBACK, *arguments)


def test_an_unknown_host_is_named(monkeypatch: pytest.MonkeyPatch) -> None:
    def no_such_host(*_: object, **__: object) -> None:
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", no_such_host)
    sentence = "There is no host named 'nowhere.invalid'."
    assert refusal("nowhere.invalid") == query_failure("nowhere.invalid") == sentence


@pytest.mark.parametrize("address", ["", "127.0.0.1:", "127.0.0.1:99999"])
def test_a_malformed_address_is_explained(address: str) -> None:
    assert refusal(address) == query_failure(address)
    assert "write HOST or HOST:PORT" in refusal(address)


def test_a_silent_server_is_given_up_on(silent_socket, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(dialling, "ATTEMPT_SECONDS", 0.05)
    monkeypatch.setattr(query, "WAIT_SECONDS", 0.02)
    address = format_address(silent_socket.getsockname())
    sentence = f"No Arcfire server answered at {address}."
    assert refusal(address) == query_failure(address) == sentence


def test_each_refusal_by_a_server_reaches_the_player(monkeypatch: pytest.MonkeyPatch) -> None:
    with server_process(*IN_THE_YARD, "--max-players", 1, "--password", "sesame") as server:
        assert refusal(server.address) == "The server needs a password."
        assert refusal(server.address, password="barley") == "The password is wrong."
        with connect(server.address, name="First", password="sesame"):
            assert refusal(server.address, password="sesame") == "The server is full (1 player)."
        monkeypatch.setattr(connection, "PROTOCOL_VERSION", 999)
        assert refusal(server.address).startswith("The server runs another version of Arcfire")


def test_a_client_that_vanishes_is_dropped_within_ten_seconds() -> None:
    bed = Bed(stock_content("crucible"))
    ada, bob = bed.join("Ada"), bed.join("Bob", BAD)
    bob.frozen, bob.port.conditions = True, Conditions(loss=1)
    bed.run(10)
    assert heard(ada)[-1] == "Bob left"
    assert [player.name for player in bed.room.players] == ["Ada"]


def test_with_a_home_that_cannot_be_written_the_log_says_what_was_not_saved(home: Path) -> None:
    home.write_text("Not even root can make a file in a file.")
    with server_process(*IN_THE_YARD) as server, connect(server.address, name="Eve"):
        assert server.after("server_identity.pem was not saved")
        server.type("ban Eve")
        assert "not saved" in server.after("Banned Eve.")
        assert server.after("The ban list was not saved")
        assert "banned" in refusal(server.address)


@posix_only
@pytest.mark.parametrize("redirections", ["<&- >&- 2>&-", "</dev/null >/dev/full 2>&1", ""])
def test_a_match_needs_no_terminal_disk_space_or_reader(redirections, silent_socket) -> None:
    if "/dev/full" in redirections and not Path("/dev/full").exists():
        pytest.skip("this machine has no /dev/full")
    address = silent_socket.getsockname()
    silent_socket.close()  # The server cannot tell us its port, so we tell it.
    shell = "sh", "-c", f'exec "$@" {redirections}', "sh"
    command = *shell, *SERVER, *IN_THE_YARD, *ON_LOOPBACK, "--port", address[1]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)

    def is_up() -> str | None:
        with suppress(query.QueryError):
            return query.query(format_address(address))

    with running(command, **pipes) as process:
        for pipe in (process.stdin, process.stdout, process.stderr):
            pipe.close()
        wait_until(is_up)
        with connect(format_address(address), name="Ada") as session:
            session.say("anyone?")
            wait_until(lambda: "Ada: anyone?" in map(str, session.update().chat))
        process.terminate()
        assert process.wait(PATIENCE_SECONDS) == 0
