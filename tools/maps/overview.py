"""Draws a whole map as the game does, with its objects and the platforms' routes marked."""

import math

import pygame
from pygame import Vector2

from game.content.arena import (
    AnyPlatformSpec,
    Arena,
    RotatingSpec,
    SpawnerSpec,
    WanderingSpec,
    WaypointSpec,
)
from game.content.measures import TILE
from game.view.terrain import PlatformArt, Terrain

WIDEST_PIXELS = 1400
TEAM_COLOURS = ("#ffffff", "#3f9bff", "#ff7a33")
ROUTE_COLOUR = "#7df0e0"
SUPPLY_COLOUR = "#ffd84a"
INK = "#14142a"
NAMED_ITEMS = ("shotgun", "siege_bow", "storm_bow", "staff")


def draw_overview(arena: Arena) -> pygame.Surface:
    tile_pixels = min(TILE, WIDEST_PIXELS // arena.width)
    # The terrain's details are made for playing sizes, so draw large and shrink.
    scale = min(TILE, 3 * tile_pixels) / TILE
    world = pygame.Surface((round(arena.width * TILE * scale), round(arena.height * TILE * scale)))
    Terrain(arena, scale).draw(world, 0, 0, 0)
    art = PlatformArt(arena.theme, scale)
    for platform in arena.platforms:
        _draw_platform(world, art, platform, scale)

    size = (arena.width * tile_pixels, arena.height * tile_pixels)
    picture = pygame.transform.smoothscale(world, size)
    _mark_objects(picture, arena, tile_pixels / TILE)
    return picture


def _draw_platform(
    surface: pygame.Surface, art: PlatformArt, platform: AnyPlatformSpec, scale: float
) -> None:
    match platform:
        case RotatingSpec(x=x, y=y):
            decks = [(x, y)]
            radius = math.hypot(platform.width, platform.height) / 2
            pygame.draw.aacircle(surface, ROUTE_COLOUR, Vector2(x, y) * scale, radius * scale, 2)
        case WanderingSpec(x=x, y=y):
            decks = [(x, y)]
        case WaypointSpec(points=points):
            decks = [points[0]]
            route = [Vector2(point) * scale for point in (*points, points[0])]
            pygame.draw.lines(surface, ROUTE_COLOUR, False, route, 3)
        case SpawnerSpec(points=points):
            decks = list(points)

    angle = math.radians(platform.angle)
    for x, y in decks:
        art.draw(
            surface, platform.look, platform.width, platform.height, x * scale, y * scale, angle, 1
        )


def _mark_objects(surface: pygame.Surface, arena: Arena, scale: float) -> None:
    radius = max(3, TILE * scale / 4)
    for spawn in arena.spawns:
        centre = Vector2(spawn.x, spawn.y) * scale
        pygame.draw.aacircle(surface, INK, centre, radius + 1)
        pygame.draw.aacircle(surface, TEAM_COLOURS[spawn.team], centre, radius)
    for pickup in arena.pickups:
        centre = Vector2(pickup.x, pickup.y) * scale
        diamond = [centre + Vector2(radius + 1, 0).rotate(90 * turn) for turn in range(4)]
        pygame.draw.polygon(surface, SUPPLY_COLOUR, diamond)
        pygame.draw.aalines(surface, INK, True, diamond)

    font = pygame.font.Font(None, round(12 + radius))
    labels = [(flag.x, flag.y, "flag", TEAM_COLOURS[flag.team]) for flag in arena.flags]
    for pickup in arena.pickups:
        if pickup.item in NAMED_ITEMS:
            labels.append((pickup.x, pickup.y, pickup.item, SUPPLY_COLOUR))
    for x, y, text, colour in labels:
        label = font.render(text, True, colour)
        box = label.get_rect(center=Vector2(x, y) * scale)
        pygame.draw.rect(surface, INK, box.inflate(6, 3), border_radius=4)
        surface.blit(label, box)
