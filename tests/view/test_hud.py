"""The HUD's layout and the reload close-up, through the real App."""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

import pygame
import pytest
from pygame import FRect

from game.app.app import App
from game.app.screens.hints import HINTS
from game.net.messages import Banner, Guess, Kill, PlayerInfo, VaultBoard
from game.sim.arsenal import Phase
from game.view.hud.weapon_panel import draw_weapon_panel
from game.view.paint import Paint
from tests.app.desk import click_at, key, open_app, open_field, tap
from tools.media.rig import Rig

WIDEST_NAME = "W" * 16


@pytest.fixture
def app(tmp_path: Path) -> Iterator[App]:
    with open_app(tmp_path, (960, 540)) as app:
        yield app


def panels_drawn(rig: Rig) -> list[FRect]:
    """Those on a card count as one: the card, wherever it is put."""
    panels: list[FRect] = []
    cards: list[pygame.Surface] = []
    real_picture, screen_size = Paint.picture, rig.app.window.view.size

    def panel(paint: Paint, rect: FRect, *_, **__) -> None:
        if paint.surface.size == screen_size:
            panels.append(rect.copy())
        else:
            cards.append(paint.surface)

    def picture(paint: Paint, picture: pygame.Surface, *arguments, **options) -> FRect:
        rect = real_picture(paint, picture, *arguments, **options)
        if picture in cards:
            panels.append(rect)
        return rect

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Paint, "card", lambda paint, draw, *values: draw(paint, *values).surface)
        patch.setattr(Paint, "panel", panel)
        patch.setattr(Paint, "picture", picture)
        rig.picture()
    return panels


def fill_every_panel(rig: Rig) -> None:
    for number in range(5):
        rig.screen.session.say(f"{number} {'a long line of chat ' * 7}")
    tap("F2")
    rig.run(1.1, draws=False)
    scene = rig.screen.scene
    for number in range(100, 355):
        scene.ledger.players[number] = PlayerInfo(number, WIDEST_NAME, 1 + number % 2, False)
    scene.ledger.vault = VaultBoard((Guess(WIDEST_NAME, "123", 1, 1),) * 16, locks_tick=2000)
    scene.cues = [Banner("flag_captured", (WIDEST_NAME,)), *[Kill(100, 101, 0, 3, None)] * 5]
    rig.screen.theatre.hud.update(scene, 0)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_no_panel_covers_another_or_leaves_the_screen(app: App, language: str) -> None:
    def check(least_panels: int) -> None:
        for scale in (0.8, 1, 1.2):
            app.preferences.interface_scale = scale
            panels = [panel.inflate(-1, -1) for panel in panels_drawn(rig)]
            assert len(panels) >= least_panels
            assert all(FRect(0, 0, 1280 / scale, 720 / scale).contains(each) for each in panels)
            assert [(a, b) for a, b in combinations(panels, 2) if a.colliderect(b)] == []

    app.preferences.language = language
    rig = open_field(app, hold_warmup=True)
    fill_every_panel(rig)
    rig.screen.hints.current = next(hint for hint in HINTS if hint.name == "bow")
    check(least_panels=20)
    tap("RETURN")
    rig.run(draws=False)
    check(least_panels=16)
    tap("ESCAPE")
    key("TAB", True)
    rig.run(draws=False)
    check(least_panels=4)


def test_text_with_no_width_draws_as_nothing(app: App) -> None:
    paint = Paint(pygame.Surface((128, 72)), 1)
    assert paint.text("\u200b", (0, 0)).w == 0


def test_with_256_players_the_scoreboard_shows_you_and_scrolls_to_all(app: App, monkeypatch):
    rig = open_field(app)
    scene, board, written = rig.screen.scene, rig.screen.theatre.hud.scoreboard, set()
    for number in range(100, 355):
        scene.ledger.players[number] = PlayerInfo(
            number, f"P{number}", 1 + number % 2, True, kills=1
        )
    monkeypatch.setattr(Paint, "text", lambda self, text, *_, **__: page.add(text))
    for board.scrolled in range(0, 132, 3):
        page: set[str] = set()
        board.draw(Paint(pygame.Surface((128, 72)), 0.1), scene)
        assert "You" in page
        written |= page
    assert written >= {player.name for player in scene.ledger.players.values()}


def test_the_close_up_plays_the_reload_and_flashes_as_the_rounds_go_in(app: App, monkeypatch):
    rig = open_field(app)
    click_at(480, 100)
    rig.run(0.3, draws=False)
    tap("R")
    rig.run(0.05, draws=False)
    get, shown = app.sprites.get, []

    def watch(layers, scale, angle=0, whiteness=0):
        if layers[0].tag == "reload":
            shown.append((layers[0].frame, whiteness > 0, rig.screen.scene.me.ammo))
        return get(layers, scale, angle, whiteness)

    monkeypatch.setattr(app.sprites, "get", watch)
    paint = Paint(pygame.Surface((960, 540)), 0.75)
    for _ in range(240):
        if rig.screen.scene.me.state.phase is Phase.RELOADING:
            draw_weapon_panel(paint, app.sprites, rig.screen.scene.me)
            rig.run(draws=False)
    frames, flashes, rounds = zip(*shown, strict=True)
    assert list(frames) == sorted(frames)
    assert set(frames) == set(range(app.sprites.frame_count("rifle_side", "reload")))
    assert (rounds[0], rounds[-1], flashes[-1]) == (29, 30, False)
    assert flashes.index(True) == rounds.index(30)
