"""The map from far above, with the team, the enemies that it sees, and the objectives."""

from functools import lru_cache

import numpy as np
import pygame
from pygame import FRect

from game.client.figures import Figure
from game.client.scene import Scene
from game.content.arena import Arena, Tile
from game.content.measures import TILE
from game.net.messages import Mark
from game.net.radar import Blip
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
    panel = paint.picture(paint.card(_draw_backing, arena), (16, 12), "topleft")
    area = FRect((0, 0), pygame.Vector2(_map_for(paint, arena).size) / paint.scale)
    area.center = panel.center
    zoom = area.w / (arena.width * TILE)

    def place(x: float, y: float) -> Point:
        return area.x + x * zoom, area.y + y * zoom

    _draw_dots(paint, scene, crowd, area.topleft, zoom)
    for marker in scene.ledger.standing.markers:
        if position := marker_position(marker, scene):
            draw_marker_icon(paint, place(*position), marker.mark, marker.team, 5)
    _draw_viewer(paint, place(*scene.eye), scene)
    return panel


def _map_for(paint: Paint, arena: Arena) -> pygame.Surface:
    return map_picture(arena, round((WIDTH - 12) * paint.scale), round(_MOST_HEIGHT * paint.scale))


def _draw_backing(paint: Paint, arena: Arena) -> Paint:
    picture = _map_for(paint, arena)
    card = paint.blank(WIDTH, round(picture.height / paint.scale) + 12)
    card.panel(card.area, alpha=190)
    card.picture(picture, card.area.center)
    return card


def _draw_dots(paint: Paint, scene: Scene, crowd: Crowd, corner: Point, zoom: float) -> None:
    dots: dict[int, Blip | Figure] = {blip.id: blip for blip in scene.radar}
    dots |= {figure.id: figure for figure in scene.others if crowd.is_in_sight(figure.id)}
    if scene.me:
        dots.pop(scene.me.id, None)
    radius = 2.5 if len(dots) <= _CROWDED else 1.4
    badges = {team: _badge(team, radius, paint.scale) for team in (1, 2)}
    left, top = (edge * paint.scale - badges[1].width / 2 for edge in corner)
    pitch, viewer_id = zoom * paint.scale, scene.viewer_id
    blits = [
        (
            badges[shown_team(dot.team, dot.id, viewer_id)],
            (left + dot.x * pitch, top + dot.y * pitch),
        )
        for dot in dots.values()
    ]
    paint.surface.fblits(blits)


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
