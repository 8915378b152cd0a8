"""Darkens what walls hide from the player."""

import numpy as np
import pygame

from game.content.arena import Arena, Tile
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.boxes import Floats
from game.view.paint import Point
from game.view.stage import Stage

_SHADE = (142, 138, 180)
_REACH = 1300
# The mask is drawn small, averaged down further and then stretched: cheap, smooth and soft.
_MASK_SCALE = 0.375
_BLURRED_SIZE = VIEW_WIDTH // 8, VIEW_HEIGHT // 8


class SightShadows:
    def __init__(self, arena: Arena) -> None:
        self._faces = _wall_faces(arena)
        self._mask = pygame.Surface((VIEW_WIDTH * _MASK_SCALE, VIEW_HEIGHT * _MASK_SCALE)).convert()
        self._stretched = self._mask

    def draw(self, stage: Stage, eye: Point) -> None:
        outlines = self._outlines(np.array(eye), np.array(stage.in_view(0, 0)))
        if not outlines:
            return
        self._mask.fill((255, 255, 255))
        for outline in outlines:
            pygame.draw.polygon(self._mask, _SHADE, outline)
        if self._stretched.size != stage.surface.size:
            self._stretched = pygame.Surface(stage.surface.size).convert()
        blurred = pygame.transform.smoothscale(self._mask, _BLURRED_SIZE)
        pygame.transform.smoothscale(blurred, stage.surface.size, self._stretched)
        stage.surface.blit(self._stretched, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    def _outlines(self, eye: Floats, origin: Floats) -> list[list[list[float]]]:
        """Shadows start at the faces turned away from the eye, so a wall's own top stays lit."""
        start, end, normal = self._faces.transpose(1, 0, 2)
        on_screen = ((end + origin >= 0) & (start + origin <= (VIEW_WIDTH, VIEW_HEIGHT))).all(
            axis=1
        )
        casting = on_screen & (((start - eye) * normal).sum(axis=1) > 0)
        start, end = start[casting], end[casting]
        to_start, to_end = _unit(start - eye), _unit(end - eye)
        far = [to_end, _unit(to_start + to_end), to_start]  # The middle one rounds a wide shadow.
        corners = np.stack([start, end, *(eye + 2 * _REACH * way for way in far)], axis=1)
        return list(((corners + origin) * _MASK_SCALE).tolist())


def _unit(vectors: Floats) -> Floats:
    return vectors / np.maximum(np.hypot(vectors[:, :1], vectors[:, 1:]), 1e-9)


def _wall_faces(arena: Arena) -> Floats:
    """Each straight run of wall face: its start, its end and its outward normal."""
    tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
    walls = np.pad(tiles == Tile.WALL, 1).astype(np.int8)
    faces = []
    for grid, axes in ((walls, [0, 1]), (walls.T, [1, 0])):
        for outward in (-1, 1):
            exposed = (np.diff(grid, axis=0) == -outward).astype(np.int8)
            line, first = np.nonzero(np.diff(exposed, axis=1) == 1)
            _, last = np.nonzero(np.diff(exposed, axis=1) == -1)
            start, end = np.column_stack([first, line]), np.column_stack([last, line])
            normal = np.broadcast_to((0, outward), start.shape)
            faces.append(np.stack([start * TILE, end * TILE, normal], axis=1)[..., axes])
    return np.concatenate(faces).astype(float)
