"""Format 1 stays readable, and any other file gets one sentence.

The fixture is nine seconds of capture the flag, recorded by a player. Never record it again.
"""

import zlib
from pathlib import Path
from random import Random
from typing import Any

import msgspec
import pytest

from game.client.replay_player import ReplayPlayer
from game.net.messages import Mark
from game.replay import ReplayError, chunks, describe
from game.replay.chunks import Kind
from game.replay.translation import STORED_AS
from game.sim.platforms.rotating import Rotating
from game.sim.projectiles.kinds import Arrow
from tests.replay.recorded import FORMAT_1, chunks_of, file_of, play

WHOLE = FORMAT_1.read_bytes()


@pytest.fixture
def path(tmp_path: Path) -> Path:
    return tmp_path / "match.arcreplay"


def play_through(path: Path) -> float:
    describe(path)
    with ReplayPlayer(path) as player:
        player.seek(4.25)
        player.seek(0)
        for _ in range(10):
            player.update(1)
        return player.position


def refusal_of(path: Path, data: bytes) -> str:
    path.write_bytes(data)
    with pytest.raises(ReplayError) as caught:
        play_through(path)
    return str(caught.value)


def test_format_1_is_described_as_it_always_was() -> None:
    summary = describe(FORMAT_1)
    assert (summary.title, summary.mode) == ("The Broken Temple", "ctf")
    assert summary.date.isoformat() == "2027-01-04T13:26:25+00:00"
    assert summary.duration == pytest.approx(9.467, abs=0.001)


