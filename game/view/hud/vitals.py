"""Health, and the warnings that go with losing it."""

import math
from collections import deque
from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.client.scene import Scene
from game.net.events import Hit
from game.sim import angles
from game.view.blitting import pack_translucent
from game.view.colours import GOLD, GREEN, PAPER, RED
from game.view.paint import Paint, Point

_DIRECTION_SECONDS = 0.9
_RIM_DEPTH = 80
_RIM_LEVELS = 10
_RIM_PIECE_PIXELS = 64
_FAINTEST_RIM = 2  # Of 255.


class Vitals:
    def __init__(self) -> None:
        self._lagging_share = 1.0  # Trails the real one, to show what a blow took.
        self._sting = 0.0
        self._now = 0.0
        self._blows: deque[tuple[float, float]] = deque(maxlen=6)  # When, and from which way.

    def update(self, scene: Scene, seconds: float) -> None:
        self._now += seconds
        self._lagging_share = max(scene.health_share, self._lagging_share - seconds * 0.5)
        self._sting = max(0.0, self._sting - seconds * 2.5)
        for cue in scene.cues:
            if isinstance(cue, Hit) and cue.victim == scene.viewer_id:
                self._sting = min(1.0, self._sting + 0.25 + cue.damage / 100)
                self._blows.append((self._now, angles.to_radians(cue.heading) + math.pi))

    def draw_warnings(
        self, paint: Paint, scene: Scene, me_at: Point, flash_strength: float
    ) -> None:
        pulse = 0.45 + 0.15 * math.sin(self._now * 7) if scene.is_low_on_health else 0
        if level := round(max(pulse, self._sting) * flash_strength * _RIM_LEVELS):
            paint.surface.fblits(_rim(paint.surface.size, level))
        for when, bearing in self._blows:
            if (left := 1 - (self._now - when) / _DIRECTION_SECONDS) > 0:
                paint.arc(me_at, 74, bearing - 0.3, bearing + 0.3, RED, 6 * left)

    def draw(self, paint: Paint, scene: Scene) -> None:
        if scene.me is None:
            return
        share = scene.health_share
        colour = RED if scene.is_low_on_health else GOLD if share <= 0.55 else GREEN
        panel = FRect(16, paint.area.bottom - 66, 250, 50)
        paint.panel(panel)
        x, y = panel.x + 22, panel.centery
        paint.fill(FRect(x - 9, y - 3, 18, 6), colour, 1)
        paint.fill(FRect(x - 3, y - 9, 6, 18), colour, 1)
        paint.text(
            str(scene.me.health), (x + 44, y + 1), 28, PAPER if colour != RED else RED, "center"
        )
        bar = FRect(x + 76, y - 7, 138, 14)
        paint.bar(bar, self._lagging_share, PAPER)
        paint.bar(bar, share, colour, track=None)


@lru_cache(maxsize=_RIM_LEVELS)
def _rim(size: tuple[int, int], level: int) -> list[tuple[pygame.Surface, Point]]:
    """A red glow round the edge, from short pieces: the whole screen would cost more."""
    width, height = size
    opacities = 210 * level / _RIM_LEVELS * np.linspace(1, 0, _RIM_DEPTH * height // 720) ** 2
    opacities = opacities[opacities >= _FAINTEST_RIM]
    depth = len(opacities)
    piece = pygame.Surface((_RIM_PIECE_PIXELS, depth), pygame.SRCALPHA)
    piece.fill((220, 20, 40))
    pygame.surfarray.pixels_alpha(piece)[:] = opacities
    top, left, bottom, right = [
        pack_translucent(pygame.transform.rotate(piece, degrees)) for degrees in (0, 90, 180, 270)
    ]
    pieces: list[tuple[pygame.Surface, Point]] = []
    for x in range(0, width, _RIM_PIECE_PIXELS):
        pieces += [(top, (x, 0)), (bottom, (x, height - depth))]
    for y in range(0, height, _RIM_PIECE_PIXELS):
        pieces += [(left, (0, y)), (right, (width - depth, y))]
    return pieces
