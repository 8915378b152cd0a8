"""Where the view is: on the player, leaning towards their aim, and jolted by what happens."""

import math
from random import Random

from pygame import Vector2

from game.content.measures import VIEW_HEIGHT, VIEW_WIDTH
from game.view.paint import Point

LEAN = 0.11  # The share of the way to the cursor.

_LEAN_EASING = 7
_KICK_DECAY = 16
_SHAKE_DECAY = 9
_GLIDE_DECAY = 9
_MOST_SHAKE = 10
_JUMP_DISTANCE = 120


class Camera:
    def __init__(self) -> None:
        self.centre = Vector2()
        self.shake_strength = 1.0
        self._eye: Vector2 | None = None
        self._lean = Vector2()
        self._kick = Vector2()
        self._glide = Vector2()
        self._jolt = Vector2()
        self._shake = 0.0
        self._random = Random()

    @property
    def corner(self) -> Vector2:
        """The top left of what is drawn, in the world."""
        return self.centre + self._jolt - (VIEW_WIDTH / 2, VIEW_HEIGHT / 2)

    def to_world(self, pointer: Point) -> Point:
        """`pointer` is in units from the middle of the view. Jolts never move the aim."""
        return self.centre.x + pointer[0], self.centre.y + pointer[1]

    def kick(self, dx: float, dy: float) -> None:
        self._kick += (dx, dy)

    def shake(self, units: float) -> None:
        self._shake = min(_MOST_SHAKE, self._shake + units)

    def update(self, eye: Point, pointer: Point, seconds: float) -> None:
        moved = Vector2(eye) - self._eye if self._eye else Vector2()
        if moved.length() > _JUMP_DISTANCE:  # A near jump glides; a far one cuts.
            self._glide = self._glide - moved if moved.length() < VIEW_HEIGHT / 2 else Vector2()
        self._eye = Vector2(eye)
        self._glide *= math.exp(-seconds * _GLIDE_DECAY)
        self._lean = (Vector2(pointer) * LEAN).lerp(self._lean, math.exp(-seconds * _LEAN_EASING))
        self.centre = self._eye + self._lean + self._glide

        self._kick *= math.exp(-seconds * _KICK_DECAY)
        self._shake *= math.exp(-seconds * _SHAKE_DECAY)
        tremor = Vector2(self._shake, 0).rotate(self._random.uniform(0, 360))
        self._jolt = (self._kick + tremor) * self.shake_strength
