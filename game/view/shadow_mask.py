"""Works out what walls hide from an eye, as a coarse grid of samples, cut into blocks."""

import math
from collections.abc import Iterator

import numpy as np
import pygame
from pygame import Vector2

from game.content.arena import Arena, Tile
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.boxes import Floats

# Shadows are drawn small, and a sample counts the shaded pixels in a square of three by three.
FULL_SHADE = 9
_SAMPLE = 8  # In units.
_SCALE = 3 / _SAMPLE

# A block is a tile wide, and shares its last row and column of samples with the next.
_PITCH = TILE // _SAMPLE
BLOCK_SHAPE = _PITCH + 1, _PITCH + 1
ALL_LIT = bytes(math.prod(BLOCK_SHAPE))
ALL_SHADED = bytes([FULL_SHADE]) * len(ALL_LIT)

MARGIN = 8  # The blocks reach at least this far past the view, however it lies on the tiles.
COLUMNS, ROWS = (math.ceil((side + 2 * MARGIN) / TILE) + 1 for side in (VIEW_WIDTH, VIEW_HEIGHT))

_REACH = 1400
_EDGE_ON = 0.01  # A face whose line passes this near the eye hides nothing.


class ShadowMask:
    def __init__(self, arena: Arena) -> None:
        self._faces = _wall_faces(arena)
        start, end, _ = self._faces.transpose(1, 0, 2)
        bounds = np.hstack([start, end - start + 1]).astype(int)
        self._face_bounds = [pygame.Rect(each) for each in bounds.tolist()]

        width, height = COLUMNS * _PITCH + 1, ROWS * _PITCH + 1
        self._drawn = pygame.Surface((3 * width, 3 * height), depth=8)
        # A sum starts at every column, because that is quicker than at every third.
        self._sums = np.empty((height, 3 * width - 2), np.uint8)
        windows = np.lib.stride_tricks.sliding_window_view(self._sums[:, ::3], BLOCK_SHAPE)
        self._samples_by_block = windows[::_PITCH, ::_PITCH]

    def blocks(self, eye: Vector2, corner: Vector2) -> list[list[bytes]]:
        """Rows of blocks, the first of which starts at `corner`. With no shadows, no rows."""
        outlines = list(self._outlines(eye, corner - Vector2(_SAMPLE / 2)))
        if not outlines:
            return []
        self._drawn.fill(0)
        for outline in outlines:
            pygame.draw.polygon(self._drawn, 1, outline)
        pixels = pygame.surfarray.pixels2d(self._drawn).T
        rows = pixels[0::3] + pixels[1::3] + pixels[2::3]
        np.add(rows[:, :-2] + rows[:, 1:-1], rows[:, 2:], out=self._sums)
        samples = self._samples_by_block.reshape(ROWS, -1)
        return list(samples.view(f"V{len(ALL_LIT)}").tolist())

    def _outlines(self, eye: Vector2, corner: Vector2) -> Iterator[list[Vector2]]:
        """Shadows start at the faces turned away from the eye, so a wall's own top stays lit."""
        covered = pygame.Rect(corner, Vector2(self._drawn.size) / _SCALE)
        for start, end, normal in self._faces[covered.collidelistall(self._face_bounds)].tolist():
            to_start, to_end = start - eye, end - eye
            if to_start.dot(normal) > _EDGE_ON:
                to_start, to_end = to_start.normalize(), to_end.normalize()
                between = (to_start + to_end).normalize()  # It rounds a wide shadow.
                far = [eye + _REACH * way for way in (to_end, between, to_start)]
                yield [(point - corner) * _SCALE for point in (start, end, *far)]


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
