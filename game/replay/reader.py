"""Opens a recording, and reads any of its blocks. Nothing in the file is trusted."""

import datetime
import io
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.content.arena_checks import check_arena
from game.content.bundle import Content
from game.content.measures import TICK_RATE
from game.content.plain_text import plain_line
from game.content.table_checks import check_tables
from game.replay import chunks, schema
from game.replay.chunks import Kind, inflate, read_chunk
from game.replay.columns import Table, unpack_tables
from game.replay.errors import DamageError, ReplayError, TooLargeError, blaming
from game.replay.translation import Happenings, restore
from game.sim.catalogue import WEAPON_KINDS

MAX_KILLS = 2_000_000


class Summary(NamedTuple):
    title: str  # The map's.
    mode: str
    date: datetime.datetime  # When it began, in UTC.
    duration: float  # In seconds.
    is_finished: bool  # False if it was cut short, or is still being written.
    by_server: bool


class Still(NamedTuple):
    """All that was recorded of one tick. Its tables stay as they are until they are needed."""

    happenings: Happenings
    fighters: Table
    platforms: Table

    @property
    def tick(self) -> int:
        return self.happenings.tick


class Block(NamedTuple):
    recap: Happenings
    stills: list[Still]


def describe(path: Path) -> Summary:
    """Of a finished file, this reads only the two ends."""
    with blaming(path), path.open("rb") as file:
        heading = _read_heading(file, path)
        read_chunk(file, Kind.CONTENT)
        last_tick = _finished_at(file)
        is_finished = last_tick is not None
        if last_tick is None:
            ticks = (signpost.last_tick for signpost, _ in _walk(file))
            last_tick = max(ticks, default=heading.first_tick)
    return Summary(
        title=plain_line(heading.title),
        mode=heading.mode,
        date=datetime.datetime.fromtimestamp(heading.unix_time, datetime.UTC),
        duration=max(0, last_tick - heading.first_tick) / TICK_RATE,
        is_finished=is_finished,
        by_server=heading.recorded_by is None,
    )


class Reader:
    """Opening checks every checksum, so that damage shows at once and not in mid-play."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.kills: list[tuple[int, int]] = []  # The tick, and the killer's team.
        self._signposts: list[schema.Signpost] = []
        self._offsets: list[int] = []
        with blaming(path):
            self._file = path.open("rb")
            try:
                self.heading = _read_heading(self._file, path)
                self.content = _read_content(self._file)
                self._read_index()
            except BaseException:
                self.close()
                raise
        self.first_tick = self._signposts[0].first_tick
        self.last_tick = self._signposts[-1].last_tick

    def block_number_at(self, tick: float) -> int:
        return max(0, bisect_right(self._signposts, tick, key=lambda each: each.first_tick) - 1)

    def block(self, number: int) -> Block:
        with blaming(self.path):
            self._file.seek(self._offsets[number])
            stored = inflate(read_chunk(self._file, Kind.BLOCK), schema.Block)
            _check_ticks([entry.tick for entry in stored.entries], self._signposts[number])
            count = len(stored.entries)
            fighters = unpack_tables(stored.fighters, schema.FIGHTER_COLUMNS, count)
            platforms = unpack_tables(stored.platforms, schema.PLATFORM_COLUMNS, count)
            stills = map(Still, map(restore, stored.entries), fighters, platforms)
            return Block(restore(stored.recap), list(stills))

    def close(self) -> None:
        self._file.close()

    def _read_index(self) -> None:
        finished_at = _finished_at(self._file)
        for signpost, offset in _walk(self._file):
            self._signposts.append(signpost)
            self._offsets.append(offset)
            self.kills += signpost.kills
            if len(self.kills) > MAX_KILLS:
                raise TooLargeError
        reached = self._signposts[-1].last_tick if self._signposts else None
        if finished_at is not None and reached != finished_at:
            raise DamageError("the blocks stop before the end")
        if reached is None:
            raise ReplayError(f"{self.path.name} was cut short before anything was recorded.")


def _read_heading(file: BinaryIO, path: Path) -> schema.Heading:
    preamble = file.read(chunks.PREAMBLE.size)
    if len(preamble) < chunks.PREAMBLE.size or not preamble.startswith(chunks.SIGNATURE):
        raise ReplayError(f"{path.name} is not an Arcfire recording.")
    _, version = chunks.PREAMBLE.unpack(preamble)
    if version > chunks.FORMAT_VERSION:
        raise ReplayError(
            f"{path.name} needs a newer Arcfire: it is in format {version}, "
            f"and this version plays up to format {chunks.FORMAT_VERSION}."
        )
    if path.stat().st_size > chunks.MAX_FILE_BYTES:
        raise TooLargeError
    return inflate(read_chunk(file, Kind.HEADING), schema.Heading)


def _read_content(file: BinaryIO) -> Content:
    content = inflate(read_chunk(file, Kind.CONTENT), Content)
    check_tables(content.tables, WEAPON_KINDS)
    check_arena(content.arena, [row.name for row in content.tables.pickups])
    return content


def _finished_at(file: BinaryIO) -> int | None:
    """The last tick, if the file has its END. The position in the file is kept."""
    position = file.tell()
    try:
        file.seek(-chunks.END_BYTES, io.SEEK_END)
        payload = read_chunk(file, Kind.END)
    except DamageError:
        return None
    finally:
        file.seek(position)
    return chunks.LAST_TICK.unpack(payload)[0] if len(payload) == chunks.LAST_TICK.size else None


def _walk(file: BinaryIO) -> Iterator[tuple[schema.Signpost, int]]:
    """Each whole block's signpost and offset, up to the end or the cut."""
    last_tick = -1
    for _ in range(chunks.MAX_BLOCKS + 1):
        try:
            payload = read_chunk(file, Kind.SIGNPOST)
            offset = file.tell()
            read_chunk(file, Kind.BLOCK)
        except DamageError:
            return
        signpost = inflate(payload, schema.Signpost)
        if not last_tick < signpost.first_tick <= signpost.last_tick:
            raise DamageError("the blocks are out of order")
        last_tick = signpost.last_tick
        yield signpost, offset
    raise TooLargeError


def _check_ticks(ticks: list[int], signpost: schema.Signpost) -> None:
    rising = all(earlier < later for earlier, later in pairwise(ticks))
    if not rising or (ticks[0], ticks[-1]) != (signpost.first_tick, signpost.last_tick):
        raise DamageError("a block's ticks do not fit its signpost")
