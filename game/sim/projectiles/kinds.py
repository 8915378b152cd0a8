"""The kinds of projectile. A kind supplies only its motion; the pool holds all else."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]


class Projectile(ABC):
    # Walls are checked along this many straight pieces of the path. 1 is exact for a straight one.
    path_pieces = 16

    @staticmethod
    @abstractmethod
    def motion(
        start: Floats, target: Floats, arc_height: Floats, t: Floats
    ) -> tuple[Floats, Floats]:
        """Ground points and heights of many projectiles at once, as each t runs from 0 to 1.

        `start`, `target` and the points have a row of (x, y) for each.
        """


class Bolt(Projectile):
    path_pieces = 1

    @staticmethod
    def motion(
        start: Floats, target: Floats, arc_height: Floats, t: Floats
    ) -> tuple[Floats, Floats]:
        return straight(start, target, t), np.zeros_like(t)


class Arrow(Projectile):
    path_pieces = 1

    @staticmethod
    def motion(
        start: Floats, target: Floats, arc_height: Floats, t: Floats
    ) -> tuple[Floats, Floats]:
        return straight(start, target, t), np.sin(t * np.pi) * arc_height


def straight(start: Floats, target: Floats, t: Floats) -> Floats:
    return start + (target - start) * t[:, None]


# By the name that the `kind` column of weapons.csv uses.
PROJECTILE_KINDS: dict[str, type[Projectile]] = {"arrow": Arrow, "bolt": Bolt}
