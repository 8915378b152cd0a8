"""Draws a map: the sky, the islands and the moving platforms, all from tile kinds and a theme.

`terrain` keeps baked chunks and `baker` lists the layers that make one. Each layer is a module
that places small stamps on a `Patch`. To change how a theme looks, start in `palette`.
"""

from game.view.terrain.palette import tile_colours
from game.view.terrain.platforms import PlatformArt
from game.view.terrain.terrain import Terrain

__all__ = ["PlatformArt", "Terrain", "tile_colours"]
