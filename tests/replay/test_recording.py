"""Making recordings, on a server and in a session, and what a bad disk does to that."""

import errno
import io
import os
from pathlib import Path
from threading import Event

import pytest

from game.client import Controls
from game.client.replay_player import ReplayPlayer
from game.net.frame import Frame
from game.replay import describe, writer
from game.replay.folder import new_path, prune
from game.replay.translation import Take
from game.sim.fighter import World
from server.host.settings import Settings
from tests.replay.recorded import FORMAT_1, play, recording_bed, recordings_in, shut_down
from tools.testbed import BAD, Bed, stock_content


def warnings_in(caplog: pytest.LogCaptureFixture) -> list[str]:
    return [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]


def empty_take(tick: int) -> Take:
    return Take(Frame(tick, {}, []), [], None)


def change_match(bed: Bed) -> None:
    bed.server.admin.wants_new_match = True
    bed.run(0.5)


def test_a_server_writes_one_finished_file_for_each_match(tmp_path: Path) -> None:
    bed = recording_bed(tmp_path / "new folder", bots=2, modes=("tdm", "ffa"))
    bed.run(0.5)
    change_match(bed)
    shut_down(bed)
    summaries = [describe(path) for path in recordings_in(tmp_path / "new folder")]
    assert sorted(summary.mode for summary in summaries) == ["ffa", "tdm"]
    assert all(summary.is_finished for summary in summaries)


def test_a_servers_recording_has_public_chat_and_no_private_chat(tmp_path: Path) -> None:
    bed = recording_bed(tmp_path)
    ada = bed.join("Ada", is_host=True)
    ada.session.say("good luck")
    ada.session.say("go left", team_only=True)
    ada.session.say("/status")
    bed.run(0.5)
    shut_down(bed)
    assert {"said_to_team", "reply"} <= {line.key for line in ada.scene.chat}
    with ReplayPlayer(*recordings_in(tmp_path)) as player:
        *_, scene = play(player)
    assert [line.key for line in scene.chat] == ["joined", "said"]


def test_a_recording_begun_in_mid_match_has_all_that_the_player_knew(tmp_path: Path) -> None:
    bed = Bed(stock_content(), Settings(bots=4))
    ada = bed.join("Ada", BAD)
    fighter, spots = bed.fighter(ada), bed.room.match.world.arena.pickups
    spot = next(spot for spot in spots if spot.item == "arrows")
    fighter.body.place(spot.x, spot.y)
    ada.controls = Controls(slot=3, fire=True, aim=(spot.x, 0))
    bed.run_until(lambda: ada.scene.missiles and spot not in ada.scene.pickups)
    ada.session.start_recording(tmp_path)
    bed.run(1)
    path = ada.session.recording_path
    ada.session.stop_recording()

    assert ada.session.recording_path is None
    with ReplayPlayer(path) as player:
        scenes = list(play(player))
        assert player.following == fighter.id
    assert scenes[0].me is None
    assert "Ada" in [figure.name for figure in scenes[0].others]
    assert len(scenes[0].ledger.players) == 4
    assert spot not in scenes[0].pickups
    assert any(scene.missiles for scene in scenes[:8])


def test_a_session_records_on_into_the_next_match_until_it_closes(tmp_path: Path) -> None:
    bed = Bed(stock_content())
    session = bed.join("Ada").session
    session.start_recording(tmp_path)
    bed.run(0.5)
    first = session.recording_path
    change_match(bed)
    second = session.recording_path
    session.close()
    assert session.recording_path is None
    assert recordings_in(tmp_path) == sorted([first, second])
    assert describe(first).is_finished and describe(second).is_finished


def test_a_folder_that_cannot_be_made_costs_one_log_line_and_not_the_match(
    tmp_path: Path, caplog: pytest.LogCaptureFixture
) -> None:
    (tmp_path / "a file").touch()
    bed = recording_bed(tmp_path / "a file" / "replays")
    ada = bed.join("Ada")
    bed.run(1)
    assert ada.scene.me and not ada.error
    shut_down(bed)
    (warning,) = warnings_in(caplog)
    assert "not saved" in warning


