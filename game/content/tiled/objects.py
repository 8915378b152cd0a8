"""Turns Tiled's objects into spawns, flags, pickups and platforms.

To add a kind of object, declare its struct in `arena.py` and give it a row in `KINDS`.
Each field that its shape does not supply becomes a custom property.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgspec
from pytiled_parser.tiled_object import Text

from game.content import arena
from game.content.arena_checks import MapObject
from game.content.errors import ContentError
from game.content.measures import TILE
from game.content.tiled.blame import blame
from game.content.tiled.layers import PlacedLayer
from game.content.tiled.nodes import Node
from game.content.tiled.properties import fields_of, read_properties, read_value
from game.content.tiled.shapes import Shape
from game.content.values import suggest

MAX_OBJECTS = 4096


@dataclass(frozen=True)
class Kind:
    struct: type[MapObject]
    read_shape: Callable[[Shape], dict[str, Any]]
    arena_field: str


KINDS = {
    "spawn": Kind(arena.Spawn, Shape.as_spot, "spawns"),
    "flag": Kind(arena.FlagStand, Shape.as_spot, "flags"),
    "pickup": Kind(arena.PickupSpot, Shape.as_spot, "pickups"),
    "rotating": Kind(arena.RotatingSpec, Shape.as_rectangle, "platforms"),
    "wandering": Kind(arena.WanderingSpec, Shape.as_rectangle, "platforms"),
    "waypoint": Kind(arena.WaypointSpec, Shape.as_path, "platforms"),
    "spawner": Kind(arena.SpawnerSpec, Shape.as_path, "platforms"),
}


@dataclass(frozen=True)
class LabelledObject:
    label: str
    arena_field: str
    value: MapObject


def read_objects(layers: list[PlacedLayer], tile_pixels: int) -> list[LabelledObject]:
    nodes = [(layer, node) for layer in layers for node in layer.node.objects()]
    if len(nodes) > MAX_OBJECTS:
        raise ContentError(f"has {len(nodes)} objects, and the limit is {MAX_OBJECTS}")

    objects = []
    for layer, node in nodes:
        label = _label(node)
        with blame(label):
            if node.attribute("template"):
                # The library loses what an instance overrides, which would be a silent misread.
                raise ContentError("templates are not supported; right-click it and choose Detach")
            shape = Shape(node.parse_object(), layer.offset_x, layer.offset_y, TILE / tile_pixels)
            class_name = _class_of(node)
            if isinstance(shape.drawn, Text) and not class_name:
                continue  # A note to other editors.
            kind = _find_kind(class_name)
            objects.append(LabelledObject(label, kind.arena_field, _build(kind, node, shape)))
    return objects


def _label(node: Node) -> str:
    name, number = node.attribute("name"), node.attribute("id", "0")
    return f"object {name!r} (id {number})" if name else f"unnamed object (id {number})"


def _class_of(node: Node) -> str:
    """Tiled 1.9 saves this as `class`; earlier and later versions save it as `type`."""
    names = {node.attribute(key).strip().lower() for key in ("class", "type")} - {""}
    if len(names) > 1:
        raise ContentError(f"its class and its type disagree: {' and '.join(sorted(names))}")
    return names.pop() if names else ""


def _find_kind(class_name: str) -> Kind:
    choices = f" (use one of {', '.join(KINDS)})"
    if not class_name:
        raise ContentError(f"has no class{choices}")
    if class_name not in KINDS:
        raise ContentError(f"unknown class {class_name!r}{suggest(class_name, KINDS) or choices}")
    return KINDS[class_name]


def _build(kind: Kind, node: Node, shape: Shape) -> MapObject:
    fields = fields_of(kind.struct)
    values = kind.read_shape(shape)
    if "name" in fields:
        values["name"] = node.attribute("name")
    for name, value in values.items():
        if name != "points":
            values[name] = read_value(name, str(value), fields[name].type)

    values |= read_properties(node, kind.struct, [name for name in fields if name not in values])
    for name, field in fields.items():
        if field.required and name not in values:
            raise ContentError(f"needs the property '{name}'")
    try:
        return msgspec.convert(values, kind.struct)
    except msgspec.ValidationError as error:
        # Every other value has been checked, with a better message.
        raise ContentError(f"has a point outside the map ({error})") from error
