"""A Frame is what one viewer is told about one tick. Fighters travel in it as packed rows."""

import struct
from typing import NamedTuple

from game.content.measures import TILE
from game.net.errors import PeerError
from game.net.events import Event
from game.sim.arsenal import Phase
from game.sim.body import NO_PLATFORM, Gait
from game.sim.fighter import Fighter, World

NO_WEAPON = 255

_ROW = struct.Struct("<HHHHBBBHBBBB")
ROW_BYTES = _ROW.size

# Positions go in half units, shifted so that platforms' offsets and the sky round a map fit too.
_STEPS_PER_UNIT = 2
_ORIGIN = 64 * TILE
_LONGEST_PHASE_TICKS = 1023

_PHASES, _GAITS = list(Phase), list(Gait)


class FighterRow(NamedTuple):
    """What anyone may know of a fighter in view."""

    id: int
    team: int
    x: float  # Relative to the platform, if there is one.
    y: float
    platform: int
    aim: int
    legs: int
    gait: Gait
    gait_ticks: int
    stoop: int
    crouched: bool
    ducked: bool
    weapon: int
    phase: Phase
    phase_ticks: int
    shots: int
    health: int
    protected: bool


class Frame(NamedTuple):
    tick: int
    fighters: dict[int, FighterRow]
    events: list[Event]  # Those that no earlier Frame had.


def pack_row(fighter: Fighter, health: int, protected: bool, world: World, tick: int) -> bytes:
    body, arsenal = fighter.body, fighter.arsenal
    x, y = world.ground.to_local(body.platform, body.x, body.y, tick)
    weapon = arsenal.weapons[arsenal.held]
    phase_ticks = min(arsenal.phase_ticks, _LONGEST_PHASE_TICKS)
    return _ROW.pack(
        fighter.id | fighter.team << 14,
        round((x + _ORIGIN) * _STEPS_PER_UNIT) & 0xFFFF,
        round((y + _ORIGIN) * _STEPS_PER_UNIT) & 0xFFFF,
        body.aim,
        body.legs >> 8,
        body.platform,
        NO_WEAPON if weapon is None else weapon,
        phase_ticks << 5 | arsenal.phase << 3 | body.crouched << 2 | body.ducked << 1 | protected,
        body.stoop << 4 | body.gait,
        body.gait_ticks,
        arsenal.shots,
        health,
    )


def unpack_rows(data: bytes, world: World) -> dict[int, FighterRow]:
    try:
        rows = [_unpack_row(*fields) for fields in _ROW.iter_unpack(data)]
    except (struct.error, IndexError):
        raise PeerError("a fighter's row is malformed") from None
    for row in rows:
        check_indices(world, row.weapon, row.platform)
        if row.team > 2:
            raise PeerError("a fighter is on an unknown team")
    return {row.id: row for row in rows}


def check_indices(world: World, weapon: int = NO_WEAPON, platform: int = NO_PLATFORM) -> None:
    if NO_WEAPON != weapon >= len(world.catalogue.weapons):
        raise PeerError("a weapon is not in the match's content")
    if NO_PLATFORM != platform >= len(world.ground.platforms):
        raise PeerError("a platform is not in the match's content")


def _unpack_row(
    who: int,
    x: int,
    y: int,
    aim: int,
    legs: int,
    platform: int,
    weapon: int,
    action: int,
    stance: int,
    gait_ticks: int,
    shots: int,
    health: int,
) -> FighterRow:
    return FighterRow(
        id=who & 0x3FFF,
        team=who >> 14,
        x=x / _STEPS_PER_UNIT - _ORIGIN,
        y=y / _STEPS_PER_UNIT - _ORIGIN,
        platform=platform,
        aim=aim,
        legs=legs << 8,
        gait=_GAITS[stance & 0xF],
        gait_ticks=gait_ticks,
        stoop=stance >> 4,
        crouched=bool(action & 4),
        ducked=bool(action & 2),
        weapon=weapon,
        phase=_PHASES[action >> 3 & 3],
        phase_ticks=action >> 5,
        shots=shots,
        health=health,
        protected=bool(action & 1),
    )
