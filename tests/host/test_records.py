"""What a server writes down: results, its log and its identity."""

import json
import logging
import os
from contextlib import closing
from pathlib import Path

import pytest

from game.client import Controls
from game.content.bundle import Content
from server.host.console import PlainLog, Printer
from server.host.identity import IdentityError, load_identity
from server.host.results import Results
from server.host.settings import Settings
from tools.testbed import Bed, arena_from_sketch, stock_tables


def play_to_one_kill(path: Path) -> Bed:
    bed = Bed(Content(stock_tables(), arena_from_sketch("1....2")), Settings(score_limit=1))
    bed.server.witnesses.append(Results(path))
    ada, bob = bed.join("Ada"), bed.join("Zoë")
    ada.controls = Controls(aim=(bob.me.x, bob.me.y), fire=True)
    bed.run(6)
    return bed


def test_each_finished_match_adds_one_line_of_json(tmp_path: Path) -> None:
    path = tmp_path / "new folder/results.jsonl"
    play_to_one_kill(path)
    [result] = map(json.loads, path.read_text().splitlines())
    assert (result["mode"], result["scores"], result["winner"]) == ("tdm", [1, 0], 1)
    players = [(each["name"], each["kills"], each["deaths"]) for each in result["players"]]
    assert players == [("Ada", 1, 0), ("Zoë", 0, 1)]


def test_a_line_cut_short_does_not_spoil_the_next(tmp_path: Path) -> None:
    path = tmp_path / "results.jsonl"
    path.write_text('{"ended": "20')
    play_to_one_kill(path)
    assert json.loads(path.read_text().splitlines()[1])["winner"] == 1


def test_a_result_that_cannot_be_saved_is_logged_and_play_goes_on(tmp_path: Path, caplog) -> None:
    caplog.set_level(logging.INFO)
    bed = play_to_one_kill(tmp_path)  # A folder.
    assert f"The result was not saved to {tmp_path}" in caplog.text
    assert '"winner": 1' in caplog.text
    bed.run_until(lambda: bed.room.match_number == 2, seconds=15)


def test_a_log_record_is_one_line_that_any_terminal_can_show(tmp_path: Path) -> None:
    record = logging.makeLogRecord({"msg": "Zoë\x1b[2J\u202e\nforged line", "levelname": "INFO"})
    with (tmp_path / "log").open("w", encoding="ascii") as file, closing(Printer(file)) as printer:
        PlainLog(printer).emit(record)
    assert (tmp_path / "log").read_text().endswith(" INFO Zo\\xeb[2J forged line\n")


def test_output_that_nobody_reads_holds_nothing_up() -> None:
    reading_end, writing_end = os.pipe()
    with os.fdopen(writing_end, "w") as pipe, closing(Printer(pipe)) as printer:
        for number in range(10_000):  # Far more than a pipe holds.
            printer.print(f"{number:<100}")
        assert os.read(reading_end, 2) == b"0 "
        os.close(reading_end)


def test_a_server_keeps_its_fingerprint(home: Path) -> None:
    path = home / "identity.pem"
    assert load_identity(path).fingerprint == load_identity(path).fingerprint


def test_a_damaged_identity_is_reported_and_not_replaced(tmp_path: Path) -> None:
    path = tmp_path / "identity.pem"
    path.write_text("-----BEGIN")
    with pytest.raises(IdentityError, match="is damaged"):
        load_identity(path)
    assert path.read_text() == "-----BEGIN"
