"""From a launch record to the whole flight. Both sides work it out, so only the launch is sent."""

import math
from itertools import pairwise
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from game.content.arena import Arena, Tile
from game.content.measures import TICK_RATE
from game.content.rows import WeaponRow
from game.sim import angles, noise
from game.sim.catalogue import Weapon
from game.sim.command import AIM_DISTANCE_STEP, Angle, Byte, Command
from game.sim.fighter import MAX_FIGHTERS, Fighter
from game.sim.projectiles.kinds import PROJECTILE_KINDS
from game.sim.sight import distance_to_view_edge, trace

HITS_BELOW_HEIGHT = 64
CLEARS_WALLS_ABOVE = 96

Point = tuple[float, float]
Tick = Annotated[int, Meta(ge=0, lt=1 << 40)]
FighterId = Annotated[int, Meta(ge=0, lt=MAX_FIGHTERS)]
Team = Annotated[int, Meta(ge=0, le=2)]
WholeUnits = Annotated[int, Meta(ge=-(1 << 16), le=1 << 16)]


class Launch(Struct, frozen=True, array_like=True, gc=False):
    owner: FighterId
    shot: Byte  # With the owner, this is the projectile's identity.
    team: Team
    weapon: Byte
    tick: Tick
    x: WholeUnits
    y: WholeUnits
    aim: Angle
    aim_distance: Byte


class Flight(NamedTuple):
    start: Point
    target: Point
    ticks: float  # From start to target.
    end_t: float  # Below 1 if a wall is in the way.


def launch_from(fighter: Fighter, weapon: Weapon, command: Command, tick: int) -> Launch:
    body = fighter.body
    return Launch(
        owner=fighter.id,
        shot=fighter.arsenal.shots,
        team=fighter.team,
        weapon=weapon.index,
        tick=tick,
        x=round(body.x),
        y=round(body.y),
        aim=body.aim,
        aim_distance=command.aim_distance,
    )


def is_lobbed(row: WeaponRow) -> bool:
    return row.arc_height > CLEARS_WALLS_ABOVE


def plan_flight(launch: Launch, row: WeaponRow, arena: Arena) -> Flight:
    scatter = row.spread * (2 * noise.uniform(launch.owner, launch.shot) - 1)
    dx, dy = angles.direction(launch.aim + angles.from_degrees(scatter))
    distance = min(max(launch.aim_distance * AIM_DISTANCE_STEP, row.min_range), row.max_range)
    distance = max(1.0, min(distance, distance_to_view_edge(dx, dy)))
    start = launch.x, launch.y
    target = launch.x + dx * distance, launch.y + dy * distance
    ticks = max(1.0, distance / row.speed * TICK_RATE)
    if is_lobbed(row):
        return Flight(start, target, ticks, _wall_aimed_into(start, target, arena))
    return Flight(start, target, ticks, _first_wall(start, target, row, arena))


def _first_wall(start: Point, target: Point, row: WeaponRow, arena: Arena) -> float:
    kind = PROJECTILE_KINDS[row.kind]
    pieces = kind.path_pieces
    corners, _ = kind.motion(
        np.array([start], float),
        np.array([target]),
        np.array([row.arc_height]),
        np.arange(pieces + 1) / pieces,
    )
    for piece, ((x, y), (next_x, next_y)) in enumerate(pairwise(corners.tolist())):
        length = math.hypot(next_x - x, next_y - y)
        if length:
            free, _ = trace(arena, x, y, (next_x - x) / length, (next_y - y) / length, length)
            if free < length:
                return (piece + free / length) / pieces
    return 1.0


def _wall_aimed_into(start: Point, target: Point, arena: Arena) -> float:
    """A lob clears every wall but the one that its target is in, whose near face it strikes."""
    steps = math.ceil(math.dist(start, target))
    for step in range(steps, 0, -1):
        t = step / steps
        x, y = start[0] + (target[0] - start[0]) * t, start[1] + (target[1] - start[1]) * t
        if arena.tile_at(x, y) != Tile.WALL:
            return t
    return 0.0
