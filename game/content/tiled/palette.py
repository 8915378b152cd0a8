"""Says which kind of tile a painted cell is, from that tile's class in its tileset."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta
from pytiled_parser import Tileset

from game.content.arena import Tile
from game.content.errors import ContentError
from game.content.tiled.blame import blame
from game.content.tiled.files import read_document
from game.content.tiled.nodes import Node
from game.content.tiled.properties import read_attribute
from game.content.values import suggest

MAX_TILESETS = 16
KINDS = {tile.name.lower(): tile for tile in Tile}

FirstId = Annotated[int, Meta(ge=1, le=2**28)]


class Palette:
    """A map's tilesets. Tiled numbers their tiles in one series, each from its `firstgid`."""

    def __init__(self, document: Node, folder: Path) -> None:
        entries = document.tilesets()
        if len(entries) > MAX_TILESETS:
            raise ContentError(f"has more than the limit of {MAX_TILESETS} tilesets")
        self._tilesets: dict[int, Tileset] = {}
        for entry in entries:
            with blame(f"tileset {entry.attribute('source') or entry.attribute('name')!r}"):
                self._add(entry, folder)

    def _add(self, entry: Node, folder: Path) -> None:
        first_id = read_attribute(entry, "firstgid", FirstId)
        if first_id in self._tilesets:
            raise ContentError(f"another tileset also starts at tile number {first_id}")
        source = entry.attribute("source")
        definition = read_document(folder / source) if source else entry
        self._tilesets[first_id] = definition.parse_tileset(first_id)

    def kind_of(self, number: int) -> Tile:
        first_id = max((first for first in self._tilesets if first <= number), default=None)
        if first_id is None:
            raise ContentError(f"tile number {number} is in none of the map's tilesets")
        tileset = self._tilesets[first_id]
        tile = (tileset.tiles or {}).get(number - first_id)
        label = f"tile {number - first_id} of tileset {tileset.name!r}"
        choices = f" (use one of {', '.join(KINDS)})"
        if tile is None or not tile.class_:
            raise ContentError(f"{label} has no class{choices}")
        for name in tile.properties or {}:
            raise ContentError(f"{label} has the unknown property {name!r} (tiles take none)")
        kind = str(tile.class_).strip().lower()
        if kind not in KINDS:
            hint = suggest(kind, KINDS) or choices
            raise ContentError(f"{label} has the unknown class {tile.class_!r}{hint}")
        return KINDS[kind]
