"""The server as a process, and clients over real loopback UDP."""

import json
import signal
import socket
import sys
import urllib.request
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from game.client import ConnectError, Controls, DisconnectedError, Session, connect
from server.host.query import query
from tests.support.processes import (
    IN_THE_YARD,
    ON_LOOPBACK,
    ROOT,
    SERVER,
    posix_only,
    run,
    running,
    server_process,
    wait_until,
)


def has_ipv6_loopback() -> bool:
    with suppress(OSError), socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as probe:
        probe.bind(("::1", 0))
        return True
    return False


def parting_words(session: Session) -> str:
    with pytest.raises(DisconnectedError) as caught:
        wait_until(lambda: session.update() is None)
    return str(caught.value)


def tallies(session: Session) -> dict[str, tuple[int, int]]:
    return {each.name: (each.kills, each.deaths) for each in session.ledger.players.values()}


def test_one_client_kills_another_and_both_agree_on_the_score() -> None:
    with ExitStack() as stack:
        server = stack.enter_context(server_process(*IN_THE_YARD, "--score-limit", 1))
        ada = stack.enter_context(connect(server.address, name="Ada"))
        bob = stack.enter_context(connect(server.address, name="Bob"))

        def both_have_seen_a_kill() -> bool:
            target = bob.update().me
            ada.update(Controls(aim=(target.x, target.y), fire=True) if target else None)
            return all(any(each.ledger.standing.scores) for each in (ada, bob))

        wait_until(both_have_seen_a_kill)
        assert ada.ledger.standing.scores == bob.ledger.standing.scores == (1, 0)
        assert tallies(ada) == tallies(bob) == {"Ada": (1, 0), "Bob": (0, 1)}
        assert json.loads(server.after("Result: "))["scores"] == [1, 0]


@pytest.mark.skipif(not has_ipv6_loopback(), reason="this machine has no IPv6")
def test_a_server_is_joined_and_queried_over_ipv6() -> None:
    with server_process(*IN_THE_YARD, "--bind", "::1") as server:
        assert server.address.startswith("[::1]:")
        with connect(server.address) as session:
            assert session.update().me
            assert json.loads(query(server.address))["people"] == 1


def test_a_server_imports_neither_pygame_nor_metrics_that_nobody_asked_for() -> None:
    command = sys.executable, "-X", "importtime", "-m", "server", *ON_LOOPBACK
    with server_process(*IN_THE_YARD, "--bots", 4, command=command) as server:
        connect(server.address).close()
        server.type("shutdown")
        assert server.exit_code() == 0
    imported = {line.split("|")[-1].strip() for line in server.lines if "import time" in line}
    assert "server.host.server" in imported
    assert not imported & {"pygame", "prometheus_client"}


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_tells_the_players_and_exits_cleanly(name: str) -> None:
    # Set here, since a test run under nohup would pass on its deafness to SIGHUP.
    hearing = "import os, signal as s, sys; s.signal(s.SIGHUP, s.SIG_DFL); "
    command = sys.executable, "-c", hearing + "os.execv(sys.argv[1], sys.argv[1:])", *SERVER
    with (
        server_process(*ON_LOOPBACK, *IN_THE_YARD, command=command) as server,
        connect(server.address) as session,
    ):
        server.process.send_signal(getattr(signal, name))
        assert parting_words(session) == "The server has shut down."
        assert server.exit_code() == 0
    assert not any("Traceback" in line for line in server.lines)


def test_a_ban_outlives_a_server_that_is_killed() -> None:
    with server_process(*IN_THE_YARD) as server, connect(server.address, name="Eve") as session:
        server.type("ban Eve")
        assert parting_words(session) == "You are banned from this server."
    with server_process(*IN_THE_YARD) as server, pytest.raises(ConnectError, match="banned"):
        connect(server.address, name="Not Eve")


def test_commands_take_effect_on_an_empty_server() -> None:
    with server_process("--map", "crucible", "--server-name", "Friday night") as server:
        for line in ("map starter", "mode ffa", "status"):
            server.type(line)
        assert server.after("My first arena, ffa, ") == "warmup, score 0:0; people 0, bots 0"
        result = run(*SERVER, "--query", server.address)
    assert result.returncode == 0
    wanted = {"name": "Friday night", "map": "My first arena", "mode": "ffa", "people": 0}
    assert json.loads(result.stdout).items() >= wanted.items()


def test_a_child_server_takes_its_secret_in_silence_and_ends_with_its_input() -> None:
    with server_process(*IN_THE_YARD, "--child") as server:
        server.type("the secret")
        assert len(server.after("fingerprint ")) == 32
        assert server.lines[0].startswith("listening on 127.0.0.1:")
        server.process.stdin.close()
        assert server.exit_code() == 0
    assert not any("secret" in line for line in server.lines)


def test_metrics_count_ticks_players_bytes_and_drops() -> None:
    with server_process(*IN_THE_YARD, "--bots", 3, "--metrics-port", 0) as server:
        url = server.after("Metrics are at ")
        assert url.startswith("http://127.0.0.1:")
        with socket.socket(type=socket.SOCK_DGRAM) as stranger:
            stranger.bind(("127.0.0.1", 0))
            stranger.sendto(b"hello?", ("127.0.0.1", int(server.address.split(":")[1])))
        without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with connect(server.address) as session:
            wait_until(lambda: len(session.update().ledger.players) == 3)  # A bot has made way.
            session.say("a tick later")
            wait_until(lambda: "Player: a tick later" in map(str, session.update().chat))
            with without_proxy.open(url, timeout=10) as page:
                families = text_string_to_metric_families(page.read().decode())
    figures = {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}
    assert figures["arcfire_players", "person"] == 1
    assert figures["arcfire_players", "bot"] == 2
    assert figures["arcfire_drops_total", "unroutable"] == 1
    assert figures["arcfire_bytes_total", "sent"] > 0
    assert figures["arcfire_bytes_total", "received"] > 0
    assert figures[("arcfire_tick_seconds_count",)] > 0


def test_the_bot_in_the_manual_scores(tmp_path: Path) -> None:
    manual = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    bot = tmp_path / "bot.py"
    bot.write_text(manual.split("```python\n")[1].split("```")[0], encoding="utf-8")
    with (
        server_process(*IN_THE_YARD) as server,
        connect(server.address, name="Target") as target,
        running([sys.executable, bot, server.address]),
    ):
        wait_until(lambda: any(target.update().ledger.standing.scores))
        assert tallies(target) == {"Ada": (1, 0), "Target": (0, 1)}
