"""Darkens what walls hide from the player."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
import pygame
from pygame import Vector2

from game.content.arena import Arena, Tile
from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.boxes import Floats
from game.view.colours import WHITE, mix
from game.view.paint import Point
from game.view.stage import Stage

_SHADE = (142, 138, 180)
_REACH = 1400
_EDGE_ON = 0.01  # A face whose line passes this near the eye hides nothing.

# The mask is drawn small, and each three by three of its pixels is added up into one sample.
# Stretching the samples is what makes the edges soft. That is done block by block, because most
# blocks have been seen before.
_SAMPLE = 8
_MASK_SCALE = 3 / _SAMPLE
_TONES = np.array([(*mix(WHITE, _SHADE, count / 9)[::-1], 255) for count in range(10)], np.uint8)

# Blocks are a tile wide and centred on the tiles' corners, so a wall's face runs through just one.
_COLUMNS, _ROWS = (-(-side // TILE) + 1 for side in (VIEW_WIDTH, VIEW_HEIGHT))
_PITCH = TILE // _SAMPLE
_BLOCK = _PITCH + 1, _PITCH + 1  # In samples. It shares its last row and column with the next.
_SAMPLES = _ROWS * _PITCH + 1, _COLUMNS * _PITCH + 1
_ALL_LIT = bytes(_BLOCK[0] * _BLOCK[1])

_Patch = tuple[pygame.Surface, int, int]  # And its place, in pixels from the first block.


class SightShadows:
    def __init__(self, arena: Arena) -> None:
        self._faces = _wall_faces(arena).tolist()
        self._face_bounds = [
            pygame.Rect(start, Vector2(end) - start).inflate(2, 2) for start, end, _ in self._faces
        ]
        self._mask = pygame.Surface((3 * _SAMPLES[1], 3 * _SAMPLES[0]), depth=8)
        numbered = np.arange(_SAMPLES[0] * (self._mask.width - 2)).reshape(_SAMPLES[0], -1)
        windows = np.lib.stride_tricks.sliding_window_view(numbered[:, ::3], _BLOCK)
        self._samples_by_block = windows[::_PITCH, ::_PITCH].ravel()
        self._grid: tuple[tuple[int, int], int] | None = None
        self._eye: Point = 0, 0
        self._patches: list[_Patch] = []

    def draw(self, stage: Stage, eye: Point, slack: float = 0) -> None:
        """The last shadows serve again if they were cast from within `slack` units of the eye."""
        side = round(TILE * stage.scale)
        first = (stage.left + side // 2) // side, (stage.top + side // 2) // side
        left, top = first[0] * side - side // 2, first[1] * side - side // 2
        if (first, side) != self._grid or math.dist(eye, self._eye) > slack:
            self._grid, self._eye = (first, side), eye
            self._patches = self._cast(Vector2(eye), Vector2(left, top) / stage.scale, side)
        left, top = left - stage.left, top - stage.top
        blits = [(patch, (left + x, top + y)) for patch, x, y in self._patches]
        stage.surface.fblits(blits, pygame.BLEND_RGB_MULT)

    def _cast(self, eye: Vector2, corner: Vector2, side: int) -> list[_Patch]:
        outlines = list(self._outlines(eye, corner - Vector2(_SAMPLE / 2)))
        if not outlines:
            return []
        self._mask.fill(0)
        for outline in outlines:
            pygame.draw.polygon(self._mask, 1, outline)
        return [
            (_stretched(block, side), index % _COLUMNS * side, index // _COLUMNS * side)
            for index, block in enumerate(self._blocks())
            if block != _ALL_LIT
        ]

    def _outlines(self, eye: Vector2, corner: Vector2) -> Iterator[list[Vector2]]:
        """Shadows start at the faces turned away from the eye, so a wall's own top stays lit."""
        covered = pygame.Rect(corner, Vector2(self._mask.size) / _MASK_SCALE)
        for index in covered.collidelistall(self._face_bounds):
            start, end, normal = self._faces[index]
            to_start, to_end = start - eye, end - eye
            if to_start.dot(normal) > _EDGE_ON:
                to_start, to_end = to_start.normalize(), to_end.normalize()
                between = (to_start + to_end).normalize()  # It rounds a wide shadow.
                far = [eye + _REACH * way for way in (to_end, between, to_start)]
                yield [(point - corner) * _MASK_SCALE for point in (start, end, *far)]

    def _blocks(self) -> list[bytes]:
        """Each block's samples, in reading order."""
        drawn = pygame.surfarray.pixels2d(self._mask).T
        rows = drawn[0::3] + drawn[1::3] + drawn[2::3]
        sums = (
            rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]
        )  # All of them is quicker than every third.
        return list(sums.take(self._samples_by_block).view(f"V{len(_ALL_LIT)}").tolist())


@lru_cache(maxsize=512)
def _stretched(block: bytes, side: int) -> pygame.Surface:
    pixels = _TONES.take(np.frombuffer(block, np.uint8), axis=0).tobytes()
    return pygame.transform.smoothscale(
        pygame.image.frombuffer(pixels, _BLOCK, "BGRA"), (side, side)
    )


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
