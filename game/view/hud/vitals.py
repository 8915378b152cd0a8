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
from game.view.colours import GOLD, GREEN, PAPER, RED
from game.view.paint import Paint, Point, blit_faded

_DIRECTION_SECONDS = 0.9
_RIM_DEPTH = 90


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
        if strength := max(pulse, self._sting) * flash_strength:
            for strip, corner in _rim(paint.surface.size):
                blit_faded(paint.surface, strip, corner, strength)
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


@lru_cache(maxsize=1)
def _rim(size: tuple[int, int]) -> list[tuple[pygame.Surface, Point]]:
    """A red glow round the edge, as four strips: blending the whole screen would cost more."""
    width, height = size
    depth = _RIM_DEPTH * height // 720

    def closeness(length: int) -> np.ndarray:
        inward = np.minimum(np.arange(length), np.arange(length)[::-1])
        return np.asarray(np.maximum(0, 1 - inward / depth) ** 2, np.float32)

    glow = pygame.Surface(size, pygame.SRCALPHA)
    glow.fill((220, 20, 40))
    clear = (1 - closeness(width))[:, None] * (1 - closeness(height))
    pygame.surfarray.pixels_alpha(glow)[...] = 210 * (1 - clear)
    sides = height - 2 * depth
    strips = [(0, 0, width, depth), (0, height - depth, width, depth)]
    strips += [(0, depth, depth, sides), (width - depth, depth, depth, sides)]
    return [(glow.subsurface(strip), strip[:2]) for strip in strips]
