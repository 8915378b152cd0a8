"""One view of Tiled's two formats, so that the rest of the loader is written once.

A node is a map, tileset, layer or object. We hand pytiled-parser one node at a time, not the
whole file: limits are then checked before the work is done, and a failure has a name.
Properties are read here, as text, because the library rounds, merges and drops some unasked.
"""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar
from xml.etree.ElementTree import Element

from pytiled_parser import Layer, Tileset
from pytiled_parser.parsers.json import layer as json_layer
from pytiled_parser.parsers.json import tiled_object as json_object
from pytiled_parser.parsers.json import tileset as json_tileset
from pytiled_parser.parsers.tmx import layer as xml_layer
from pytiled_parser.parsers.tmx import tiled_object as xml_object
from pytiled_parser.parsers.tmx import tileset as xml_tileset
from pytiled_parser.tiled_object import TiledObject

from game.content.errors import ContentError
from game.content.tiled.blame import library_errors

Parsed = TypeVar("Parsed")

ENCODING = "utf-8"
XML_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True)
class Packing:
    """How a tile layer's cells are stored."""

    encoding: str
    compression: str
    base64_text: str


@dataclass(frozen=True)
class JsonNode:
    raw: dict[str, Any]

    @property
    def kind(self) -> str:
        return self.attribute("type")

    def attribute(self, name: str, default: str = "") -> str:
        return _as_text(self.raw.get(name, default))

    def tilesets(self) -> list["JsonNode"]:
        return self._children("tilesets")

    def layers(self) -> list["JsonNode"]:
        return self._children("layers")

    def objects(self) -> list["JsonNode"]:
        return self._children("objects")

    def properties(self) -> list[tuple[str, str]]:
        return [
            (entry.attribute("name"), entry.attribute("value"))
            for entry in self._children("properties")
        ]

    def packing(self) -> Packing:
        encoding = self.attribute("encoding", "csv")
        text = self.attribute("data") if encoding == "base64" else ""
        return Packing(encoding, self.attribute("compression"), text)

    def parse_tileset(self, first_id: int) -> Tileset:
        raw: Any = self.raw
        with library_errors():
            return json_tileset.parse(raw, first_id, ENCODING)

    def parse_layer(self) -> Layer:
        defaults = {"name": "", "opacity": 1, "visible": True, "compression": "", "offsety": 0}
        raw: dict[str, Any] = defaults | self.raw
        with library_errors():
            raw["width"] = int(raw["width"])
        if raw.get("encoding") == "csv":
            del raw["encoding"]  # The library takes any stated encoding for base64.
        return self._parse(json_layer.parse, raw)

    def parse_object(self) -> TiledObject:
        defaults = {"name": "", "visible": True, "width": 0, "height": 0, "rotation": 0}
        return self._parse(json_object.parse, defaults | self.raw)

    @staticmethod
    def _parse(parse: Callable[[Any, str], Parsed], raw: dict[str, Any]) -> Parsed:
        with library_errors():
            return parse(raw | {"properties": None}, ENCODING)

    def _children(self, key: str) -> list["JsonNode"]:
        children = self.raw.get(key, [])
        if not isinstance(children, list) or not all(isinstance(c, dict) for c in children):
            raise ContentError(f"'{key}' is not as Tiled saves it; save the file there again")
        return [JsonNode(child) for child in children]


@dataclass(frozen=True)
class XmlNode:
    raw: Element

    @property
    def kind(self) -> str:
        return "tilelayer" if self.raw.tag == "layer" else self.raw.tag

    def attribute(self, name: str, default: str = "") -> str:
        return self.raw.get(name, default)

    def tilesets(self) -> list["XmlNode"]:
        return self._children("tileset")

    def layers(self) -> list["XmlNode"]:
        return self._children(*XML_LAYER_TAGS)

    def objects(self) -> list["XmlNode"]:
        return self._children("object")

    def properties(self) -> list[tuple[str, str]]:
        return [
            (entry.get("name", ""), entry.get("value", entry.text or ""))
            for entry in self.raw.findall("properties/property")
        ]

    def packing(self) -> Packing:
        data = self.raw.find("data")
        if data is None:
            raise ContentError("has no tile data")
        return Packing(data.get("encoding", "XML"), data.get("compression", ""), data.text or "")

    def parse_tileset(self, first_id: int) -> Tileset:
        with library_errors():
            return xml_tileset.parse(self.raw, first_id, ENCODING)

    def parse_layer(self) -> Layer:
        # Tiled leaves out what is zero, while the library wants both of a pair or neither.
        return self._parse(xml_layer.parse, {"offsetx": "0", "offsety": "0"})

    def parse_object(self) -> TiledObject:
        if any(line.get("points") == "" for line in self.raw):
            raise ContentError("has no points; draw it again as a polyline")
        return self._parse(xml_object.parse, {"width": "0", "height": "0"})

    def _parse(self, parse: Callable[[Element, str], Parsed], defaults: dict[str, str]) -> Parsed:
        element = copy.copy(self.raw)
        element.attrib = defaults | self.raw.attrib
        element[:] = [child for child in self.raw if child.tag != "properties"]
        with library_errors():
            return parse(element, ENCODING)

    def _children(self, *tags: str) -> list["XmlNode"]:
        return [XmlNode(child) for child in self.raw if child.tag in tags]


Node = JsonNode | XmlNode


def _as_text(value: object) -> str:
    if value is None:
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value)
