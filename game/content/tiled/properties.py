"""Turns the text of attributes and custom properties into values, by the types in `arena.py`."""

from collections.abc import Collection
from functools import cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import FieldInfo

from game.content.errors import ContentError
from game.content.tiled.nodes import Node
from game.content.values import parse_value, suggest

# Any position or angle that an editor could mean. The bounds keep NaN and infinity out.
EditorNumber = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]


@cache
def fields_of(struct: type[Struct]) -> dict[str, FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(struct)}


def read_value(what: str, text: str, annotation: Any) -> Any:
    try:
        text.encode()  # JSON can spell half a character, which could never be sent to a client.
        return parse_value(text, annotation)
    except ValueError as error:
        raise ContentError(f"{what}: {error}") from error


def read_attribute(node: Node, name: str, annotation: Any, default: str = "") -> Any:
    return read_value(name, node.attribute(name, default), annotation)


def read_properties(node: Node, struct: type[Struct], allowed: Collection[str]) -> dict[str, Any]:
    """The node's custom properties, as values for the `allowed` fields of `struct`."""
    values: dict[str, Any] = {}
    for written, text in node.properties():
        name = written.strip().lower()
        if name not in allowed:
            hint = suggest(name, allowed) or f" (it takes {', '.join(allowed)})"
            raise ContentError(f"unknown property {written!r}{hint}")
        if name in values:
            raise ContentError(f"property '{name}' is given twice")
        values[name] = read_value(f"property '{name}'", text, fields_of(struct)[name].type)
    return values
