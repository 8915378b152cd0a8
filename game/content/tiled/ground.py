"""Stacks a map's tile layers into one grid of tile kinds."""

import base64
import zlib
from dataclasses import dataclass
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta
from numpy.typing import NDArray
from pytiled_parser import TileLayer

from game.content.arena import Side, Tile
from game.content.errors import ContentError
from game.content.tiled.blame import blame
from game.content.tiled.layers import PlacedLayer
from game.content.tiled.nodes import Node, Packing
from game.content.tiled.palette import Palette
from game.content.tiled.properties import read_attribute

BYTES_PER_CELL = 4
WITHOUT_FLIPS = 0x0FFF_FFFF  # A cell's top four bits flip and turn its picture.
WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS | 16}
FORMAT_ADVICE = "set Tile Layer Format to CSV in Map > Map Properties"

Rows = list[list[Annotated[int, Meta(ge=0, lt=2**32)]]]


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    tile_pixels: int


def stack_tiles(layers: list[PlacedLayer], grid: Grid, palette: Palette) -> bytes:
    """A painted cell hides whatever is under it; a cell that no layer paints is void."""
    tiles = np.full((grid.height, grid.width), Tile.VOID, dtype=np.uint8)
    for layer in layers:
        if layer.node.kind == "tilelayer":
            with blame(layer.label):
                _paint(tiles, layer, grid, palette)
    return tiles.tobytes()


def _paint(tiles: NDArray[np.uint8], layer: PlacedLayer, grid: Grid, palette: Palette) -> None:
    cells = _read_cells(layer.node, grid) & WITHOUT_FLIPS
    rows, columns = np.nonzero(cells)
    numbers, first_uses, number_of_cell = np.unique(
        cells[rows, columns], return_index=True, return_inverse=True
    )
    columns = columns + _whole_tiles(layer.offset_x, grid)
    rows = rows + _whole_tiles(layer.offset_y, grid)
    if np.any((columns < 0) | (columns >= grid.width) | (rows < 0) | (rows >= grid.height)):
        raise ContentError("its offset moves painted tiles off the map")

    kinds = []
    for number, first_use in zip(numbers.tolist(), first_uses, strict=True):
        with blame(f"tile ({columns[first_use]}, {rows[first_use]})"):
            kinds.append(palette.kind_of(number))
    tiles[rows, columns] = np.array(kinds, dtype=np.uint8)[number_of_cell]


def _whole_tiles(offset: float, grid: Grid) -> int:
    if offset % grid.tile_pixels:
        raise ContentError(
            f"its offset of {offset:g} is not a whole number of {grid.tile_pixels}-pixel tiles"
        )
    return int(offset // grid.tile_pixels)


def _read_cells(node: Node, grid: Grid) -> NDArray[np.uint32]:
    size = f"{grid.width}x{grid.height}"
    width, height = read_attribute(node, "width", Side), read_attribute(node, "height", Side)
    if (width, height) != (grid.width, grid.height):
        raise ContentError(f"is {width}x{height} tiles, but the map is {size}")
    _check_packing(node.packing(), grid)

    layer = node.parse_layer()
    assert isinstance(layer, TileLayer)
    try:
        rows = msgspec.convert(layer.data or [], Rows, strict=False)
    except msgspec.ValidationError as error:
        raise ContentError(f"has a cell that is no tile number ({error})") from error
    count = sum(len(row) for row in rows)
    if count != width * height:
        raise ContentError(f"has {count} cells, but a map of {size} has {width * height}")
    return np.array(rows, dtype=np.uint32)


def _check_packing(packing: Packing, grid: Grid) -> None:
    """The library inflates without limit, so try it first with room for this map only."""
    if packing.encoding not in ("csv", "base64"):
        raise ContentError(f"{packing.encoding} tile data is not supported; {FORMAT_ADVICE}")
    if packing.compression and packing.compression not in WINDOW_BITS:
        raise ContentError(f"{packing.compression} compression is not supported; {FORMAT_ADVICE}")
    if packing.encoding == "csv":
        return

    expected = grid.width * grid.height * BYTES_PER_CELL
    complete = True
    try:
        data = base64.b64decode(packing.base64_text)
        if packing.compression:
            inflater = zlib.decompressobj(WINDOW_BITS[packing.compression])
            data = inflater.decompress(data, expected + 1)
            complete = inflater.eof and not inflater.unused_data
    except (ValueError, zlib.error) as error:
        raise ContentError(f"its tile data is damaged ({error})") from error
    if len(data) != expected or not complete:
        raise ContentError(f"its tile data does not unpack to {grid.width}x{grid.height} cells")
