"""Breaks well-formed bytes, mostly in the ways that trouble a msgpack reader."""

from random import Random

_TROUBLE = (
    b"\xc1",  # Never used.
    b"\xdd\xff\xff\xff\xff",  # An array, a map, bytes and text, each four billion long.
    b"\xdf\xff\xff\xff\xff",
    b"\xc6\xff\xff\xff\xff",
    b"\xdb\xff\xff\xff\xff",
    b"\xcf" + b"\xff" * 8,
    b"\xd3\x80" + b"\x00" * 7,
    b"\xcb\x7f\xf8" + b"\x00" * 6,  # Not a number.
    b"\xa3\xed\xa0\x80",  # Half of a surrogate pair.
    b"\xc7\x0c\xff" + b"\x7f" * 12,  # A timestamp beyond any calendar.
    b"\x91" * 1100,  # Arrays within arrays.
    b"\x81\x90\x00",  # A map whose key is an array.
)


def damage(data: bytes, random: Random) -> bytes:
    for _ in range(random.choice((1, 1, 1, 2, 5))):
        at = random.randint(0, len(data))
        before, after = data[:at], data[at:]
        match random.randrange(8):
            case 0:
                data = before
            case 1:
                data = before + after[random.randint(1, 8) :]
            case 2:
                data = before + random.randbytes(random.randint(1, 40)) + after
            case 3:
                data = before + before[-random.randint(1, 40) :] + after
            case 4 | 5:
                data = before + random.choice(_TROUBLE) + after[1:]
            case _:
                data = before + random.randbytes(1) + after[1:]
    return data
