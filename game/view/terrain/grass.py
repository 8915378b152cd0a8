"""The flat stuff on grass tiles: lawn, ash or snow, with an edge that ignores the grid."""

import numpy as np

from game.content.arena import Tile
from game.view.terrain.colour import Ramp, faded, mix
from game.view.terrain.fields import Fields
from game.view.terrain.patch import Patch
from game.view.terrain.studio import Studio

EDGE = 0.36  # Where on the ramp bare floor ends.
BLADE_DEPTH = {"plants": 0.075, "embers": 0.06, "ice": 0.008}


class Grass:
    """One number a pixel says how thick the growth is, and a ramp turns that into colours."""

    def __init__(self, studio: Studio, fields: Fields) -> None:
        palette = studio.palette
        self._fields = fields
        self._blade_depth = BLADE_DEPTH[palette.growth]
        soil = mix(palette.joint, palette.grass_dark, 0.4)
        shade = mix(palette.grass, palette.grass_dark, 0.22)
        bright = mix(palette.grass, palette.grass_light, 0.4)
        self._ramp = Ramp(
            [
                (EDGE - 0.15, faded(soil, 0)),
                (EDGE - 0.015, faded(soil, 0.38)),
                (EDGE, faded(mix(palette.grass_dark, palette.grass, 0.25), 1)),
                (EDGE + 0.025, faded(bright, 1)),
                (EDGE + 0.09, faded(bright, 1)),
                (EDGE + 0.12, faded(palette.grass, 1)),
                (0.66, faded(palette.grass, 1)),
                (0.69, faded(shade, 1)),
                (0.77, faded(shade, 1)),
                (0.80, faded(mix(palette.grass, palette.grass_dark, 0.45), 1)),
            ]
        )

    def paint(self, patch: Patch) -> None:
        if not patch.has({Tile.GRASS}, margin=2):
            return
        fields = self._fields
        grassiness = fields.grassiness(patch)
        noise = fields.lumps(patch) * 0.25 + fields.grain(patch) * self._blade_depth
        # Noise alone must not stain bare floor, or skipped patches would show seams.
        noise *= np.minimum(grassiness * 8, 1)
        thickness = grassiness * (0.7 + fields.broad(patch) * 0.14) + noise
        patch.surface.blit(self._ramp.paint(thickness), (0, 0))
