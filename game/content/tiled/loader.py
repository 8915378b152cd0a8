"""Reads a .tmj or .tmx file, from the cheapest checks to the dearest."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any, get_args

from msgspec import Meta

from game.content.arena import Arena, Side
from game.content.arena_checks import MapObject, check_arena
from game.content.errors import ContentError
from game.content.tiled.blame import blame
from game.content.tiled.files import read_document
from game.content.tiled.ground import Grid, stack_tiles
from game.content.tiled.layers import list_layers
from game.content.tiled.nodes import Node
from game.content.tiled.objects import LabelledObject, read_objects
from game.content.tiled.palette import Palette
from game.content.tiled.properties import fields_of, read_attribute, read_properties, read_value

MAP_PROPERTIES = ("title", "theme")

TilePixels = Annotated[int, Meta(ge=1, le=1024)]


def load_arena(path: Path, items: Collection[str] | None = None) -> Arena:
    """Compile a Tiled map, or raise ContentError. `items` are the pickups that it may name."""
    with blame(str(path)):
        document = read_document(path)
        grid = _read_grid(document)
        settings = _read_settings(document, path)
        layers = list_layers(document)
        objects = read_objects(layers, grid.tile_pixels)
        lists = _sort_into_lists(objects)
        tiles = stack_tiles(layers, grid, Palette(document, path.parent))

        arena = Arena(width=grid.width, height=grid.height, tiles=tiles, **settings, **lists)
        # By identity: two objects may be equal and still have different names.
        labels = {id(entry.value): entry.label for entry in objects}
        check_arena(arena, items, describe=lambda thing: labels[id(thing)])
        return arena


def _read_grid(document: Node) -> Grid:
    if document.kind != "map":
        raise ContentError("is not a Tiled map" + (document.kind and f" but a {document.kind!r}"))
    orientation = document.attribute("orientation", "orthogonal").lower()
    if orientation != "orthogonal":
        raise ContentError(f"{orientation} maps are not supported; make it Orthogonal")
    if document.attribute("infinite", "0").lower() not in ("0", "false"):
        raise ContentError("infinite maps are not supported; untick Infinite in Map Properties")

    tile_width = read_attribute(document, "tilewidth", TilePixels)
    tile_height = read_attribute(document, "tileheight", TilePixels)
    if tile_width != tile_height:
        raise ContentError(f"tiles of {tile_width}x{tile_height} are not supported; use squares")
    width = read_attribute(document, "width", Side)
    height = read_attribute(document, "height", Side)
    return Grid(width, height, tile_width)


def _read_settings(document: Node, path: Path) -> dict[str, Any]:
    settings = read_properties(document, Arena, MAP_PROPERTIES)
    if not settings.get("title"):
        title_type = fields_of(Arena)["title"].type
        settings["title"] = read_value("the file's name as a title", path.stem, title_type)
    return settings


def _sort_into_lists(objects: list[LabelledObject]) -> dict[str, Any]:
    lists: dict[str, list[MapObject]] = {"spawns": []}
    for entry in objects:
        members = lists.setdefault(entry.arena_field, [])
        members.append(entry.value)
        _, declared = get_args(fields_of(Arena)[entry.arena_field].type)
        if len(members) > declared.max_length:
            raise ContentError(
                f"{entry.label}: is past the limit of {declared.max_length} {entry.arena_field}"
            )
    return {field: tuple(members) for field, members in lists.items()}
