"""Every message, declared once with its ranges. Encoding and validation follow from these."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.fields import Name
from game.content.phrases import MAX_ARGUMENTS
from game.net.events import Event
from game.sim.arsenal import Arsenal
from game.sim.body import Body
from game.sim.command import Byte, Command
from game.sim.fighter import MAX_FIGHTERS
from game.sim.projectiles.flight import FighterId, Team, Tick

PROTOCOL_VERSION = 1
DEFAULT_PORT = 28777
SNAPSHOT_INTERVAL_TICKS = 2
MAX_COMMANDS_PER_PACKET = 32
MAX_CHAT_LENGTH = 160
MAX_PASSWORD_LENGTH = 128
MAX_PIECES = 32
NOBODY = 0  # No fighter has this id.

# A client that finds itself further ahead than this starts again from an earlier tick.
RESTART_BEYOND_TICKS = 30

MatchNumber = Annotated[int, Meta(ge=0, lt=1 << 32)]
Tally = Annotated[int, Meta(ge=-(1 << 31), lt=1 << 31)]
ShortText = Annotated[str, Meta(max_length=MAX_CHAT_LENGTH)]


class _Message(Struct, frozen=True, array_like=True):
    pass


# Client to server, on the stream.


class Version(_Message, frozen=True, tag=0):
    """Comes first and never changes, so that any two releases can tell each other apart."""

    protocol: Tally


class Hello(_Message, frozen=True, tag=1):
    name: ShortText
    password: Annotated[str, Meta(max_length=MAX_PASSWORD_LENGTH)]


class Ready(_Message, frozen=True, tag=2):
    """The content is loaded and the clock is set, so the player may spawn."""

    match: MatchNumber


class Say(_Message, frozen=True, tag=3):
    text: ShortText


# Server to client, on the stream.


class MatchStart(_Message, frozen=True, tag=1):
    match: MatchNumber
    you: FighterId
    seed: Annotated[int, Meta(ge=0, lt=1 << 32)]
    mode: Name
    content: bytes  # See content_pack.py.


class PlayerInfo(Struct, frozen=True, array_like=True):
    id: FighterId
    name: ShortText
    team: Team
    is_bot: bool
    kills: Tally
    deaths: Tally


class Roster(_Message, frozen=True, tag=2):
    changed: Annotated[list[PlayerInfo], Meta(max_length=MAX_FIGHTERS)]
    left: Annotated[list[FighterId], Meta(max_length=MAX_FIGHTERS)]


class Stage(IntEnum):
    PLAY = 1
    RESULTS = 2


class Standing(_Message, frozen=True, tag=3):
    stage: Stage
    ends_tick: Tick
    scores: tuple[Tally, Tally]
    winner: Team | None = None


class Kill(_Message, frozen=True, tag=4):
    killer: FighterId
    victim: FighterId
    weapon: Byte | None  # None for a fall.
    nth_victim: Byte
    respawn_tick: Tick


class Chat(_Message, frozen=True, tag=5):
    """A key of assets/text and its arguments, so that each client can use its own language."""

    key: Name
    arguments: Annotated[tuple[ShortText, ...], Meta(max_length=MAX_ARGUMENTS)] = ()
    speaker: FighterId = NOBODY


# Datagrams.


class Commands(_Message, frozen=True):
    """Every command not yet acknowledged, oldest first."""

    match: MatchNumber
    snapshot_ack: Tick
    newest_tick: Tick
    commands: Annotated[list[Command], Meta(min_length=1, max_length=MAX_COMMANDS_PER_PACKET)]


class Snapshot(_Message, frozen=True, tag=1):
    match: MatchNumber
    tick: Tick
    command_ack: Tally  # The newest command received, relative to `tick`.
    # The tightest arrival since the last snapshot: that command's tick, relative to `tick`,
    # and how many ticks it had to spare.
    timing: tuple[Tally, Tally] | None
    own: tuple[Body, Arsenal] | None
    rows: bytes  # See frame.py.
    events: list[tuple[Tick, Event]]  # Each with the ticks since the snapshot that first had it.


class Piece(_Message, frozen=True, tag=2):
    """Part of a snapshot that is too large for one datagram."""

    tick: Tick
    index: Annotated[int, Meta(ge=0, lt=MAX_PIECES)]
    count: Annotated[int, Meta(ge=2, le=MAX_PIECES)]
    data: bytes


Request = Version | Hello | Ready | Say
News = MatchStart | Roster | Standing | Kill | Chat
