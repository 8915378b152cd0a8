from itertools import product

import pygame
import pytest

from game.content.arena import Tile
from game.content.library import Library
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.sight import clear_line
from game.view.colours import WHITE
from game.view.paint import Paint, Point
from game.view.sight_shadows import SightShadows
from game.view.sprites import Sprites
from game.view.stage import Stage
from tools.testbed import arena_from_sketch

pytestmark = pytest.mark.usefixtures("display")

ARENA = arena_from_sketch("""
    1.......#..2
    ..##........
    .......#....
    ....#.......
""")
EYE = 5.6 * TILE, 1.7 * TILE
CORNER = -333.0, -251.0


def shaded(
    shadows: SightShadows, eye: Point, corner: Point = CORNER, scale: float = 0.5, slack: float = 0
) -> pygame.Surface:
    surface = pygame.Surface((VIEW_WIDTH * scale, VIEW_HEIGHT * scale))
    surface.fill(WHITE)
    shadows.draw(Stage(Paint(surface, scale), Sprites(Library()), corner), eye, slack)
    return surface


def look_alike(one: pygame.Surface, other: pygame.Surface) -> bool:
    return pygame.image.tobytes(one, "RGB") == pygame.image.tobytes(other, "RGB")


@pytest.mark.parametrize("scale", [37 / TILE, 1])
def test_what_walls_hide_is_dark_and_the_rest_is_untouched(scale: float) -> None:
    surface, outcomes = shaded(SightShadows(ARENA), EYE, scale=scale), set()
    for column, row in product(range(0, surface.width, 41), range(0, surface.height, 31)):
        x, y = CORNER[0] + column / scale, CORNER[1] + row / scale
        nearby = [(x + dx, y + dy) for dx, dy in product((-14, 0, 14), repeat=2)]
        seen = {clear_line(ARENA, *EYE, *point) for point in nearby}
        if len(seen) == 1 and ARENA.tile_at(x, y) != Tile.WALL:  # Not at an edge or a wall.
            assert {surface.get_at((column, row)).r > 250} == seen, (x, y)
            outcomes |= seen
    assert outcomes == {True, False}


def test_shadows_are_kept_only_while_the_eye_is_within_the_slack() -> None:
    shadows, moved = SightShadows(ARENA), (EYE[0], EYE[1] + 3)
    before = shaded(shadows, EYE)
    assert look_alike(shaded(shadows, moved, slack=4), before)
    assert not look_alike(shaded(shadows, moved, slack=2), before)


@pytest.mark.parametrize(
    ("corner", "scale"), [((-329, -255), 0.5), ((-100, -251), 0.5), (CORNER, 0.25), (CORNER, 0.75)]
)
def test_kept_shadows_follow_the_camera_and_the_windows_size(corner: Point, scale: float) -> None:
    shadows = SightShadows(ARENA)
    shaded(shadows, EYE)
    fresh = shaded(SightShadows(ARENA), EYE, corner, scale)
    assert look_alike(shaded(shadows, EYE, corner, scale), fresh)
