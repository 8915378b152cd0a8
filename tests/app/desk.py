"""The real App without a window, and hands to work it with: events as SDL would post them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
import pytest
from msgspec.structs import replace

from game.app.app import App
from game.app.ui.menu import Menu
from game.content.arena import Arena, Spawn
from game.content.bundle import Content, Tables
from game.content.measures import TICK_SECONDS
from server.host.settings import Settings
from tests.support.field import LANE, field
from tools.media.rig import Rig, headless_app
from tools.testbed import PERFECT, Bed, Conditions, stock_tables


@contextmanager
def open_app(home: Path, size: tuple[int, int] = (1280, 720)) -> Iterator[App]:
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARCFIRE_HOME", str(home))
        patch.setenv("SDL_VIDEODRIVER", "dummy")
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        with headless_app(size) as app:
            yield app


def open_field(
    app: App,
    tables: Tables | None = None,
    arena: Arena | None = None,
    link: Conditions = PERFECT,
    **settings: Any,
) -> Rig:
    """The host alone on a plain map, far from every edge. An enemy would spawn to their right."""
    spawns = tuple(Spawn(600 + 300 * (team == 2), LANE, team) for team in range(3))
    content = Content(tables or stock_tables(), replace(arena or field(), spawns=spawns))
    bed = Bed(content, Settings(**settings), warmup=settings.get("hold_warmup", False))
    rig = Rig(app, bed, link=link)
    rig.run(0.5, draws=False)
    return rig


def post(kind: int, **fields: Any) -> None:
    pygame.event.post(pygame.Event(kind, **fields))


def key(place: str, is_down: bool, cap: str = "", mod: int = 0) -> None:
    """`place` is where the key is on a US keyboard; `cap` is what it types, if that differs."""
    scancode, code = getattr(pygame, f"KSCAN_{place}"), pygame.key.key_code(cap or place)
    post(pygame.KEYDOWN if is_down else pygame.KEYUP, scancode=scancode, key=code, mod=mod)


def tap(*places: str) -> None:
    for place in places:
        key(place, True)
        key(place, False)


def pad(*buttons: str) -> None:
    for name in buttons:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        post(pygame.CONTROLLERBUTTONDOWN, button=button)
        post(pygame.CONTROLLERBUTTONUP, button=button)


def tilt(axis: str, share: float) -> None:
    number = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
    post(pygame.CONTROLLERAXISMOTION, axis=number, value=round(share * 32767))


def click_at(x: float, y: float) -> None:
    for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(kind, pos=(round(x), round(y)), button=1)


def type_text(text: str) -> None:
    post(pygame.TEXTINPUT, text=text)


def compose(syllable: str) -> None:
    post(pygame.TEXTEDITING, text=syllable, start=0, length=0)


def step(app: App) -> None:
    app.update(TICK_SECONDS)


def top_menu(app: App) -> Menu:
    menu = app.screens[-1]
    assert isinstance(menu, Menu)
    return menu


def labels(app: App) -> list[str]:
    return [widget.label for widget in top_menu(app).widgets()]


def click(app: App, label: str, across: float = 0.9) -> None:
    """Clicks a row of the menu on top, at a share of its width."""
    app.frame(TICK_SECONDS)
    row, view = top_menu(app).laid_out[labels(app).index(label)], app.window.view
    scale = view.h / 720
    click_at(view.x + (row.x + row.w * across) * scale, view.y + row.centery * scale)
    step(app)


def choose(app: App, label: str) -> None:
    """Goes to a row with the arrow keys, and presses Enter."""
    step(app)
    for _ in labels(app):
        if labels(app)[top_menu(app).focus] != label:
            tap("DOWN")
            step(app)
    assert labels(app)[top_menu(app).focus] == label
    tap("RETURN")
    step(app)


def heard(app: App, patch: pytest.MonkeyPatch) -> list[str]:
    """A list that fills with the sounds that the app asks for, and has."""
    names: list[str] = []

    def play(name: str, *_: object, **__: object) -> None:
        if app.mixer.has(name):
            names.append(name)

    patch.setattr(app.mixer, "play", play)
    return names
