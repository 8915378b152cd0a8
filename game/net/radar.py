"""Coarse positions from all over the map, for the minimap."""

from typing import NamedTuple

import numpy as np

from game.content.arena import Arena
from game.content.measures import TILE
from game.net.errors import PeerError
from game.sim.boxes import Floats, Ints

_BLIP = np.dtype([("who", "<u2"), ("where", "u1", 2)])
_TEAM_SHIFT = 14


class Blip(NamedTuple):
    id: int
    team: int
    x: float
    y: float


def pack_radar(ids: Ints, teams: Ints, points: Floats, arena: Arena) -> bytes:
    blips = np.empty(len(ids), _BLIP)
    blips["who"] = ids | teams << _TEAM_SHIFT
    blips["where"] = (points / _step(arena)).round().clip(0, 255)
    return blips.tobytes()


def unpack_radar(data: bytes, arena: Arena) -> list[Blip]:
    if len(data) % _BLIP.itemsize:
        raise PeerError("the radar is malformed")
    blips = np.frombuffer(data, _BLIP)
    teams, ids = np.divmod(blips["who"], 1 << _TEAM_SHIFT)
    xs, ys = (blips["where"].T * float(_step(arena))).tolist()
    return list(map(Blip, ids.tolist(), teams.clip(0, 2).tolist(), xs, ys))


def _step(arena: Arena) -> float:
    return max(TILE / 2, max(arena.width, arena.height) * TILE / 255)