def test_format_1_plays_as_it_always_did_whatever_the_rules_of_motion(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    monkeypatch.delattr(Rotating, "pose")
    monkeypatch.delattr(Arrow, "motion")
    monkeypatch.setattr("game.client.flights.plan_flight", None)
    with ReplayPlayer(FORMAT_1) as player:
        assert [team for _, team in player.kills] == [1, 2, 1]
        player.seek(4.25)
        scene = player.update(0)
        tinder = next(figure for figure in scene.others if figure.name == "Tinder")
        assert (tinder.x, tinder.y, tinder.health, tinder.weapon) == (994, 1205.25, 5, "pistol")
        assert scene.eye == (504, 1608)
        assert scene.missiles[0].path[0] == pytest.approx([659.5, 1476.4, 36.4], abs=0.1)
        platforms = scene.world.ground.platforms
        assert platforms[12].pose(scene.tick) == pytest.approx((1440, 1344, 3.636), abs=0.001)
        assert platforms[3].ticks_left(scene.tick) == 23
        *_, last = play(player)
    assert str(last.chat[0]) == "Ada: good luck"
    assert last.ledger.vault.guesses[0].digits == "123"
    assert last.ledger.standing.markers[1].mark is Mark.FLAG_CARRIED


def test_every_stored_field_still_has_a_message_field_of_its_name() -> None:
    """Renaming one that has a default would otherwise lose it from old files, in silence."""
    lost = {
        (stored.__name__, name)
        for live, stored in STORED_AS.items()
        for name in set(stored.__struct_fields__) - set(live.__struct_fields__)
    }
    assert lost == {("Launched", "course")}


def edited(kind: Kind, edit: Any, nth: int = 0) -> bytes:
    """The fixture with one chunk's plain data edited in place."""
    parts = chunks_of(WHOLE)
    index = [index for index, part in enumerate(parts) if part[0] is kind][nth]
    data = msgspec.msgpack.decode(zlib.decompress(parts[index][1]))
    edit(data)
    parts[index] = kind, chunks.deflate(data)
    return file_of(parts)


def test_a_table_may_gain_and_lose_columns(path: Path) -> None:
    def edit(content: Any) -> None:
        for row in content["tables"]["weapons"]:
            del row["tint"]
            row["recoil"] = 3

    path.write_bytes(edited(Kind.CONTENT, edit))
    assert play_through(path) > 9


@pytest.mark.parametrize("debris", [b"", bytes(4096)], ids=["nothing", "zeros"])
def test_a_cut_file_plays_up_to_its_last_whole_block(path: Path, debris: bytes) -> None:
    parts = chunks_of(WHOLE)
    one_block, two_blocks = len(file_of(parts[:4])), len(file_of(parts[:6]))
    cuts = {one_block: 4, one_block + 5: 4, two_blocks - 9: 4, two_blocks: 8, len(WHOLE) - 16: 9.5}
    for size, seconds in cuts.items():
        path.write_bytes(WHOLE[:size] + debris)
        assert play_through(path) == describe(path).duration == pytest.approx(seconds, abs=0.1)
        assert not describe(path).is_finished


def test_a_file_cut_before_its_first_block_says_so(path: Path) -> None:
    refusal = refusal_of(path, file_of(chunks_of(WHOLE)[:3]))
    assert refusal == "match.arcreplay was cut short before anything was recorded."


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n" + bytes(100)], ids=["empty", "png"])
def test_a_foreign_file_is_refused_by_name(path: Path, data: bytes) -> None:
    assert refusal_of(path, data) == "match.arcreplay is not an Arcfire recording."


def test_a_newer_format_is_refused_by_name(path: Path) -> None:
    newer = chunks.PREAMBLE.pack(chunks.SIGNATURE, chunks.FORMAT_VERSION + 1)
    assert refusal_of(path, newer).startswith("match.arcreplay needs a newer Arcfire")


def test_a_missing_file_is_refused_by_name(path: Path) -> None:
    with pytest.raises(ReplayError, match=r"match\.arcreplay cannot be read"):
        ReplayPlayer(path)


def test_one_wrong_byte_in_a_finished_file_is_damage_and_not_a_cut(path: Path) -> None:
    data = bytearray(WHOLE)
    data[-100] ^= 1
    assert refusal_of(path, data) == "match.arcreplay is damaged."


def test_a_chunk_that_inflates_past_the_limit_is_refused(path: Path) -> None:
    parts = chunks_of(WHOLE)
    parts[1] = Kind.CONTENT, zlib.compress(bytes(chunks.MAX_CHUNK_BYTES + 1000))
    assert refusal_of(path, file_of(parts)) == "match.arcreplay is too large to play."


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_BLOCKS"])
def test_an_oversized_file_is_refused(
    path: Path, monkeypatch: pytest.MonkeyPatch, limit: str
) -> None:
    monkeypatch.setattr(chunks, limit, 2)
    assert refusal_of(path, WHOLE) == "match.arcreplay is too large to play."


ODD_VALUES = [0, 1, -1, 3, 254, 511, 65535, 1 << 39, 1 << 63, 0.5, float("nan"), None, "", b"", []]


def scrambled(data: bytes, random: Random) -> bytes:
    start = random.randrange(len(data))
    return data[:start] + random.randbytes(1) + data[start + random.choice([0, 1, 1, 1, 9]) :]


def spoil(tree: Any, random: Random) -> None:
    """Replaces one value, somewhere down a random branch."""
    keys = list(tree) if isinstance(tree, dict) else range(len(tree))
    key = random.choice([key for key in keys if tree[key] != []] or keys)
    value = tree[key]
    if isinstance(value, list | dict) and value and random.random() < 0.95:
        spoil(value, random)
    elif isinstance(value, bytes):
        tree[key] = scrambled(value, random)
    else:
        tree[key] = random.choice(ODD_VALUES)


def mutant(seed: int) -> bytes:
    """Most have true checksums, which takes the fault past the container to the code behind it."""
    random = Random(seed)
    kind = random.choice([None, Kind.HEADING, Kind.CONTENT, Kind.SIGNPOST, *[Kind.BLOCK] * 4])
    if kind is None:
        return scrambled(WHOLE, random)
    return edited(kind, lambda data: spoil(data, random), nth=random.choice([0, -1]))


def test_a_mutated_file_either_plays_or_raises_replay_error(path: Path) -> None:
    played, refusals = 0, []
    for seed in range(150):
        path.write_bytes(mutant(seed))
        try:
            play_through(path)
            played += 1
        except ReplayError as error:
            refusals.append(str(error))
    assert played and refusals
    assert all(each.startswith(path.name) and each.endswith(".") for each in refusals)
