"""Pictures that are kept, queued or made by a short cut come out as they would without."""

import numpy as np
import pygame
import pytest
from numpy.typing import NDArray

from game.content.library import Library
from game.sim import angles
from game.view.blitting import faded, pack
from game.view.colours import BLUE, RED, WHITE
from game.view.paint import Paint
from game.view.sprites import Layer, Sprites
from game.view.stage import Stage

pytestmark = pytest.mark.usefixtures("display")


def test_a_card_is_drawn_again_only_for_new_arguments_scale_or_language() -> None:
    drawn = []

    def draw(paint: Paint, number: int) -> Paint:
        drawn.append((number, paint.scale, paint.language))
        return paint.blank(10, 10)

    asked = [(1, 1, "en"), (2, 1, "en"), (1, 2, "en"), (1, 1, "ko")]
    for number, scale, language in asked * 2:
        Paint(pygame.Surface((9, 9)), scale, language).card(draw, number)
    assert drawn == asked


@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_sprite_made_from_one_at_a_right_angle_lies_where_it_should(quarters: int) -> None:
    def middle(sprites: Sprites, angle: int) -> NDArray[np.float64]:
        picture, left, top = sprites.get((Layer("pistol_torso", "fire"),), 1.5, angle)
        weights = pygame.surfarray.array_alpha(picture).ravel()
        return np.average(np.indices(picture.size).reshape(2, -1), 1, weights) + np.array(
            [left, top]
        )

    used, angle = Sprites(Library()), 5000 + quarters * angles.FULL_TURN // 4
    middle(used, 5000)
    assert middle(used, angle) == pytest.approx(middle(Sprites(Library()), angle), abs=0.2)


@pytest.mark.parametrize("how", ["line", "glow", "paint"])
def test_a_queued_picture_stays_under_what_is_drawn_after_it(how: str) -> None:
    surface = pygame.Surface((40, 40))
    stage = Stage(Paint(surface, 1), Sprites(Library()), (0, 0))
    stage.ring(20, 20, 15, BLUE, 0)
    match how:
        case "line":
            stage.line((0, 20), (40, 20), RED, 5)
        case "glow":
            stage.glow(20, 20, 15, RED, 1)
        case "paint":
            stage.paint.circle((20, 20), 5, RED)
    stage.flush()
    assert surface.get_at((20, 20)).r > 240


def test_fading_leaves_the_kept_picture_as_it_was() -> None:
    picture, surface = pygame.Surface((4, 4), pygame.SRCALPHA), pygame.Surface((8, 4))
    picture.fill(WHITE)
    surface.blit(faded(pack(picture), 0.5), (0, 0))
    surface.blit(picture, (4, 0))
    assert [surface.get_at((x, 0)).r for x in (0, 4)] == pytest.approx([128, 255], abs=1)
