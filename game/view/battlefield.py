"""Draws the world of a Scene, from the ground up."""

import pygame

from game.client.scene import Scene
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.net.messages import Mark
from game.sim import angles
from game.sim.fighter import World
from game.view import missiles, props
from game.view.boxes_overlay import draw_boxes
from game.view.camera import Camera
from game.view.crowd import Crowd
from game.view.effects import Effects
from game.view.paint import Paint, Point
from game.view.sight_shadows import SightShadows
from game.view.sprites import Sprites
from game.view.stage import Stage
from game.view.terrain import PlatformArt, Terrain

# A frame with much else to do may keep the sight shadows that it finds, if the eye has moved less
# than this: under a tick's running, so they are never behind at 60 frames a second.
_BUSY_SHADOW_SLACK = 3.5
_BUSY_CUES = 3


def view_rect(window_size: tuple[int, int]) -> pygame.Rect:
    """The part of a window that the game fills. Every shape of window shows the same world."""
    width, height = window_size
    tile_pixels = max(12, int(min(width / VIEW_WIDTH, height / VIEW_HEIGHT) * TILE))
    view = pygame.Rect(0, 0, VIEW_WIDTH * tile_pixels // TILE, VIEW_HEIGHT * tile_pixels // TILE)
    return view.move_to(center=(width // 2, height // 2)).clip((0, 0), window_size)


class _Scenery:
    """What is baked for one map at one size."""

    def __init__(self, world: World, scale: float) -> None:
        self.arena = world.arena
        self.scale = scale
        self.terrain = Terrain(world.arena, scale)
        self.platform_art = PlatformArt(world.arena.theme, scale)
        self.shadows = SightShadows(world.arena)


class Battlefield:
    def __init__(self, sprites: Sprites) -> None:
        self.sprites = sprites
        self.camera = Camera()
        self.shows_boxes = False
        self.shows_names = True
        self.flash_strength = 1.0
        self._scenery: _Scenery | None = None
        self._world: World | None = None
        self._seconds = 0.0
        self.clear()

    def clear(self) -> None:
        """Forgets bodies, arrows and sparks: for a new match, or a jump in time."""
        self.crowd = Crowd()
        self.effects = Effects(self.sprites, self.camera, self.crowd)

    def update(self, scene: Scene, seconds: float, pointer: Point | None = None) -> None:
        """`pointer` is the cursor, in units from the middle of the view."""
        if scene.world is not self._world:
            self._world = scene.world
            self.clear()
        self._seconds += seconds
        self.crowd.flash_strength = self.effects.flash_strength = self.flash_strength
        self.camera.update(scene.eye, pointer if pointer and scene.me else (0, 0), seconds)
        if scene.me and pointer:  # Fresher than the last tick's.
            x, y = self.camera.to_world(pointer)
            scene.me.aim = angles.towards(x - scene.me.x, y - scene.me.y)
        self.crowd.update(scene, seconds)
        self.effects.update(scene, seconds)

    def draw(self, surface: pygame.Surface, scene: Scene, pointer: Point | None = None) -> Stage:
        scale = max(12, round(surface.height / VIEW_HEIGHT * TILE)) / TILE
        scenery = self._scenery_for(scene.world, scale)
        corner = self.camera.corner
        stage = Stage(Paint(surface, scale), self.sprites, (corner.x, corner.y))

        scenery.terrain.draw(surface, stage.left, stage.top, self._seconds)
        props.draw_platforms(stage, scenery.platform_art, scene)
        props.draw_stands(stage, scene)
        self.effects.draw_ground(stage)
        props.draw_pickups(stage, scene)
        if scene.me:
            is_busy = (
                scene.follows_frame or len(scene.cues) >= _BUSY_CUES or scenery.terrain.has_baked
            )
            scenery.shadows.draw(stage, scene.eye, _BUSY_SHADOW_SLACK if is_busy else 0)
        missiles.draw_warnings(stage, scene)
        self.crowd.draw(stage, scene)
        self._draw_flags(stage, scene)
        if scene.me and pointer:
            missiles.draw_aiming_arc(stage, scene, scene.me, self.camera.to_world(pointer))
        missiles.draw_missiles(stage, scene)
        self.effects.draw_air(stage)
        if self.shows_names:
            self.crowd.draw_labels(stage, scene)
        self.effects.draw_numbers(stage)
        if self.shows_boxes:
            draw_boxes(stage, scene, self.crowd)
        stage.flush()
        return stage

    def _draw_flags(self, stage: Stage, scene: Scene) -> None:
        for marker in scene.ledger.standing.markers:
            in_plain_view = marker.mark in (Mark.FLAG_HOME, Mark.FLAG_DROPPED)
            on_show = marker.mark is Mark.FLAG_CARRIED and self.crowd.is_in_sight(marker.fighter)
            if (in_plain_view or on_show) and (place := props.marker_position(marker, scene)):
                props.draw_flag(stage, marker, *place, scene.tick)

    def _scenery_for(self, world: World, scale: float) -> _Scenery:
        scenery = self._scenery
        if scenery is None or scenery.scale != scale or scenery.arena != world.arena:
            scenery = self._scenery = _Scenery(world, scale)
        scenery.arena = world.arena  # An equal one, from a new match, is next compared by identity.
        return scenery
