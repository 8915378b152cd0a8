"""The flat stuff on grass tiles: lawn, ash or snow, with an edge that ignores the grid."""

from game.content.arena import Tile
from game.view.terrain.colour import Ramp, faded, lit, mix
from game.view.terrain.fields import Fields
from game.view.terrain.patch import Patch
from game.view.terrain.studio import Studio

EDGE = 0.36  # Where on the ramp bare floor ends.
BLADE_DEPTH = {"plants": 0.05, "embers": 0.025, "ice": 0.005}


class Grass:
    """One number a pixel says how thick the growth is, and a ramp turns that into colours."""

    def __init__(self, studio: Studio, fields: Fields) -> None:
        palette = studio.palette
        self._fields = fields
        self._blade_depth = BLADE_DEPTH[palette.growth]
        soil = mix(palette.joint, palette.grass_dark, 0.4)
        shade = mix(palette.grass, palette.grass_dark, 0.35)
        bright = mix(palette.grass, palette.grass_light, 0.4)
        self._ramp = Ramp(
            [
                (EDGE - 0.13, faded(soil, 0)),
                (EDGE - 0.02, faded(soil, 0.4)),
                (EDGE, faded(lit(palette.grass_dark, -0.1), 1)),
                (EDGE + 0.02, faded(palette.grass_dark, 1)),
                (EDGE + 0.05, faded(shade, 1)),
                (0.58, faded(shade, 1)),
                (0.61, faded(palette.grass, 1)),
                (0.74, faded(palette.grass, 1)),
                (0.77, faded(bright, 1)),
                (0.86, faded(bright, 1)),
                (0.90, faded(mix(bright, palette.grass_light, 0.6), 1)),
            ]
        )

    def paint(self, patch: Patch) -> None:
        if not patch.has({Tile.GRASS}, margin=2):
            return
        fields = self._fields
        thickness = fields.grassiness(patch) * (0.72 + fields.broad(patch) * 0.16)
        thickness += fields.lumps(patch) * 0.2 + fields.grain(patch) * self._blade_depth
        patch.surface.blit(self._ramp.paint(thickness), (0, 0))
