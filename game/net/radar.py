"""Coarse positions from all over the map, for the minimap."""

import struct
from collections.abc import Iterable
from typing import NamedTuple

from game.content.arena import Arena
from game.content.measures import TILE
from game.net.errors import PeerError

_BLIP = struct.Struct("<HBB")


class Blip(NamedTuple):
    id: int
    team: int
    x: float
    y: float


def pack_radar(blips: Iterable[Blip], arena: Arena) -> bytes:
    step = _step(arena)
    return b"".join(
        _BLIP.pack(blip.id | blip.team << 14, _byte(blip.x / step), _byte(blip.y / step))
        for blip in blips
    )


def unpack_radar(data: bytes, arena: Arena) -> list[Blip]:
    if len(data) % _BLIP.size:
        raise PeerError("the radar is malformed")
    step = _step(arena)
    return [
        Blip(who & 0x3FFF, min(who >> 14, 2), x * step, y * step)
        for who, x, y in _BLIP.iter_unpack(data)
    ]


def _step(arena: Arena) -> float:
    return max(TILE / 2, max(arena.width, arena.height) * TILE / 255)


def _byte(value: float) -> int:
    return min(max(round(value), 0), 255)
