"""A Frame is what one viewer is told about one tick. Fighters travel in it as packed rows."""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.measures import TILE
from game.net.errors import PeerError
from game.net.events import Event
from game.sim.arsenal import Phase
from game.sim.body import FINE, NO_PLATFORM, Gait
from game.sim.fighter import MAX_FIGHTERS, Fighter, World

NO_WEAPON = 255

_ROW = struct.Struct("<HHHHBBBHBBBB")
ROW_BYTES = _ROW.size
ID_BYTES = 2
_ACTION_BYTES, _STANCE_BYTE, _GAIT_TICKS_BYTE = slice(11, 13), 13, 14

Table = NDArray[np.uint8]  # Packed rows, a byte to a column.

# Positions go in half units, shifted so that platforms' offsets and the sky round a map fit too.
_STEPS_PER_UNIT = 2
_ORIGIN = 64 * TILE
_LONGEST_PHASE_TICKS = 511

_PHASES, _GAITS = list(Phase), list(Gait)
_IDLE, _STAND = int(Phase.IDLE), int(Gait.STAND)  # NumPy is slow to make sense of an enum.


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
    x, y = body.fine_x / FINE, body.fine_y / FINE
    if body.platform != NO_PLATFORM:
        x, y = world.ground.to_local(body.platform, x, y, tick)
    weapon, phase_ticks = arsenal.weapons[arsenal.held], arsenal.phase_ticks
    if phase_ticks > _LONGEST_PHASE_TICKS:
        phase_ticks = _LONGEST_PHASE_TICKS
    flags = protected | (4 | body.ducked << 1 if body.crouched else 0)
    return _ROW.pack(
        fighter.id,
        round((x + _ORIGIN) * _STEPS_PER_UNIT) & 0xFFFF,
        round((y + _ORIGIN) * _STEPS_PER_UNIT) & 0xFFFF,
        body.aim,
        body.legs >> 8,
        body.platform,
        NO_WEAPON if weapon is None else weapon,
        phase_ticks << 7 | fighter.team << 5 | arsenal.phase << 3 | flags,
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
        if row.team > 2 or row.id >= MAX_FIGHTERS:
            raise PeerError("a fighter's id or team is out of range")
    return {row.id: row for row in rows}


def age_rows(rows: Table, ticks: Table) -> None:
    """Plays each row's running clips on. It is a guess, to spare sending what it gets right."""
    action = rows[:, _ACTION_BYTES].view("<u2")[:, 0]
    action += (action >> 3 & 3 != _IDLE) * ticks.astype(np.uint16) << 7
    rows[:, _GAIT_TICKS_BYTE] += (rows[:, _STANCE_BYTE] & 0xF != _STAND) * ticks


def check_indices(world: World, weapon: int = NO_WEAPON, platform: int = NO_PLATFORM) -> None:
    if NO_WEAPON != weapon >= len(world.catalogue.weapons):
        raise PeerError("a weapon is not in the match's content")
    if NO_PLATFORM != platform >= len(world.ground.platforms):
        raise PeerError("a platform is not in the match's content")


def _unpack_row(
    fighter_id: int,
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
        id=fighter_id,
        team=action >> 5 & 3,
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
        phase_ticks=action >> 7,
        shots=shots,
        health=health,
        protected=bool(action & 1),
    )
