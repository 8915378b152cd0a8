"""Every message, declared once with its ranges. Encoding and validation follow from these."""

from enum import IntEnum
from typing import Annotated

from msgspec import Meta, Struct

from game.content.fields import MAX_ARGUMENTS, Name, OptionalName
from game.net.events import Event
from game.net.frame import ROW_BYTES
from game.sim.arsenal import Arsenal
from game.sim.body import NO_PLATFORM, Body
from game.sim.command import Byte, Command
from game.sim.fighter import MAX_FIGHTERS
from game.sim.projectiles.flight import FighterId, Team, Tick, WholeUnits

PROTOCOL_VERSION = 1
DEFAULT_PORT = 28777
SNAPSHOT_INTERVAL_TICKS = 2
MAX_COMMANDS_PER_PACKET = 32
MAX_CHAT_LENGTH = 160
MAX_PASSWORD_LENGTH = 128
OLDEST_BASELINE_TICKS = 60
MAX_PIECES = 32
MAX_EVENTS = 512
MAX_GUESSES_SHOWN = 16
MAX_CLIP_FRAMES = 32
NOBODY = 0  # No fighter has this id.

# A client that finds itself further ahead than this starts again from an earlier tick.
RESTART_BEYOND_TICKS = 30

MatchNumber = Annotated[int, Meta(ge=0, lt=1 << 32)]
Tally = Annotated[int, Meta(ge=-(1 << 31), lt=1 << 31)]
TickOffset = Annotated[int, Meta(gt=-(1 << 40), lt=1 << 40)]
BaselineAge = Annotated[int, Meta(ge=1, le=OLDEST_BASELINE_TICKS)]
FighterCount = Annotated[int, Meta(ge=0, le=MAX_FIGHTERS)]
ShortText = Annotated[str, Meta(max_length=MAX_CHAT_LENGTH)]
Secret = Annotated[str, Meta(max_length=MAX_PASSWORD_LENGTH)]
Token = Annotated[bytes, Meta(max_length=32)]
Arguments = Annotated[tuple[ShortText, ...], Meta(max_length=MAX_ARGUMENTS)]


class _Message(Struct, frozen=True, array_like=True):
    pass


# Client to server, on the stream.


class Version(_Message, frozen=True, tag=0):
    """Comes first and never changes, so that any two releases can tell each other apart."""

    protocol: Tally


class Hello(_Message, frozen=True, tag=1):
    name: ShortText
    password: Secret
    token: Token = b""  # The same whenever this player joins this server.
    run: Token = b""  # The same only until their program ends.
    admin_secret: Secret = ""  # What the host of a listen server handed it.


class Ready(_Message, frozen=True, tag=2):
    """The content is loaded and the clock is set, so the player may spawn."""

    match: MatchNumber


class Say(_Message, frozen=True, tag=3):
    text: ShortText
    team_only: bool = False


class ChooseTeam(_Message, frozen=True, tag=4):
    team: Team | None  # None to spectate; 0 for whichever side needs a player.


class Watch(_Message, frozen=True, tag=5):
    """Where someone without a fighter is looking: at a fighter, or with NOBODY, at a point."""

    fighter: FighterId
    x: WholeUnits = 0
    y: WholeUnits = 0


class Pause(_Message, frozen=True, tag=6):
    """Goes both ways: the host's wish, and the server's answer. Repeats keep the link alive."""

    paused: bool


# Server to client, on the stream.


class MatchStart(_Message, frozen=True, tag=1):
    match: MatchNumber  # Counts this client's invitations; datagrams carry it.
    you: FighterId
    seed: Annotated[int, Meta(ge=0, lt=1 << 32)]
    mode: Name
    content: bytes  # See content_pack.py.
    spectating: bool = False
    delay_ticks: Tick = 0  # How far behind the match a spectator's snapshots are.


class PlayerInfo(Struct, frozen=True, array_like=True):
    id: FighterId
    name: ShortText
    team: Team
    is_bot: bool
    spectating: bool = False
    kills: Tally = 0
    deaths: Tally = 0
    assists: Tally = 0
    feats: Tally = 0  # Flags captured, or team-mates revived.
    accuracy_percent: Annotated[int, Meta(ge=0, le=100)] = 0
    ping_ms: Tally = 0


class Roster(_Message, frozen=True, tag=2):
    changed: Annotated[list[PlayerInfo], Meta(max_length=MAX_FIGHTERS)]
    left: Annotated[list[FighterId], Meta(max_length=MAX_FIGHTERS)]


