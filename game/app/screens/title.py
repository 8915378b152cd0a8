"""The title screen, over a recorded fight."""

import math
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.app.app import App, Screen
from game.app.screens.join import Join
from game.app.screens.message import Message
from game.app.screens.replays import Replays
from game.app.screens.settings import Settings
from game.app.screens.setup import Host, Play
from game.app.ui.menu import Menu
from game.app.ui.widgets import Button, Widget
from game.client.replay_player import ReplayPlayer
from game.content.library import STOCK_ASSETS
from game.content.measures import TILE
from game.replay import SUFFIX
from game.sim import angles
from game.view.battlefield import Battlefield
from game.view.colours import GOLD, INK, ORANGE, PAPER, mix
from game.view.paint import Paint
from game.view.sprites import Layer

BACKDROP_PATH = STOCK_ASSETS / f"title{SUFFIX}"

_SHADE_WIDTH = 640


def show_title(app: App, reason: str) -> None:
    """`reason` is why the player is back here, if something went wrong."""
    app.show(Backdrop(app), Title(app))
    if reason:
        app.push(Message(app, reason, title="interrupted"))


class Backdrop(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._player = ReplayPlayer(BACKDROP_PATH)
        self._battlefield = Battlefield(app.sprites)
        self._battlefield.shows_names = False
        self._battlefield.camera.shake_strength = 0
        self._scene = self._player.update(0)
        self._seconds = 0.0
        self.update(0)  # It may be drawn first: a match that ends brings it up in mid-frame.

    def update(self, seconds: float) -> None:
        mixer, player, arena = self.app.mixer, self._player, self._scene.world.arena
        if not mixer.is_playing("music"):
            mixer.play("menu_music", owner="music", loops=True, is_music=True)
        if player.position >= player.duration:
            player.seek(0)
        self._seconds += seconds
        x = arena.width * (0.44 + 0.1 * math.sin(self._seconds / 11))
        y = arena.height * (0.56 + 0.1 * math.cos(self._seconds / 7))
        player.roam(x * TILE, y * TILE)
        self._scene = player.update(seconds)
        self._battlefield.flash_strength = self.app.preferences.flash
        self._battlefield.update(self._scene, seconds)

    def draw(self, paint: Paint) -> None:
        self._battlefield.draw(paint.surface, self._scene)

    def close(self) -> None:
        self._player.close()


class Title(Menu):
    width = 328

    def widgets(self) -> list[Widget]:
        app = self.app
        return [
            Button(app.say("play"), lambda: app.push(Play(app)), is_primary=True),
            Button(app.say("host"), lambda: app.push(Host(app))),
            Button(app.say("join"), lambda: app.push(Join(app))),
            Button(app.say("replays"), lambda: app.push(Replays(app))),
            Button(app.say("settings"), lambda: app.push(Settings(app))),
            Button(app.say("quit"), app.show),
        ]

    def back(self) -> None:
        self.focus = len(self.widgets()) - 1

    def draw_frame(self, paint: Paint, content_height: float) -> FRect:
        paint.surface.blit(_shade(paint.pixels(FRect(0, 0, _SHADE_WIDTH, 720)).size), (0, 0))
        self._draw_logo(paint, FRect(70, 150, 380, 90))
        paint.text(paint.say("tagline"), (76, 258), 16, PAPER, outlined=True)
        return FRect(76, 310, 280, content_height)

    def _draw_logo(self, paint: Paint, area: FRect) -> None:
        """The name, under an arrow's arc."""
        first = paint.text("ARC", area.midleft, 84, PAPER, outlined=True)
        last = paint.text("FIRE", (first.right - 10, area.centery), 84, ORANGE, outlined=True)
        shares = [step / 40 for step in range(38)]
        path = [
            (area.x + 14 + (last.right - area.x) * t, area.y + 4 - 70 * math.sin(t * math.pi))
            for t in shares
        ]
        for t, start, end in zip(shares, path, path[1:], strict=False):
            paint.line(start, end, mix(ORANGE, GOLD, t), 1 + 4 * t)
        (x, y), (tip_x, tip_y) = path[-4], path[-1]
        layer = Layer("projectiles", "arrow", 0, ORANGE)
        heading = angles.towards(tip_x - x, tip_y - y)
        picture, left, top = self.app.sprites.get((layer,), 2 * paint.scale, heading)
        dx, dy = angles.direction(heading)
        at = tip_x + 62 * dx + left / paint.scale, tip_y + 62 * dy + top / paint.scale
        paint.picture(picture, at, "topleft")


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int]) -> pygame.Surface:
    shade = pygame.Surface(size, pygame.SRCALPHA)
    shade.fill(INK)
    fading = np.clip(np.linspace(2.2, 0, size[0]), 0, 1)
    pygame.surfarray.pixels_alpha(shade)[...] = (225 * fading**2 * (3 - 2 * fading))[:, None]
    return shade
