"""Format 1: what a recording holds. Files on people's disks depend on every line of this.

These classes repeat the messages' fields on purpose, so that the wire is free to change.
Add a field only at the end of its class, with a default; anything else is a new format.
Values that become messages are checked against the messages' own ranges, in translation.py.
"""

from typing import Annotated

from msgspec import Meta, Struct

MAX_ENTRIES_PER_BLOCK = 256
COURSE_POSES = 17

Tick = Annotated[int, Meta(ge=0, lt=1 << 40)]
Id = Annotated[int, Meta(ge=0, lt=1 << 16)]
Team = Annotated[int, Meta(ge=0, le=2)]
Units = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Stored(Struct, frozen=True, array_like=True):
    pass


# Events.


class Launch(_Stored, frozen=True):
    owner: int
    shot: int
    team: int
    weapon: int
    tick: int
    x: int
    y: int
    aim: int
    aim_distance: int


class Course(_Stored, frozen=True):
    """Where a projectile went, so that playing it back needs none of the rules of flight."""

    start: tuple[Units, Units]
    target: tuple[Units, Units]
    ticks: Annotated[float, Meta(ge=1, le=1e6)]
    end_t: Annotated[float, Meta(gt=0, le=1)]
    # Evenly spaced from start to target: x and y away from the straight line, and the height.
    poses: Annotated[
        list[tuple[Units, Units, Units]], Meta(min_length=COURSE_POSES, max_length=COURSE_POSES)
    ]


class Launched(_Stored, frozen=True, tag=1):
    launch: Launch
    course: Course


class Spent(_Stored, frozen=True, tag=2):
    owner: int
    shot: int
    t: int


class Hit(_Stored, frozen=True, tag=3):
    attacker: int
    victim: int
    weapon: int
    damage: int
    heading: int
    nth_victim: int
    fatal: bool


class Died(_Stored, frozen=True, tag=4):
    fighter: int
    team: int
    x: int
    y: int
    platform: int
    heading: int
    fell: bool


class Taken(_Stored, frozen=True, tag=5):
    pickup: int
    tick: int


class Heard(_Stored, frozen=True, tag=6):
    weapon: int
    x: int
    y: int


# News.


class PlayerInfo(_Stored, frozen=True):
    id: int
    name: str
    team: int
    is_bot: bool
    spectating: bool
    kills: int
    deaths: int
    assists: int
    feats: int
    accuracy_percent: int
    ping_ms: int


class Roster(_Stored, frozen=True, tag=1):
    changed: list[PlayerInfo]
    left: list[int]


class Marker(_Stored, frozen=True):
    mark: int
    team: int
    fighter: int
    x: int
    y: int
    platform: int
    until_tick: int


class Standing(_Stored, frozen=True, tag=2):
    stage: int
    ends_tick: int | None
    scores: tuple[int, int]
    score_limit: int
    winner: int | None
    champion: int
    markers: list[Marker]


class Kill(_Stored, frozen=True, tag=3):
    killer: int
    victim: int
    weapon: int | None
    nth_victim: int
    respawn_tick: int | None
    unit: str


class Chat(_Stored, frozen=True, tag=4):
    key: str
    arguments: list[str]
    speaker: int


class Banner(_Stored, frozen=True, tag=5):
    key: str
    arguments: list[str]
    team: int


class Guess(_Stored, frozen=True):
    name: str
    digits: str
    strikes: int
    balls: int


class VaultBoard(_Stored, frozen=True, tag=6):
    guesses: list[Guess]
    locks_tick: int | None


Event = Launched | Spent | Hit | Died | Taken | Heard
News = Roster | Standing | Kill | Chat | Banner | VaultBoard


# Chunks.


class Heading(_Stored, frozen=True):
    title: Annotated[str, Meta(max_length=64)]
    mode: Annotated[str, Meta(pattern=r"^[a-z0-9_]{1,32}\Z")]
    unix_time: Annotated[int, Meta(ge=0, lt=1 << 34)]
    seed: Annotated[int, Meta(ge=0, lt=1 << 32)]
    first_tick: Tick
    recorded_by: Id | None  # The player's fighter; None for a server.


class Signpost(_Stored, frozen=True):
    """Precedes each block. Together these are the index, so even a cut file has one."""

    first_tick: Tick
    last_tick: Tick
    kills: list[tuple[Tick, Team]]  # With the killer's team.


class Entry(_Stored, frozen=True):
    """One Frame, but for its fighters and platforms."""

    tick: Tick
    events: list[Event]
    news: list[News]
    radar: list[tuple[Id, Team, Units, Units]] | None


class Block(_Stored, frozen=True):
    recap: Entry  # All that is still true from earlier blocks, so that this one can start playback.
    entries: Annotated[list[Entry], Meta(min_length=1, max_length=MAX_ENTRIES_PER_BLOCK)]
    fighters: bytes  # Tables; see columns.py.
    platforms: bytes


# The columns of the two tables, after the entry's number. Each has its lowest and highest value.

STEPS_PER_UNIT = 8
FOR_EVER = 0xFFFF

_PLACE = -(1 << 20), 1 << 20  # In steps.
_ANGLE = 0, 0xFFFF
_BYTE = 0, 0xFF
_FLAG = 0, 1

FIGHTER_COLUMNS = {
    "id": (0, 511),
    "team": (0, 2),
    "x": _PLACE,
    "y": _PLACE,
    "platform": _BYTE,
    "aim": _ANGLE,
    "legs": _ANGLE,
    "gait": (0, 5),
    "gait_ticks": (0, 0xFFFF),
    "stoop": _BYTE,
    "crouched": _FLAG,
    "ducked": _FLAG,
    "weapon": _BYTE,
    "phase": (0, 3),
    "phase_ticks": (0, 0xFFFF),
    "shots": _BYTE,
    "health": _BYTE,
    "protected": _FLAG,
}
PLATFORM_COLUMNS = {
    "id": _BYTE,
    "x": _PLACE,
    "y": _PLACE,
    "angle": _ANGLE,
    "ticks_left": (0, FOR_EVER),
}
