"""Every benchmark runs, and puts on the load that it claims. Nothing here is timed."""

import json
from pathlib import Path
from typing import Any

import pytest

from game.content.library import Library
from game.sim.catalogue import WEAPON_KINDS
from tools.bench.cli import run
from tools.bench.ddnet import protocol
from tools.bench.ddnet.huffman import Huffman
from tools.bench.errors import BenchError
from tools.bench.load import brawl
from tools.bench.report import as_table


def bench(command: str) -> Any:
    return json.loads(run([*command.split(), "--json"]))


def test_the_brawl_has_real_clients_firing_in_view_of_each_other() -> None:
    report = bench("server --players 4 --brawl --seconds 1 --lead-in 0.5")
    assert report.keys() >= {"cpu_percent", "tick_p99_ms", "memory_mib"}
    assert report["ticks_per_s"] > 0
    assert report["down_bytes_per_s_per_client"] > 0
    assert report["shots_per_s"] > 0
    assert report["fighters_in_view"] > 2


def test_the_server_case_chooses_the_map_by_the_number_of_fighters() -> None:
    assert bench("server --players 1 --bots 17 --seconds 0.3 --lead-in 0.2")["map"] == "terraces"


def test_the_brawls_mod_fires_five_shots_a_second(tmp_path: Path) -> None:
    mod = Path(brawl.server_arguments(tmp_path)[1])
    weapons = {row.name: row for row in Library(mod).load_tables(WEAPON_KINDS).weapons}
    assert weapons["rifle"].fire_time == 0.2


def test_projectiles_are_kept_in_flight_and_hit() -> None:
    report = bench("projectiles --seconds 0.2")
    assert list(report) == ["250", "500", "1000", "2000"]
    assert all(column["launches_per_s"] and column["hits_per_s"] for column in report.values())


def test_bots_play_for_the_time_asked() -> None:
    assert bench("bots --players 4 --seconds 1")["played_s"] == 1


def test_netcode_has_a_column_for_each_link_and_frame_rate() -> None:
    report = bench("netcode --links good --fps 30 --seconds 1")
    assert report["good@30"]["hit_percent"] > report["good@30"]["hit_percent_without_rewind"]


def test_startup_waits_for_the_server_to_listen() -> None:
    assert bench("startup --seconds 0.2")["server_ready_s"] > 0


def test_a_server_that_cannot_start_is_reported_in_its_own_words() -> None:
    with pytest.raises(BenchError, match="no map named"):
        bench("startup --map nowhere")


def test_the_peer_is_not_asked_for_more_players_than_it_holds() -> None:
    with pytest.raises(BenchError, match="at most 64"):
        bench("server --players 65 --peer")


@pytest.mark.parametrize(
    "command", ["", "nothing", "bots --seconds nan", "server --players 0", "server --brawl --map x"]
)
def test_a_wrong_option_gets_one_sentence(command: str, capsys: pytest.CaptureFixture[str]) -> None:
    with pytest.raises(SystemExit):
        run(command.split())
    assert capsys.readouterr().err.count("\n") == 1


def test_nested_figures_are_columns_side_by_side() -> None:
    table = as_table({"players": 2, "a": {"cpu": 1.5, "valid": True}, "b": {"cpu": 1000.0}})
    assert [line.split() for line in table.splitlines()] == [
        ["players", "2"],
        [],
        ["a", "b"],
        ["cpu", "1.50", "1,000.00"],
        ["valid", "yes"],
    ]


def test_a_ddnet_message_survives_packing_and_compression() -> None:
    huffman = Huffman([1 << 30, *range(255, 0, -1)])
    values = [0, 63, 64, -1, -65, 1 << 30, *[0] * 40]
    message = protocol.Message(7, protocol.pack(*values))
    packet = protocol.message_packet(message, 0, protocol.NO_TOKEN, huffman)
    assert len(packet) < len(message.data)
    assert protocol.messages_in(packet, huffman, whole=True) == [message]
    assert list(protocol.integers(message.data)) == values