class Stage(IntEnum):
    WARMUP = 0
    PLAY = 1
    RESULTS = 2
    OVERTIME = 3


class Mark(IntEnum):
    FLAG_HOME = 0
    FLAG_CARRIED = 1  # Where it is goes unsaid: the carrier must be found.
    FLAG_DROPPED = 2
    FALLEN = 3
    REVIVING = 4


class Marker(Struct, frozen=True, array_like=True):
    """Something that the mode wants everyone to find."""

    mark: Mark
    team: Team
    fighter: FighterId = NOBODY
    x: WholeUnits = 0  # Relative to the platform, if there is one.
    y: WholeUnits = 0
    platform: Byte = NO_PLATFORM
    until_tick: Tick = 0


class Standing(_Message, frozen=True, tag=3):
    stage: Stage
    ends_tick: Tick | None  # None while a warm-up is held.
    scores: tuple[Tally, Tally]  # The teams'; in a siege, the wave and the enemies left.
    score_limit: Tally = 0
    winner: Team | None = None
    champion: FighterId = NOBODY  # The winner of a free-for-all.
    markers: Annotated[tuple[Marker, ...], Meta(max_length=MAX_FIGHTERS)] = ()
    friendly_fire: bool = False


class Kill(_Message, frozen=True, tag=4):
    killer: FighterId
    victim: FighterId
    weapon: Byte | None  # None for a fall.
    nth_victim: Byte
    respawn_tick: Tick | None
    unit: OptionalName = ""  # What the one who is on no roster was.


class Chat(_Message, frozen=True, tag=5):
    """A key of assets/text and its arguments, so that each client can use its own language."""

    key: Name
    arguments: Arguments = ()
    speaker: FighterId = NOBODY


class Banner(_Message, frozen=True, tag=7):
    key: Name
    arguments: Arguments = ()
    team: Team = 0  # Whose good news it is.


class Guess(Struct, frozen=True, array_like=True):
    name: ShortText
    digits: Annotated[str, Meta(pattern=r"^[1-9]{3}\Z")]
    strikes: Annotated[int, Meta(ge=0, le=3)]
    balls: Annotated[int, Meta(ge=0, le=3)]


class VaultBoard(_Message, frozen=True, tag=8):
    guesses: Annotated[tuple[Guess, ...], Meta(max_length=MAX_GUESSES_SHOWN)]
    locks_tick: Tick | None


class ClipFrame(Struct, frozen=True, array_like=True):
    ticks_before: Byte  # The death.
    rows: Annotated[bytes, Meta(max_length=256)]  # See frame.py.
    events: Annotated[list[Event], Meta(max_length=64)]


class KillClip(_Message, frozen=True, tag=20):
    """For the victim's kill cam: the last moments of killer and victim, and of nobody else."""

    killer: FighterId
    tick: Tick  # Of the death, which is in the last frame.
    frames: Annotated[list[ClipFrame], Meta(min_length=1, max_length=MAX_CLIP_FRAMES)]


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
    command_ack: TickOffset  # The newest command received, relative to `tick`.
    # The tightest arrival since the last snapshot: that command's tick, relative to `tick`,
    # and how many ticks it had to spare.
    timing: tuple[TickOffset, TickOffset] | None
    own: tuple[Body, Arsenal] | None
    rows: Annotated[bytes, Meta(max_length=MAX_FIGHTERS * (ROW_BYTES + 1))]  # See frame.py.
    # Each with the ticks since the snapshot that first had it.
    events: Annotated[list[tuple[Tick, Event]], Meta(max_length=MAX_EVENTS)]
    radar: bytes | None = None  # Twice a second; see radar.py.
    # With this, `rows` holds only changes (see changes.py): since how many ticks, and for how
    # many fighters.
    baseline: tuple[BaselineAge, FighterCount] | None = None


class Piece(_Message, frozen=True, tag=2):
    """Part of a snapshot that is too large for one datagram."""

    tick: Tick
    index: Annotated[int, Meta(ge=0, lt=MAX_PIECES)]
    count: Annotated[int, Meta(ge=2, le=MAX_PIECES)]
    data: bytes


Request = Version | Hello | Ready | Say | ChooseTeam | Watch | Pause
News = MatchStart | Roster | Standing | Kill | KillClip | Chat | Banner | VaultBoard | Pause
