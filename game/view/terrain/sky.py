"""The sky far below: layers that drift, and slide past more slowly the farther down they are."""

from dataclasses import dataclass
from random import Random

import pygame

from game.view.blitting import pack, pack_translucent
from game.view.terrain import sky_art
from game.view.terrain.studio import Studio

Blit = tuple[pygame.Surface, tuple[int, int]]


@dataclass(frozen=True)
class Drifter:
    """A picture that repeats across the sky. Lengths are in pixels."""

    picture: pygame.Surface
    start: tuple[float, float]
    period: tuple[int, int]
    parallax: float  # 0 stays put on the screen; 1 would move with the islands.
    velocity: tuple[float, float]

    def blits(self, screen: tuple[int, int], left: int, top: int, seconds: float) -> list[Blit]:
        x = round(self.start[0] + self.velocity[0] * seconds - left * self.parallax)
        y = round(self.start[1] + self.velocity[1] * seconds - top * self.parallax)
        width, height = self.picture.size
        columns = range((x + width) % self.period[0] - width, screen[0], self.period[0])
        rows = range((y + height) % self.period[1] - height, screen[1], self.period[1])
        return [(self.picture, (column, row)) for row in rows for column in columns]


class Sky:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self._drifters: list[Drifter] = []
        random = Random(4)

        backdrop = sky_art.backdrop(studio)
        self._drifters.append(Drifter(backdrop, (0, 0), backdrop.size, 0.1, (4 * studio.scale, 0)))
        for index in range(7):
            start = (index * 270, index * 3 % 7 * 160)
            islet = pack(sky_art.islet(studio, index))
            self._add(islet, start, (1890, 1120), 0.16 + index * 0.015)
        for index in range(4):
            start = (index * 520, index * 3 % 4 * 310)
            wind = (11 + index * 2, 0)
            cloud = pack_translucent(sky_art.cloud(studio, index))
            self._add(cloud, start, (2080, 1240), 0.3 + index * 0.05, wind)
        mote = sky_art.mote(studio)
        wind_x, wind_y = studio.palette.sky.mote_velocity
        for _ in range(18):
            spot, pace = (random.uniform(0, 1300), random.uniform(0, 800)), random.uniform(0.6, 1.3)
            self._add(mote, spot, (1300, 800), 0.5 * pace, (wind_x * pace, wind_y * pace))

    def draw(
        self,
        surface: pygame.Surface,
        windows: list[pygame.Rect],
        left: int,
        top: int,
        seconds: float,
    ) -> None:
        """Paints only inside the windows: the islands hide the rest."""
        if not windows:
            return
        blits = [
            blit
            for drifter in self._drifters
            for blit in drifter.blits(surface.size, left, top, seconds)
        ]
        bounds = [pygame.Rect(corner, picture.size) for picture, corner in blits]
        clip = surface.get_clip()
        for window in windows:
            surface.set_clip(window.clip(clip))
            surface.fblits([blits[index] for index in window.collidelistall(bounds)])
        surface.set_clip(clip)

    def _add(
        self,
        picture: pygame.Surface,
        start: tuple[float, float],
        period: tuple[int, int],
        parallax: float,
        velocity: tuple[float, float] = (0, 0),
    ) -> None:
        """Takes its lengths in units."""
        pixels = self._studio.pixels
        self._drifters.append(
            Drifter(
                picture,
                (pixels(start[0]), pixels(start[1])),
                (pixels(period[0]), pixels(period[1])),
                parallax,
                (pixels(velocity[0]), pixels(velocity[1])),
            )
        )
