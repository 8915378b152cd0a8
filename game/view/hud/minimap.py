"""The map from far above, with the team, the enemies that it sees, and the objectives."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.client.scene import Scene
from game.content.arena import Arena, Tile
from game.content.measures import TILE
from game.net.messages import Mark
from game.sim import angles
from game.view.colours import GREEN, INK, WHITE, shown_team, team_colour
from game.view.crowd import Crowd
from game.view.hud.vault_panel import WIDTH
from game.view.paint import Paint, Point, around
from game.view.props import marker_position
from game.view.terrain import tile_colours

_MOST_HEIGHT = 124
_CROWDED = 40  # Past this many, the dots are smaller.


@lru_cache(maxsize=8)
def map_picture(arena: Arena, most_width: int, most_height: int) -> pygame.Surface:
    """The tiles alone, with the sky left clear."""
    colours = tile_colours(arena.theme)
    palette = np.array([(*colours[tile], 215 * (tile != Tile.VOID)) for tile in Tile], np.uint8)
    pixels = palette[np.frombuffer(arena.tiles, np.uint8)].tobytes()
    small = pygame.image.frombytes(pixels, (arena.width, arena.height), "RGBA").convert_alpha()
    zoom = min(most_width / arena.width, most_height / arena.height)
    blocky = pygame.transform.scale_by(small, int(zoom) + 1)
    size = max(1, round(arena.width * zoom)), max(1, round(arena.height * zoom))
    return pygame.transform.smoothscale(blocky, size)


def draw_minimap(paint: Paint, scene: Scene, crowd: Crowd) -> FRect:
    arena = scene.world.arena
    picture = map_picture(
        arena, round((WIDTH - 12) * paint.scale), round(_MOST_HEIGHT * paint.scale)
    )
    panel = FRect(16, 12, WIDTH, round(picture.height / paint.scale) + 12)
    paint.panel(panel, alpha=190)
    area = paint.picture(
        picture,
        panel.center,
    )
    zoom = area.w / (arena.width * TILE)

    def place(x: float, y: float) -> Point:
        return area.x + x * zoom, area.y + y * zoom

    dots = {blip.id: (blip.team, blip.x, blip.y) for blip in scene.radar}
    dots |= {f.id: (f.team, f.x, f.y) for f in scene.others if crowd.is_in_sight(f.id)}
    if scene.me:
        dots.pop(scene.me.id, None)
    radius = 2.5 if len(dots) <= _CROWDED else 1.4
    badges = {team: _badge(team, radius, paint.scale) for team in (1, 2)}
    left, top = (edge * paint.scale - badges[1].width / 2 for edge in area.topleft)
    pitch = zoom * paint.scale
    paint.surface.fblits(
        (badges[shown_team(team, fighter_id, scene.viewer_id)], (left + x * pitch, top + y * pitch))
        for fighter_id, (team, x, y) in dots.items()
    )
    for marker in scene.ledger.standing.markers:
        if position := marker_position(marker, scene):
            draw_marker_icon(paint, place(*position), marker.mark, marker.team, 5)
    _draw_viewer(paint, place(*scene.eye), scene)
    return panel


def draw_marker_icon(paint: Paint, at: Point, mark: Mark, team: int, size: float) -> None:
    x, y = at
    if mark in (Mark.FALLEN, Mark.REVIVING):
        paint.fill(FRect(x - size, y - size / 3, 2 * size, size / 1.5), GREEN)
        paint.fill(FRect(x - size / 3, y - size, size / 1.5, 2 * size), GREEN)
    else:
        x -= size / 2
        paint.polygon(
            [(x, y - size), (x + 1.6 * size, y - size / 3), (x, y + size / 3)],
            team_colour(team),
            WHITE,
        )
        paint.line((x, y - size), (x, y + size), WHITE)


@lru_cache(maxsize=8)
def _badge(team: int, radius: float, scale: float) -> pygame.Surface:
    picture = pygame.Surface((10 * scale, 10 * scale), pygame.SRCALPHA)
    Paint(picture, scale).team_badge((5, 5), radius, team, team_colour(team))
    return picture


def _draw_viewer(paint: Paint, at: Point, scene: Scene) -> None:
    if scene.me:
        facing = angles.to_radians(scene.me.aim)
        corners = [around(at, facing, 6), around(at, facing + 2.4, 5), around(at, facing - 2.4, 5)]
        paint.polygon(corners, WHITE, INK)
    else:
        paint.circle(at, 5, WHITE, 1)
