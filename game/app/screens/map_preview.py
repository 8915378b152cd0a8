"""A slow flight over a map, drawn as it is in play, with a plan of the whole in the corner."""

import math

import pygame
from pygame import FRect, Vector2

from game.content.bundle import Content
from game.content.measures import TICK_RATE, TILE
from game.sim.fighter import World
from game.view.colours import GOLD, SLATE, team_colour
from game.view.hud.minimap import map_picture
from game.view.paint import Paint
from game.view.terrain import PlatformArt, Terrain

_TILE_POINTS = 20
_PLAN_SIZE = 150, 100
_FLIGHT_SPEED = 70  # Units a second, whatever the map's size.


class MapPreview:
    """For one map at one size of window."""

    def __init__(self, content: Content, paint_scale: float) -> None:
        self.content = content
        self.paint_scale = paint_scale
        self._scale = round(_TILE_POINTS * paint_scale) / TILE
        self._terrain = Terrain(content.arena, self._scale)
        self._platform_art = PlatformArt(content.arena.theme, self._scale)
        self._platforms = World(content, seed=0).ground.platforms
        self._size = Vector2(content.arena.width, content.arena.height) * TILE

    def draw(self, paint: Paint, area: FRect, seconds: float) -> None:
        window = paint.surface.subsurface(paint.pixels(area))
        seen = FRect((0, 0), Vector2(window.size) / self._scale)
        seen.center = self._eye(seconds)
        self._draw_world(window, seen, seconds)
        pygame.draw.rect(window, SLATE, window.get_rect(), max(1, round(paint.scale)))
        self._draw_plan(paint, area, seen)

    def _eye(self, seconds: float) -> tuple[float, float]:
        """A figure of eight through the middle."""
        reach = self._size / 4
        turn = seconds * _FLIGHT_SPEED / reach.length()
        x, y = self._size / 2
        return x + reach.x * math.sin(turn), y + reach.y * math.sin(2 * turn) / 2

    def _draw_world(self, window: pygame.Surface, seen: FRect, seconds: float) -> None:
        scale, tick = self._scale, seconds * TICK_RATE
        left, top = round(seen.x * scale), round(seen.y * scale)
        self._terrain.draw(window, left, top, seconds)
        for platform in self._platforms:
            (x, y, angle), spec = platform.pose(tick), platform.spec
            near = seen.inflate(2 * platform.radius, 2 * platform.radius)
            if platform.ticks_left(tick) and near.collidepoint(x, y):
                at = x * scale - left, y * scale - top
                self._platform_art.draw(window, spec.look, spec.width, spec.height, *at, angle, 1)

    def _draw_plan(self, paint: Paint, area: FRect, seen: FRect) -> None:
        arena = self.content.arena
        picture = map_picture(arena, *paint.pixels(FRect((0, 0), _PLAN_SIZE)).size)
        panel = FRect((0, 0), Vector2(picture.size) / paint.scale).inflate(10, 10)
        panel.bottomright = area.right - 8, area.bottom - 8
        paint.panel(panel, alpha=235, radius=6)
        plan = paint.picture(picture, panel.center)
        zoom = plan.w / self._size.x
        for spawn in arena.spawns:
            if spawn.team:
                at = plan.x + spawn.x * zoom, plan.y + spawn.y * zoom
                paint.circle(at, min(2, zoom * TILE), team_colour(spawn.team))
        frame = FRect(*(edge * zoom for edge in seen)).move(plan.topleft).clip(plan)
        pygame.draw.rect(paint.surface, GOLD, paint.pixels(frame), max(1, round(paint.scale)))
