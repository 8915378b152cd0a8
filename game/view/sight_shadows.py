"""Darkens what walls hide from the player."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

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

_MARGIN = 8  # Cast beyond the view, so that the camera can move a little over the same shadows.

# Blocks are a tile wide and centred on the tiles' corners, so a wall's face runs through just one.
_COLUMNS, _ROWS = (math.ceil((side + 2 * _MARGIN) / TILE) + 1 for side in (VIEW_WIDTH, VIEW_HEIGHT))
_PITCH = TILE // _SAMPLE
_BLOCK = _PITCH + 1, _PITCH + 1  # In samples. It shares its last row and column with the next.
_SAMPLES = _ROWS * _PITCH + 1, _COLUMNS * _PITCH + 1
_ALL_LIT = bytes(_BLOCK[0] * _BLOCK[1])
_ALL_SHADED = bytes([9]) * len(_ALL_LIT)


class SightShadows:
    def __init__(self, arena: Arena) -> None:
        self._faces = _wall_faces(arena).tolist()
        self._face_bounds = [
            pygame.Rect(start, Vector2(end) - start).inflate(2, 2) for start, end, _ in self._faces
        ]
        self._mask = pygame.Surface((3 * _SAMPLES[1], 3 * _SAMPLES[0]), depth=8)
        # Of every three pixels in a row, which is quicker to work out than of every third three.
        self._sums = np.empty((_SAMPLES[0], self._mask.width - 2), np.uint8)
        windows = np.lib.stride_tricks.sliding_window_view(self._sums[:, ::3], _BLOCK)
        self._samples_by_block = windows[::_PITCH, ::_PITCH]
        self._covered = pygame.Rect()  # By the blocks, in the world's pixels.
        self._eye: Point = 0, 0
        # In pixels from the first block's corner.
        self._solid: list[pygame.Rect] = []
        self._edges: list[tuple[pygame.Surface, int, int]] = []

    def draw(self, stage: Stage, eye: Point, slack: float = 0) -> None:
        """The last shadows serve again if they were cast from within `slack` units of the eye."""
        surface, side = stage.surface, round(TILE * stage.scale)
        view = surface.get_rect(topleft=(stage.left, stage.top))
        covers_view = self._covered.w == _COLUMNS * side and self._covered.contains(view)
        if not covers_view or math.dist(eye, self._eye) > slack:
            self._eye, self._covered = eye, _blocks_around(view, side)
            self._cast(Vector2(eye), Vector2(self._covered.topleft) / stage.scale, side)
        left, top = self._covered.x - view.x, self._covered.y - view.y
        bounds = surface.get_rect()
        for rect in self._solid:
            surface.fill(_SHADE, rect.move(left, top).clip(bounds), pygame.BLEND_RGB_MULT)
        blits = [(picture, (left + x, top + y)) for picture, x, y in self._edges]
        surface.fblits(blits, pygame.BLEND_RGB_MULT)

    def _cast(self, eye: Vector2, corner: Vector2, side: int) -> None:
        self._solid, self._edges = [], []
        outlines = list(self._outlines(eye, corner - Vector2(_SAMPLE / 2)))
        if not outlines:
            return
        self._mask.fill(0)
        for outline in outlines:
            pygame.draw.polygon(self._mask, 1, outline)
        for row, blocks in enumerate(self._blocks()):
            x, y = 0, row * side
            for block, run in groupby(blocks):
                width = side * len(list(run))
                if block == _ALL_SHADED:
                    self._solid.append(pygame.Rect(x, y, width, side))
                elif block != _ALL_LIT:
                    picture = _stretched(block, side)
                    for left in range(x, x + width, side):
                        self._edges.append((picture, left, y))
                x += width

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

    def _blocks(self) -> list[list[bytes]]:
        """Each block's samples, row by row."""
        drawn, sums = pygame.surfarray.pixels2d(self._mask).T, self._sums
        rows = drawn[0::3] + drawn[1::3]
        rows += drawn[2::3]
        np.add(rows[:, :-2], rows[:, 1:-1], out=sums)
        sums += rows[:, 2:]
        samples = self._samples_by_block.reshape(_ROWS, -1)
        return list(samples.view(f"V{len(_ALL_LIT)}").tolist())


def _blocks_around(view: pygame.Rect, side: int) -> pygame.Rect:
    margin = _MARGIN * side // TILE
    left, top = (edge - margin - (edge - margin + side // 2) % side for edge in view.topleft)
    return pygame.Rect(left, top, _COLUMNS * side, _ROWS * side)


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
