"""Recordings for these tests: the fixture of format 1, and matches played to order."""

import io
from collections.abc import Iterator
from pathlib import Path

from game.client import Scene
from game.client.replay_player import ReplayPlayer
from game.replay import SUFFIX
from game.replay.chunks import PREAMBLE, Kind, chunk, read_chunk
from server.host.recorder import attach_recorder
from server.host.settings import Settings
from tools.testbed import Bed, stock_content

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "recording-1.arcreplay"

Chunks = list[tuple[Kind, bytes]]


def recording_bed(folder: Path, limit_mb: int = 0, **settings: object) -> Bed:
    bed = Bed(stock_content(), Settings(**settings))
    attach_recorder(bed.server, folder, limit_mb)
    return bed


def shut_down(bed: Bed) -> None:
    bed.server.shut_down(bed.network.now)


def recordings_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*" + SUFFIX))


def play(player: ReplayPlayer, seconds_per_frame: float = 1 / 30) -> Iterator[Scene]:
    while player.position < player.duration:
        yield player.update(seconds_per_frame)


def chunks_of(data: bytes) -> Chunks:
    file, chunks = io.BytesIO(data), []
    file.seek(PREAMBLE.size)
    while file.tell() < len(data):
        kind = Kind(data[file.tell()])
        chunks.append((kind, read_chunk(file, kind)))
    return chunks


def file_of(chunks: Chunks) -> bytes:
    """With true checksums, so that only the later checks can refuse it."""
    preamble = FORMAT_1.read_bytes()[: PREAMBLE.size]
    return preamble + b"".join(chunk(kind, payload) for kind, payload in chunks)
