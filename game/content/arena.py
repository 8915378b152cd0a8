"""A compiled map: what each tile and object means, with no pictures.

Positions are centres, in units. Angles are degrees, clockwise on screen.
"""

from enum import IntEnum
from math import floor
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.fields import Label, Name, PositiveSeconds, Seconds
from game.content.measures import TILE

MAX_SIDE_TILES = 512
MAX_SPAWNS = 1024
MAX_PICKUPS = 1024
MAX_PLATFORMS = 255  # A spawner counts once for each of its points.
MAX_POINTS = 64

Side = Annotated[int, Meta(ge=1, le=MAX_SIDE_TILES)]
Coordinate = Annotated[float, Meta(ge=0, le=MAX_SIDE_TILES * TILE)]
Points = Annotated[
    tuple[tuple[Coordinate, Coordinate], ...], Meta(min_length=1, max_length=MAX_POINTS)
]
PlatformSide = Annotated[float, Meta(ge=24, le=20 * TILE)]
Theme = Literal["ruins", "forge", "garden", "frost"]
Look = Literal["wood", "stone", "rune"]


class Tile(IntEnum):
    VOID = 0
    FLOOR = 1
    GRASS = 2  # Grass and planks are floor with another look.
    PLANKS = 3
    COVER = 4
    WALL = 5


WALKABLE = frozenset({Tile.FLOOR, Tile.GRASS, Tile.PLANKS})


class Spawn(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    team: Annotated[int, Meta(ge=0, le=2)] = 0  # 0 serves modes without sides.


class FlagStand(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    team: Annotated[int, Meta(ge=1, le=2)]


class PickupSpot(Struct, frozen=True):
    x: Coordinate
    y: Coordinate
    item: Name  # A row of pickups.csv.


class PlatformSpec(Struct, frozen=True, kw_only=True):
    name: Label = ""
    width: PlatformSide = 2 * TILE
    height: PlatformSide = 2 * TILE
    angle: Annotated[float, Meta(ge=-360, le=360)] = 0
    look: Look = "wood"


class RotatingSpec(PlatformSpec, frozen=True, kw_only=True, tag="rotating"):
    x: Coordinate
    y: Coordinate
    degrees_per_second: Annotated[float, Meta(ge=-720, le=720)] = 20


class WanderingSpec(PlatformSpec, frozen=True, kw_only=True, tag="wandering"):
    x: Coordinate
    y: Coordinate
    max_range: Annotated[float, Meta(ge=0, le=20 * TILE)] = 2 * TILE
    leg_time: PositiveSeconds = 3


class WaypointSpec(PlatformSpec, frozen=True, kw_only=True, tag="waypoint"):
    points: Points
    speed: Annotated[float, Meta(ge=1, le=10_000)] = 90  # Units a second, over a whole leg.
    pause: Seconds = 1


class SpawnerSpec(PlatformSpec, frozen=True, kw_only=True, tag="spawner"):
    points: Points
    spawn_delay: PositiveSeconds = 1
    lifetime: PositiveSeconds = 3


AnyPlatformSpec = RotatingSpec | WanderingSpec | WaypointSpec | SpawnerSpec


class Arena(Struct, frozen=True, kw_only=True):
    title: Label
    theme: Theme = "ruins"
    width: Side
    height: Side
    tiles: bytes  # One Tile a byte, row by row.
    spawns: Annotated[tuple[Spawn, ...], Meta(max_length=MAX_SPAWNS)]
    flags: Annotated[tuple[FlagStand, ...], Meta(max_length=2)] = ()
    pickups: Annotated[tuple[PickupSpot, ...], Meta(max_length=MAX_PICKUPS)] = ()
    platforms: Annotated[tuple[AnyPlatformSpec, ...], Meta(max_length=MAX_PLATFORMS)] = ()

    def tile(self, column: int, row: int) -> int:
        """Beyond the map's edge there is only sky."""
        if 0 <= column < self.width and 0 <= row < self.height:
            return self.tiles[row * self.width + column]
        return Tile.VOID

    def tile_at(self, x: float, y: float) -> int:
        return self.tile(floor(x / TILE), floor(y / TILE))
