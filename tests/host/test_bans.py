"""The ban list's file."""

import errno
import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from game.content.errors import ContentError
from server.host.bans import Ban, Bans
from tests.support.processes import ROOT, run

FORMAT_1 = ROOT / "tests/fixtures/bans-1.json"
EVE = Ban("Eve", "e0e0", "198.51.100.1")
ANY_ADDRESS = "192.0.2.1"


@pytest.fixture
def path(tmp_path: Path) -> Path:
    return Path(shutil.copy(FORMAT_1, tmp_path / "bans.json"))


def names(bans: Bans) -> list[str]:
    return [ban.name for ban in bans.current()]


def test_a_list_of_format_1_always_opens() -> None:
    bans = Bans(FORMAT_1, clock=lambda: 1_800_000_000)
    assert bans.find("", "203.0.113.7").name == "Mallory"
    assert bans.find("7d793037a0760186574b0282f2f435e7", ANY_ADDRESS).name == "Zoë"
    assert bans.find("", "2001:db8:5::1234").address == "2001:db8:5::/64"
    assert bans.find("", ANY_ADDRESS) is None


def test_a_kill_in_mid_write_leaves_the_list_as_it_was(path: Path) -> None:
    dying_writer = """
import os, pathlib, sys
from server.host.bans import Ban, Bans

def die(descriptor):
    os.ftruncate(descriptor, 20)  # Only part of it had been written.
    os._exit(9)

os.fsync = die
Bans(pathlib.Path(sys.argv[1])).add(Ban("Eve", "e0e0"))
"""
    assert run(sys.executable, "-c", dying_writer, path).returncode == 9
    assert path.read_bytes() == FORMAT_1.read_bytes()
    Bans(path).add(EVE)
    assert names(Bans(path)) == ["Mallory", "Zoë", "", "Eve"]


def test_servers_that_share_a_file_share_its_bans(path: Path) -> None:
    one, other = Bans(path), Bans(path)
    one.add(EVE)
    other.remove("MALLORY")
    assert names(one) == names(other) == ["Zoë", "", "Eve"]


def test_on_a_full_disk_changes_hold_and_are_saved_with_the_next(path, monkeypatch, caplog) -> None:
    def no_space(descriptor: int) -> None:
        raise OSError(errno.ENOSPC, "No space left on device")

    bans = Bans(path)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", no_space)
        bans.add(EVE)
        bans.remove("Mallory")
    assert names(bans) == ["Zoë", "", "Eve"]
    assert bans.has_unsaved_changes
    assert "not saved" in caplog.text
    assert "No space left" in caplog.text
    bans.remove("Zoë")
    assert names(Bans(path)) == ["", "Eve"]


def test_an_operators_edit_is_never_overwritten(path: Path) -> None:
    bans = Bans(path)
    path.write_text('{"format": 1, "bans": [')
    bans.add(EVE)
    assert path.read_text() == '{"format": 1, "bans": ['
    assert "Mallory" in names(bans)
    path.write_text('{"format": 1, "bans": [{"name": "By hand", "address": "192.0.2.0/24"}]}')
    bans.add(Ban("Trent", "77"))
    assert names(Bans(path)) == ["By hand", "Eve", "Trent"]


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"format": 2, "entries": []}, "newer version"),
        ({"format": 1, "bans": [{"name": "Eve"}]}, "needs a token or an address"),
        ({"format": 1, "bans": [{"address": "203.0.113.*"}]}, "'203.0.113.*'"),
        ({"format": 1, "bans": [{"adress": "203.0.113.7"}]}, "adress"),
        ({"format": 1, "bans": [{"token": "ab", "until": "Friday"}]}, "until"),
    ],
)
def test_a_ban_that_would_not_work_is_refused_by_name(path: Path, document, cause: str) -> None:
    path.write_text(json.dumps(document))
    with pytest.raises(ContentError) as caught:
        Bans(path)
    assert cause in str(caught.value)
    assert str(path) in str(caught.value)
