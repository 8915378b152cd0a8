"""Turns Takes into the bytes of a recording. It has no file and no thread: see writer.py."""

from game.net.frame import Frame
from game.replay import schema
from game.replay.chunks import FORMAT_VERSION, LAST_TICK, PREAMBLE, SIGNATURE, Kind, chunk, deflate
from game.replay.columns import Table, pack_tables
from game.replay.fighters import fighter_table
from game.replay.platforms import platform_table
from game.replay.recap import Recap
from game.replay.translation import Take, store
from game.sim.boxes import NO_TEAM
from game.sim.fighter import World

# Longer blocks compress a little better, but seek more slowly and lose more in a crash.
BLOCK_TICKS = 240


class Encoder:
    """Each method returns the bytes to append to the file, which are often none."""

    def __init__(self, world: World, mode: str, recorded_by: int | None, unix_time: int) -> None:
        self.blocks = 0
        self._world = world
        self._mode = mode
        self._recorded_by = recorded_by
        self._unix_time = unix_time
        self._recap = Recap()
        self._opening_recap = self._recap.as_entry()
        self._entries: list[schema.Entry] = []
        self._fighters: list[Table] = []
        self._platforms: list[Table] = []
        self._kills: list[tuple[int, int]] = []

    def add(self, take: Take) -> bytes:
        frame, data = take.frame, b""
        if not self._entries:
            data = self._opening(frame.tick)
        elif frame.tick - self._entries[0].tick >= BLOCK_TICKS:
            data = self._close_block()
        entry = store(take, self._world)
        self._recap.note(entry)
        self._entries.append(entry)
        self._fighters.append(fighter_table(frame.fighters.values()))
        self._platforms.append(platform_table(self._world, frame.tick))
        kills = (news for news in entry.news if isinstance(news, schema.Kill))
        self._kills += [(frame.tick, self._team_of(kill.killer, frame)) for kill in kills]
        return data

    def finish(self) -> bytes:
        """Call it last, after at least one Take."""
        last_tick = self._entries[-1].tick
        return self._close_block() + chunk(Kind.END, LAST_TICK.pack(last_tick))

    def _opening(self, first_tick: int) -> bytes:
        world = self._world
        heading = schema.Heading(
            title=world.arena.title,
            mode=self._mode,
            unix_time=self._unix_time,
            seed=world.seed,
            first_tick=first_tick,
            recorded_by=self._recorded_by,
        )
        return (
            PREAMBLE.pack(SIGNATURE, FORMAT_VERSION)
            + chunk(Kind.HEADING, deflate(heading))
            # Content is stored by its fields' names, so a later column just takes its default.
            + chunk(Kind.CONTENT, deflate(world.content))
        )

    def _close_block(self) -> bytes:
        entries = self._entries
        signpost = schema.Signpost(entries[0].tick, entries[-1].tick, self._kills)
        tables = pack_tables(self._fighters), pack_tables(self._platforms)
        block = schema.Block(self._opening_recap, entries, *tables)
        self.blocks += 1
        self._opening_recap = self._recap.as_entry()
        self._entries, self._fighters, self._platforms, self._kills = [], [], [], []
        return chunk(Kind.SIGNPOST, deflate(signpost)) + chunk(Kind.BLOCK, deflate(block))

    def _team_of(self, fighter_id: int, frame: Frame) -> int:
        """A killer may be dead or unseen, and so in no row; a siege unit is on no roster."""
        known = frame.fighters.get(fighter_id) or self._recap.players.get(fighter_id)
        return known.team if known else NO_TEAM
