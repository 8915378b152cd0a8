"""A match's content, compressed for the stream and checked again on arrival."""

import zlib

from game.content.arena_checks import check_arena
from game.content.bundle import Content
from game.content.errors import ContentError
from game.content.table_checks import check_tables
from game.net.codec import Decoder, encode
from game.net.errors import PeerError
from game.sim.catalogue import WEAPON_KINDS

MAX_CONTENT_BYTES = 1_000_000  # Well above a map and tables at every limit.

_decode = Decoder[Content](Content)


def pack_content(content: Content) -> bytes:
    return zlib.compress(encode(content))


def unpack_content(packed: bytes) -> Content:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(packed, MAX_CONTENT_BYTES)
        if inflater.unconsumed_tail:
            raise PeerError(f"its content is larger than {MAX_CONTENT_BYTES:,} bytes")
        content = _decode(data)
        check_tables(content.tables, WEAPON_KINDS)
        check_arena(content.arena, [row.name for row in content.tables.pickups])
    except (zlib.error, ContentError) as error:
        raise PeerError(f"its content is wrong ({error})") from None
    return content
