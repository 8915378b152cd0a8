"""Pictures of very different sizes, kept up to a total area."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class PictureCache:
    """Drops whatever was used longest ago, but never the newest picture, however large."""

    def __init__(self, capacity_pixels: float) -> None:
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._capacity_pixels = capacity_pixels
        self.pixels = 0

    def get(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = self._pictures[key] = draw()
        self.pixels += picture.width * picture.height
        while self.pixels > self._capacity_pixels and len(self._pictures) > 1:
            _, oldest = self._pictures.popitem(last=False)
            self.pixels -= oldest.width * oldest.height
        return picture
