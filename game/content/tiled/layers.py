"""Flattens a map's groups into a list of layers, lowest first.

A hidden layer counts like any other: people hide one to work on what is under it, and a map
that lost its walls that way would still load, and play wrongly.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from game.content.errors import ContentError
from game.content.tiled.blame import blame
from game.content.tiled.nodes import Node
from game.content.tiled.properties import EditorNumber, read_attribute

MAX_LAYERS = 32  # Groups count too, which also bounds their depth.
LAYER_KINDS = ("tilelayer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True)
class PlacedLayer:
    node: Node
    label: str
    # In the editor's pixels, with the offsets of the groups round it added in.
    offset_x: float
    offset_y: float


def list_layers(document: Node) -> list[PlacedLayer]:
    layers: list[PlacedLayer] = []
    for layer in _walk(document, 0, 0):
        layers.append(layer)
        if len(layers) > MAX_LAYERS:
            raise ContentError(f"has more than the limit of {MAX_LAYERS} layers")
    return layers


def _walk(parent: Node, parent_x: float, parent_y: float) -> Iterator[PlacedLayer]:
    for node in parent.layers():
        label = f"layer {node.attribute('name')!r} (id {node.attribute('id', '0')})"
        with blame(label):
            _refuse_unsupported(node)
            x = parent_x + read_attribute(node, "offsetx", EditorNumber, "0")
            y = parent_y + read_attribute(node, "offsety", EditorNumber, "0")
        yield PlacedLayer(node, label, x, y)
        if node.kind == "group":
            yield from _walk(node, x, y)


def _refuse_unsupported(node: Node) -> None:
    if node.kind not in LAYER_KINDS:
        raise ContentError(f"layers of type {node.kind!r} are not supported")
    if node.kind == "imagelayer":
        return  # A picture to trace over means nothing to the game.
    for name, _ in node.properties():
        raise ContentError(f"unknown property {name!r} (layers take none; set it on the objects)")
    for axis in "xy":
        if read_attribute(node, f"parallax{axis}", EditorNumber, "1") != 1:
            raise ContentError("parallax is not supported; set its Parallax Factor to 1")
        if read_attribute(node, axis, EditorNumber, "0") != 0:
            raise ContentError(f"a layer's own {axis} is not supported; use its Offset")
