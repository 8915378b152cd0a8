"""What each theme is made of: its colours, and which decorations it uses."""

from dataclasses import dataclass
from typing import Literal

from game.content.arena import Theme, Tile
from game.view.terrain.colour import Colour, lit, mix

CoverKind = Literal["crate", "barrels", "sandbags", "strongbox", "planter", "ice"]


@dataclass(frozen=True, kw_only=True)
class SkyPalette:
    deep: Colour
    glow: Colour
    cloud: Colour
    cloud_light: Colour
    mote: Colour
    mote_velocity: tuple[float, float]  # Units a second.
    aurora: tuple[Colour, ...] = ()

    @property
    def haze(self) -> Colour:
        """What things fade to as they get farther down."""
        return mix(self.deep, self.cloud, 0.5)


@dataclass(frozen=True, kw_only=True)
class Palette:
    sky: SkyPalette
    floor: Colour
    floor_stain: Colour  # Broad patches of paving lean toward this.
    joint: Colour
    seep: Colour  # What fills the joints in places: moss, embers or rime.
    inlay: Colour
    grass: Colour
    grass_dark: Colour
    grass_light: Colour
    flowers: tuple[Colour, ...]
    rock: Colour
    wood: Colour
    metal: Colour
    wall: Colour
    coping: Colour
    lamp: Colour
    rune: Colour
    growth: Literal["plants", "embers", "ice"]
    wall_top: Literal["slates", "plates", "hedge"]
    cover: tuple[CoverKind, ...]


PALETTES: dict[Theme, Palette] = {
    "ruins": Palette(
        sky=SkyPalette(
            deep=(20, 26, 70),
            glow=(44, 58, 124),
            cloud=(68, 72, 140),
            cloud_light=(176, 134, 176),
            mote=(190, 170, 210),
            mote_velocity=(14, -4),
        ),
        floor=(194, 170, 130),
        floor_stain=(164, 138, 112),
        joint=(128, 106, 86),
        seep=(88, 116, 60),
        inlay=(92, 132, 128),
        grass=(108, 144, 74),
        grass_dark=(62, 102, 60),
        grass_light=(140, 170, 84),
        flowers=((240, 232, 206), (236, 204, 104)),
        rock=(128, 94, 84),
        wood=(166, 116, 68),
        metal=(92, 94, 112),
        wall=(104, 108, 140),
        coping=(146, 150, 178),
        lamp=(255, 176, 84),
        rune=(112, 240, 222),
        growth="plants",
        wall_top="slates",
        cover=("crate", "crate", "barrels", "sandbags"),
    ),
    "forge": Palette(
        sky=SkyPalette(
            deep=(74, 14, 22),
            glow=(206, 68, 24),
            cloud=(40, 14, 26),
            cloud_light=(190, 70, 42),
            mote=(255, 168, 70),
            mote_velocity=(8, -26),
        ),
        floor=(112, 104, 110),
        floor_stain=(88, 78, 86),
        joint=(58, 50, 58),
        seep=(255, 116, 44),
        inlay=(160, 122, 76),
        grass=(134, 122, 118),
        grass_dark=(78, 62, 62),
        grass_light=(164, 152, 144),
        flowers=((240, 120, 48), (190, 66, 40)),
        rock=(84, 66, 74),
        wood=(136, 96, 70),
        metal=(84, 92, 106),
        wall=(54, 60, 78),
        coping=(104, 118, 142),
        lamp=(255, 128, 48),
        rune=(255, 206, 104),
        growth="embers",
        wall_top="plates",
        cover=("strongbox", "strongbox", "barrels", "crate"),
    ),
    "garden": Palette(
        sky=SkyPalette(
            deep=(58, 126, 208),
            glow=(104, 176, 232),
            cloud=(146, 186, 234),
            cloud_light=(255, 250, 248),
            mote=(252, 200, 220),
            mote_velocity=(24, 10),
        ),
        floor=(198, 190, 176),
        floor_stain=(170, 164, 160),
        joint=(142, 134, 130),
        seep=(104, 146, 78),
        inlay=(178, 116, 124),
        grass=(106, 164, 80),
        grass_dark=(66, 124, 68),
        grass_light=(144, 190, 92),
        flowers=((248, 176, 204), (250, 244, 232), (244, 216, 108), (196, 160, 232)),
        rock=(140, 112, 98),
        wood=(182, 136, 92),
        metal=(84, 112, 108),
        wall=(40, 96, 64),
        coping=(216, 200, 184),
        lamp=(255, 226, 160),
        rune=(255, 176, 232),
        growth="plants",
        wall_top="hedge",
        cover=("planter", "planter", "crate", "barrels"),
    ),
    "frost": Palette(
        sky=SkyPalette(
            deep=(6, 10, 32),
            glow=(16, 28, 66),
            cloud=(24, 40, 80),
            cloud_light=(62, 104, 142),
            mote=(176, 200, 230),
            mote_velocity=(-16, 22),
            aurora=((36, 190, 132), (104, 64, 176)),
        ),
        floor=(140, 152, 176),
        floor_stain=(112, 126, 160),
        joint=(80, 92, 120),
        seep=(190, 208, 228),
        inlay=(96, 174, 212),
        grass=(188, 202, 224),
        grass_dark=(156, 176, 210),
        grass_light=(210, 222, 236),
        flowers=((236, 246, 255), (150, 204, 230)),
        rock=(96, 112, 156),
        wood=(140, 110, 88),
        metal=(78, 88, 110),
        wall=(74, 90, 136),
        coping=(128, 148, 194),
        lamp=(255, 196, 120),
        rune=(136, 255, 204),
        growth="ice",
        wall_top="slates",
        cover=("crate", "ice", "barrels", "crate"),
    ),
}


def tile_colours(theme: Theme) -> dict[Tile, Colour]:
    """One flat colour for each kind of tile, for a minimap."""
    palette = PALETTES[theme]
    return {
        Tile.VOID: palette.sky.deep,
        Tile.FLOOR: palette.floor,
        Tile.GRASS: palette.grass,
        Tile.PLANKS: palette.wood,
        Tile.COVER: lit(palette.wood, -0.35),
        Tile.WALL: palette.wall,
    }
