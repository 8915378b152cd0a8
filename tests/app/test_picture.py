"""What the window shows of the world."""

import weakref
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.app.app import App
from game.app.window import SETTLING_SECONDS
from game.client import Controls
from game.content.arena import SpawnerSpec
from game.content.library import Library
from game.content.measures import BODY_RADIUS, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.projectiles.flight import HITS_BELOW_HEIGHT
from game.view.battlefield import view_rect
from game.view.colours import RED
from game.view.missiles import drawn_rise
from game.view.paint import Paint
from game.view.props import BLINK_TICKS, draw_platforms
from game.view.sprites import Layer, Sprites
from game.view.stage import Stage
from tests.app.desk import heard, open_app, open_field
from tests.support.field import LANE, field, sky
from tests.support.mods import Mod
from tools.testbed.content import stock_tables, with_weapon


@pytest.mark.parametrize(
    "size", [(960, 540), (1366, 768), (1024, 1024), (2560, 1080), (5120, 1440), (3840, 2160)]
)
def test_the_view_is_the_same_shape_in_every_window_and_nearly_fills_it(size) -> None:
    view = view_rect(size)
    assert view.w / view.h == pytest.approx(VIEW_WIDTH / VIEW_HEIGHT, abs=0.002)
    assert pygame.Rect((0, 0), size).contains(view)
    assert max(view.w / size[0], view.h / size[1]) > 0.97


def test_a_wide_window_shows_no_more_of_the_world_than_a_tall_one(home: Path) -> None:
    def world_shown(size: tuple[int, int]) -> list[float]:
        with open_app(home, size) as app:
            rig = open_field(app)
            rig.puppet.cursor = 0, 0
            rig.run(2, draws=False)
            surface = app.window.begin_frame()
            stage = rig.screen.theatre.battlefield.draw(surface, rig.screen.scene)
            return [pixels / stage.scale for pixels in (stage.left, stage.top, *surface.size)]

    assert world_shown((2100, 600)) == pytest.approx(world_shown((960, 1200)), abs=2)


def test_a_dragged_window_is_filled_at_once_but_drawn_anew_only_when_it_settles(app: App) -> None:
    def size_drawn(window_size: tuple[int, int], seconds: float = 0.02) -> tuple[int, int]:
        app.window.resize(window_size)
        app.update(seconds)
        surface = app.window.begin_frame()
        surface.fill(RED)
        app.window.end_frame()
        view = app.window.view
        assert app.window._window.get_surface().get_at((view.right - 1, view.bottom - 1))[:3] == RED
        return surface.size

    assert size_drawn((960, 540)) == (960, 540)
    assert size_drawn((1200, 700)) == size_drawn((1600, 900)) == (960, 540)
    assert size_drawn((1600, 900), SETTLING_SECONDS + 0.01) == (1600, 900)


def test_the_stock_art_stays_loaded_but_a_mods_is_read_afresh(
    app: App, tmp_path: Path, monkeypatch
) -> None:
    preloaded: list[Sprites] = []
    monkeypatch.setattr(Sprites, "preload", lambda sprites: preloaded.append(sprites))
    monkeypatch.setattr(app.mixer, "preload", lambda: None)
    Mod(tmp_path / "mod").write("sounds/kill.1.wav", "")
    mod = Library(tmp_path / "mod")
    for library, loads in ((Library(), 0), (mod, 1), (mod, 2), (Library(), 3), (Library(), 3)):
        app.use_library(library)
        assert len(set(preloaded)) == loads
    assert app.sprites is preloaded[-1]


def test_loading_a_mod_frees_the_art_that_it_replaces(app: App, tmp_path: Path) -> None:
    old_sprites = app.sprites
    picture = weakref.ref(old_sprites.get((Layer("effects", "impact"),), 1).picture)
    assert picture()
    Mod(tmp_path / "mod").write("sounds/kill.1.wav", "")
    app.use_library(Library(tmp_path / "mod"))
    assert picture() is None


@pytest.mark.parametrize("weapon", ["rifle", "longbow", "sword"])
def test_a_weapon_with_art_that_we_lack_is_drawn_and_heard_as_a_stock_one(
    app: App, monkeypatch, weapon: str
) -> None:
    tables = with_weapon(weapon, sprite="mystery", sound="mystery")
    tables = replace(tables, timings=tables.timings | {"mystery": tables.timings[weapon]})
    rig = open_field(app, tables)
    sounds, sheets, get = heard(app, monkeypatch), set(), app.sprites.get

    def watch(layers, *arguments, **options):
        sheets.update(layer.sheet for layer in layers)
        return get(layers, *arguments, **options)

    monkeypatch.setattr(app.sprites, "get", watch)
    slot = next(row.slot for row in tables.weapons if row.name == weapon)
    rig.puppet.controls = Controls(fire=True, slot=slot)
    rig.run(1.2, draws=False)
    rig.picture()
    assert rig.screen.scene.me.held.row.sprite == "mystery"
    assert {weapon, f"{weapon}_torso", f"{weapon}_side"} <= sheets
    assert f"{weapon}_fire" in sounds


@pytest.mark.parametrize(
    "arc_height", sorted({row.arc_height for row in stock_tables().weapons} | {64, 65, 400})
)
def test_an_arrow_that_can_hit_is_drawn_within_a_bodys_radius(arc_height: float) -> None:
    heights = np.linspace(0, arc_height, 1001)
    rises = np.array([drawn_rise(height, arc_height) for height in heights])
    assert rises[heights <= HITS_BELOW_HEIGHT].max() <= BODY_RADIUS
    assert np.diff(rises).min() >= 0
    if arc_height > HITS_BELOW_HEIGHT:
        assert rises[-1] == pytest.approx(arc_height)


def test_a_platform_blinks_before_it_vanishes(app: App) -> None:
    pad = SpawnerSpec(points=((744, LANE),), spawn_delay=3, lifetime=2)
    rig = open_field(app, arena=field(sky(14, 3), platforms=(pad,)))
    [platform], opacities = rig.screen.scene.world.ground.platforms, {}
    stage = Stage(Paint(pygame.Surface((128, 72)), 0.1), app.sprites, (200, LANE - 360))

    def watch(*arguments) -> None:
        opacities[platform.ticks_left(rig.screen.scene.tick)] = arguments[-1]

    for _ in range(8 * 60):
        rig.run(draws=False)
        draw_platforms(stage, SimpleNamespace(draw=watch), rig.screen.scene)
    assert {seen for left, seen in opacities.items() if left > BLINK_TICKS} == {1}
    ending = [opacities[left] for left in sorted(opacities, reverse=True) if left < BLINK_TICKS]
    assert sum(before >= 0.5 > after for before, after in pairwise(ending)) >= 3
    assert min(ending) > 0
