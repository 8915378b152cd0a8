"""Makes up messages from their declarations, so that a new field is fuzzed without being asked."""

import re
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, TypeVar

from msgspec import inspect
from msgspec.structs import replace

T = TypeVar("T")

_WORDS = (
    *("", "a", "123", "975", "tdm", "siege", "said", "rifle", "arrows", "bullet", "blade"),
    *("#ffcc33", "rifle:60", "{0.__class__}", "%s%n", "../../x", "\x1b[2J\x00\n", "\u202e\u3164"),
    *("/login x", "/vote map ruins", "/vote kick #1", "/yes", "/ban ²", "\ufdfa" * 16, "²³¹"),
)

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class Inventor:
    """What it makes is within the declared ranges, and often at their very ends."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self.tick = 0  # Many numbers are near this, since a far-off tick is soon ignored.

    def invent(self, declaration: Any) -> Any:
        return self._invent(_type_info(declaration))

    def tamper(self, value: T) -> T:
        """A copy of a struct with one part made up anew. Plausible lies get further."""
        changed: T = self._tamper(value, _type_info(type(value)))
        return changed

    def _tamper(self, value: Any, kind: inspect.Type) -> Any:
        random = self.random
        match kind:
            case _ if value is None or random.random() < 0.05:
                pass
            case inspect.StructType(fields=fields):
                field = random.choice(fields)
                part = self._tamper(getattr(value, field.name), field.type)
                return replace(value, **{field.name: part})
            case inspect.UnionType() if hasattr(value, "__struct_fields__"):
                return self._tamper(value, _type_info(type(value)))
            case inspect.UnionType(types=kinds):
                return self._tamper(value, kinds[0])
            case inspect.ListType() | inspect.VarTupleType() | inspect.TupleType() if value:
                items, index = list(value), random.randrange(len(value))
                is_mixed = isinstance(kind, inspect.TupleType)
                item_kind = kind.item_types[index] if is_mixed else kind.item_type  # type: ignore[union-attr]
                items[index] = self._tamper(items[index], item_kind)
                return type(value)(items)
            case inspect.DictType() if value:
                key = random.choice(list(value))
                return {**value, key: self._tamper(value[key], kind.value_type)}
            case inspect.Metadata():
                return self._tamper(value, kind.type)
        return self._invent(kind)

    def _invent(self, kind: inspect.Type) -> Any:
        random = self.random
        match kind:
            case inspect.IntType():
                return self._integer(kind)
            case inspect.FloatType(ge=float() | int() as low, le=float() | int() as high):
                return float(random.choice((low, high, low + 1e-9, random.uniform(low, high))))
            case inspect.BoolType():
                return random.random() < 0.5
            case inspect.NoneType():
                return None
            case inspect.StrType():
                return self._text(kind)
            case inspect.BytesType():
                return random.randbytes(self._length(kind.min_length, kind.max_length))
            case inspect.EnumType():
                return random.choice(list(kind.cls))
            case inspect.LiteralType():
                return random.choice(kind.values)
            case inspect.UnionType():
                return self._invent(random.choice(kind.types))
            case inspect.Metadata():
                return self._invent(kind.type)
            case inspect.StructType():
                return kind.cls(**{field.name: self._invent(field.type) for field in kind.fields})
            case inspect.TupleType():
                return tuple(map(self._invent, kind.item_types))
            case inspect.ListType() | inspect.VarTupleType():
                length = self._length(kind.min_length, kind.max_length)
                items = [self._invent(kind.item_type) for _ in range(length)]
                return items if isinstance(kind, inspect.ListType) else tuple(items)
            case inspect.DictType():
                return {self._invent(kind.key_type): self._invent(kind.value_type)}
        raise TypeError(f"{kind} has no bounds, or is new to the fuzzer")

    def _integer(self, kind: inspect.IntType) -> int:
        low = kind.ge if kind.gt is None else kind.gt + 1
        high = kind.le if kind.lt is None else kind.lt - 1
        if low is None or high is None:
            raise TypeError("a number in a message must have both bounds")
        random = self.random
        small, near = random.randrange(4), self.tick + random.randint(-40, 40)
        picks = (low, high, random.randint(low, high), random.randrange(2000), small, small, small)
        return random.choice([pick for pick in (*picks, near, near) if low <= pick <= high])

    def _text(self, kind: inspect.StrType) -> str:
        longest = kind.max_length or 64
        words = [word[:longest] for word in (*_WORDS, "\U0001f3f9" * longest)]
        return self.random.choice([word for word in words if re.search(kind.pattern or "", word)])

    def _length(self, least: int | None, most: int | None) -> int:
        least, most = least or 0, 64 if most is None else most
        if self.random.random() < 0.01:
            return most
        return min(most, least + self.random.randrange(4))
