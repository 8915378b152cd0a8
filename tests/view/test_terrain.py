import math
from random import Random
from typing import get_args

import numpy as np
import pygame
import pytest
from numpy.typing import NDArray

from game.content.arena import Arena, Look, Theme, Tile
from game.content.measures import TILE
from game.view.terrain import PlatformArt, Terrain, platforms, terrain, tile_colours
from game.view.terrain.baker import Baker
from game.view.terrain.studio import Studio

BACKDROP = (255, 0, 255)

pytestmark = pytest.mark.usefixtures("display")


def make_arena(tiles: list[Tile], theme: Theme = "ruins") -> Arena:
    side = math.isqrt(len(tiles))
    return Arena(title="Test", theme=theme, width=side, height=side, tiles=bytes(tiles), spawns=())


def jumble(theme: Theme = "ruins") -> Arena:
    """Every kind of tile beside every other, and a clearing with room for a mosaic."""
    tiles = Random(1).choices([*Tile, Tile.VOID, Tile.VOID, Tile.VOID], k=12 * 12)
    for row in range(6):
        tiles[row * 12 : row * 12 + 7] = [Tile.FLOOR] * 7
    return make_arena(tiles, theme)


def blank(side: int) -> pygame.Surface:
    surface = pygame.Surface((side, side))
    surface.fill(BACKDROP)
    return surface


def pixels(surface: pygame.Surface) -> NDArray[np.int_]:
    return pygame.surfarray.array3d(surface).astype(int)


def view(scenery: Terrain, left: int = 0, top: int = 0, seconds: float = 0) -> NDArray[np.int_]:
    surface = blank(5 * TILE)
    scenery.draw(surface, left, top, seconds)
    return pixels(surface)


@pytest.mark.parametrize(
    ("theme", "scale"), [("ruins", 1), ("forge", 0.75), ("garden", 37 / TILE), ("frost", 1.5)]
)
def test_chunks_meet_without_seams(theme: Theme, scale: float) -> None:
    studio = Studio(theme, scale)
    baker = Baker(studio, jumble(theme))

    def assembled(side_tiles: int) -> NDArray[np.int_]:
        surface = blank(18 * studio.tile_pixels)
        for row in range(0, 18, side_tiles):
            for column in range(0, 18, side_tiles):
                if picture := baker.bake(column - 2, row - 2, side_tiles).picture:
                    surface.blit(picture, (column * studio.tile_pixels, row * studio.tile_pixels))
        return pixels(surface)

    # Opaque and translucent chunks round their blends a little differently.
    assert np.abs(assembled(2) - assembled(9)).max() <= 3


def test_a_place_looks_the_same_whatever_was_seen_before() -> None:
    travelled = Terrain(jumble(), 1)
    view(travelled, 400, 400)
    assert np.array_equal(view(travelled, 150, 150), view(Terrain(jumble(), 1), 150, 150))


def test_void_shows_the_drifting_sky_and_ground_ends_on_the_tile_grid() -> None:
    tiles = [Tile.VOID] * 25
    tiles[3 * 5 + 3] = Tile.FLOOR
    island, sky = Terrain(make_arena(tiles), 1), Terrain(make_arena([Tile.VOID]), 1)
    now, later = view(island), view(island, seconds=30)
    above, ground = np.s_[:, : 3 * TILE - 8], np.s_[3 * TILE : 4 * TILE, 3 * TILE : 4 * TILE]
    assert np.array_equal(now[above], view(sky)[above])
    assert not np.array_equal(now[above], later[above])
    assert np.array_equal(now[ground], later[ground])


@pytest.mark.parametrize("corner", [-100_000, -100, 0, 100_000])
def test_the_whole_surface_is_filled_wherever_the_camera_is(corner: int) -> None:
    assert not (view(Terrain(jumble(), 1), corner, corner) == BACKDROP).all(axis=2).any()


def test_nothing_of_the_last_frame_shows_through_where_the_sky_is_left_out() -> None:
    scenery, dark, bright = Terrain(jumble(), 1), pygame.Surface((600, 600)), blank(600)
    for surface in (dark, bright):
        scenery.draw(surface, 0, 0, 0)
    assert np.array_equal(pixels(dark), pixels(bright))


def test_the_chunk_cache_is_bounded(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(terrain, "CACHED_TILES", 200)
    scenery = Terrain(jumble(), 1)
    scenery.warm(0, 0, 5000, 5000)
    for step in range(20):
        view(scenery, step * 200)
        assert 0 < scenery.cached_tiles <= 200


@pytest.mark.parametrize("look", get_args(Look))
def test_a_platform_is_as_large_as_its_walkable_rectangle(look: Look) -> None:
    surface = blank(300)
    PlatformArt("ruins", 1.5).draw(surface, look, 96, 48, 150, 100, 0, 1)
    painted = (pixels(surface) != BACKDROP).any(axis=2)
    assert np.flatnonzero(painted[:, 100]).tolist() == list(range(150 - 72, 150 + 72))
    assert np.flatnonzero(painted[150])[0] == 100 - 36
    assert painted[150, 100 + 36 + 5], "its thickness shows below it"


def test_platforms_turn_clockwise_and_fade() -> None:
    art, solid, faint = PlatformArt("ruins", 1), blank(300), blank(300)
    art.draw(solid, "wood", 240, 24, 150, 150, math.pi / 4, 1)
    art.draw(faint, "wood", 240, 24, 150, 150, math.pi / 4, 0.5)
    assert solid.get_at((220, 220))[:3] != BACKDROP
    assert solid.get_at((220, 80))[:3] == BACKDROP
    assert np.abs(pixels(faint) - (pixels(solid) + BACKDROP) / 2).max() <= 3


def test_the_cache_of_turned_platforms_is_bounded() -> None:
    art, surface = PlatformArt("ruins", 1), blank(100)
    for step in range(60):
        art.draw(surface, "wood", 336, 72, 50, 50, step * 0.05, 1)
    assert 0 < art.cached_pixels <= platforms.TURNED_SQUARE_UNITS + 340 * 76


@pytest.mark.parametrize("theme", get_args(Theme))
def test_each_kind_of_tile_has_its_own_minimap_colour(theme: Theme) -> None:
    assert len({tile_colours(theme)[tile] for tile in Tile}) == len(Tile)
