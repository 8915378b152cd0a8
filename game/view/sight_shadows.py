"""Darkens what walls hide from the player."""

import numpy as np
import pygame

from game.content.arena import Arena, Tile
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.boxes import Bools, Floats
from game.view.paint import Point
from game.view.stage import Stage

_SHADE = (142, 138, 180)
_REACH = 1400
_LIT = (255, 255, 255)

# The mask is drawn small and averaged smaller still, to one sample in eight units. Stretching that
# is what makes the edges soft, and it is needed only in the blocks that have an edge in them.
_SAMPLE = 8
_DRAWN_PER_SAMPLE = 3
_MASK_SCALE = _DRAWN_PER_SAMPLE / _SAMPLE
_BLOCK = TILE * 2
_BLOCK_SAMPLES = _BLOCK // _SAMPLE
_SAMPLES = tuple(-(-side // _BLOCK) * _BLOCK_SAMPLES + 1 for side in (VIEW_WIDTH, VIEW_HEIGHT))


class SightShadows:
    def __init__(self, arena: Arena) -> None:
        self._faces = _wall_faces(arena)
        self._mask = pygame.Surface([side * _DRAWN_PER_SAMPLE for side in _SAMPLES]).convert()

    def draw(self, stage: Stage, eye: Point) -> None:
        outlines = self._outlines(np.array(eye), np.array(stage.in_view(_SAMPLE / 2, _SAMPLE / 2)))
        if not outlines:
            return
        self._mask.fill(_LIT)
        for outline in outlines:
            pygame.draw.polygon(self._mask, _SHADE, outline)
        samples = pygame.transform.smoothscale(self._mask, _SAMPLES)

        side, surface = round(_BLOCK * stage.scale), stage.surface
        light = pygame.surfarray.array_red(samples)
        has_shade, has_light = (
            _any_in_block(light < _LIT[0] - 6),
            _any_in_block(light > _SHADE[0] + 6),
        )
        for column, row in np.argwhere(has_shade & ~has_light).tolist():
            surface.fill(_SHADE, (column * side, row * side, side, side), pygame.BLEND_RGB_MULT)
        for column, row in np.argwhere(has_shade & has_light).tolist():
            corner = column * _BLOCK_SAMPLES, row * _BLOCK_SAMPLES
            patch = samples.subsurface(corner, (_BLOCK_SAMPLES + 1, _BLOCK_SAMPLES + 1))
            stretched = pygame.transform.smoothscale(patch, (side, side))
            surface.blit(stretched, (column * side, row * side), None, pygame.BLEND_RGB_MULT)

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
        corners = np.stack([start, end, *(eye + _REACH * way for way in far)], axis=1)
        return list(((corners + origin) * _MASK_SCALE).tolist())


def _any_in_block(samples: Bools) -> Bools:
    """Each block shares its last row and column of samples with the next."""
    for _ in range(2):
        inner = samples[:-1].reshape(-1, _BLOCK_SAMPLES, samples.shape[1]).any(axis=1)
        samples = (inner | samples[_BLOCK_SAMPLES::_BLOCK_SAMPLES]).T
    return samples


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
