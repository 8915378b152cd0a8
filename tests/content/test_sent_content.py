"""Content that a server sends is held to the same limits as files."""

import math
import zlib
from typing import Any

import pytest
from msgspec.structs import replace

from game.content.arena import PickupSpot, RotatingSpec, SpawnerSpec, WaypointSpec
from game.content.bundle import Content, Tables
from game.content.rows import AmmoRow
from game.net.content_pack import pack_content, unpack_content
from game.net.errors import PeerError
from tests.support.field import field
from tools.testbed import stock_content, stock_tables, with_weapon

STOCK = stock_tables()


def tables(changed: Tables | None = None, **fields: Any) -> Content:
    return Content(replace(changed or STOCK, **fields), field())


def timing(sprite: str, **fields: Any) -> Content:
    return tables(timings={**STOCK.timings, sprite: replace(STOCK.timings[sprite], **fields)})


def arena(**fields: Any) -> Content:
    return Content(STOCK, replace(field(), **fields))


def test_content_arrives_as_it_was_sent() -> None:
    assert unpack_content(pack_content(stock_content())) == stock_content()


def test_a_map_at_every_limit_can_be_sent() -> None:
    content = arena(
        width=512,
        height=512,
        tiles=b"\x01" * 512 * 512,
        spawns=field().spawns[:1] * 1024,
        pickups=(PickupSpot(100.5, 100.5, "health"),) * 1024,
        platforms=(WaypointSpec(name="n" * 64, points=((1.5, 2.5),) * 64),) * 255,
    )
    assert unpack_content(pack_content(content)) == content


WRONG = {
    "ammo": tables(ammo=(*STOCK.ammo, *(AmmoRow(name=f"a{n}", max_reserve=1) for n in range(100)))),
    "fire_time": tables(with_weapon("rifle", fire_time=math.nan)),
    "animation_speed": tables(with_weapon("longbow", animation_speed=0)),
    "pellets": tables(with_weapon("shotgun", pellets=1000)),
    "sprite": tables(with_weapon("rifle", sprite="../rifle")),
    "kind": tables(with_weapon("rifle", kind="laser")),
    "ammo_type": tables(with_weapon("rifle", ammo_type="darts")),
    "attack_frame": tables(with_weapon("longbow", attack_frame=40)),
    "no sheet": tables(timings={}),
    "player": tables(units=()),
    "fire": timing("rifle", fire=()),
    "needs a reload clip": timing("rifle", reload=None),
    "notify": timing("sword", reload=(100,), notify_frame=40),
    "width": arena(width=513, height=1, tiles=b"\x01" * 513),
    "tiles": arena(tiles=b"\x01"),
    "spawns": arena(spawns=field().spawns[:1] * 1025),
    "pickups.csv": arena(pickups=(PickupSpot(100, 100, "cake"),)),
    "points": arena(platforms=(WaypointSpec(points=()),)),
    "platforms": arena(platforms=(RotatingSpec(x=9, y=9),) * 256),
    "the limit is 255": arena(platforms=(SpawnerSpec(points=((9, 9),) * 64),) * 4),
}


@pytest.mark.parametrize("cause", WRONG)
def test_wrong_content_from_a_server_is_refused_with_its_cause(cause: str) -> None:
    with pytest.raises(PeerError, match=cause):
        unpack_content(pack_content(WRONG[cause]))


def test_content_that_inflates_past_the_limit_is_refused() -> None:
    with pytest.raises(PeerError, match="larger than 1,000,000 bytes"):
        unpack_content(zlib.compress(bytes(5_000_000)))


@pytest.mark.parametrize("packed", [b"", b"junk", pack_content(tables())[:200]], ids=len)
def test_content_that_is_cut_short_or_garbled_is_refused(packed: bytes) -> None:
    with pytest.raises(PeerError):
        unpack_content(packed)