def test_a_full_disk_costs_one_log_line_and_leaves_what_was_written(
    tmp_path: Path, caplog: pytest.LogCaptureFixture, monkeypatch: pytest.MonkeyPatch
) -> None:
    class SmallDisk(io.FileIO):
        writes_left = 2  # The opening and one block.

        def write(self, data: bytes) -> int:
            self.writes_left -= 1
            if self.writes_left < 0:
                super().write(data[: len(data) // 2])
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(data)

    bed = recording_bed(tmp_path, bots=2)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", lambda path, mode: SmallDisk(path, mode))
        bed.run(13)
        shut_down(bed)
    (warning,) = warnings_in(caplog)
    assert "No space left" in warning
    with ReplayPlayer(*recordings_in(tmp_path)) as player:
        assert player.duration == pytest.approx(4, abs=0.1)


def test_a_stalled_disk_ends_the_recording_and_never_blocks_the_caller(
    tmp_path: Path, caplog: pytest.LogCaptureFixture
) -> None:
    recording = writer.Writer(new_path(tmp_path), World(stock_content(), 0), "tdm", None)
    disk_is_back = Event()
    recording.add(lambda: disk_is_back.wait() and empty_take(0))
    for tick in range(2, 4 * writer.MOST_WAITING_TAKES, 2):
        recording.add(lambda tick=tick: empty_take(tick))
    assert recording.has_failed
    disk_is_back.set()
    recording.wait()
    assert len(warnings_in(caplog)) == 1
    assert describe(recording.path).duration == pytest.approx(30, abs=0.1)


def test_a_recording_stops_while_it_is_still_small_enough_to_play(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(writer, "MAX_BLOCKS", 3)
    monkeypatch.setattr("game.replay.chunks.MAX_BLOCKS", 3)
    bed = recording_bed(tmp_path)
    bed.run(20)
    shut_down(bed)
    with ReplayPlayer(*recordings_in(tmp_path)) as player:
        assert player.duration == 8


@pytest.fixture
def server_recording(tmp_path_factory: pytest.TempPathFactory) -> bytes:
    folder = tmp_path_factory.mktemp("source")
    bed = recording_bed(folder)
    bed.run(0.1)
    shut_down(bed)
    return recordings_in(folder)[0].read_bytes()


def put(path: Path, data: bytes, modified_at: int) -> Path:
    path.write_bytes(data)
    os.utime(path, (modified_at, modified_at))
    return path


def test_pruning_deletes_only_the_oldest_of_a_servers_own_finished_files(
    tmp_path: Path, server_recording: bytes
) -> None:
    kept = [
        put(tmp_path / "the final.arcreplay", server_recording, 1),  # Renamed, to be kept.
        put(new_path(tmp_path), server_recording[:-1], 1),  # Another server is writing it.
        put(new_path(tmp_path), FORMAT_1.read_bytes(), 1),  # A player's.
        put(new_path(tmp_path), b"something else", 1),
    ]
    ours = [put(new_path(tmp_path), server_recording, when) for when in range(10, 14)]
    prune(tmp_path, limit_bytes=2 * len(server_recording))
    assert recordings_in(tmp_path) == sorted(kept + ours[2:])
    prune(tmp_path, limit_bytes=1)
    assert recordings_in(tmp_path) == sorted(kept + ours[3:])


@pytest.mark.parametrize(("limit_mb", "survives"), [(0, True), (1, False)])
def test_a_server_prunes_only_when_given_a_limit(
    tmp_path: Path,
    server_recording: bytes,
    monkeypatch: pytest.MonkeyPatch,
    limit_mb: int,
    survives: bool,
) -> None:
    monkeypatch.setattr("server.host.recorder._BYTES_PER_MB", 1)
    old = put(new_path(tmp_path), server_recording, 1)
    bed = recording_bed(tmp_path, limit_mb)
    bed.run(0.1)
    shut_down(bed)
    assert old.exists() == survives
