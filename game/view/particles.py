"""Short-lived things, each a class that draws itself at a given age."""

import math
from dataclasses import dataclass
from functools import lru_cache

from game.content.measures import TICK_RATE
from game.sim import angles
from game.sim.body import NO_PLATFORM
from game.sim.ground import Ground
from game.view.colours import INK, MUTED, WHITE, Colour, mix
from game.view.paint import Point
from game.view.sprites import Layer, Sprites, stacked
from game.view.stage import Stage

_TRACER_EDGE: Colour = (222, 144, 56)


@dataclass(slots=True)
class Particle:
    x: float
    y: float
    lifetime: float
    age: float

    @property
    def life_left(self) -> float:
        return 1 - self.age / self.lifetime

    def draw(self, stage: Stage) -> None:
        raise NotImplementedError


def _coasted(seconds: float, drag: float) -> float:
    """How many seconds' worth of its first speed something has travelled, slowing as it goes."""
    return -math.expm1(-seconds * drag) / drag


@dataclass(slots=True)
class Spark(Particle):
    velocity: Point
    colour: Colour

    def draw(self, stage: Stage) -> None:
        (dx, dy), head, tail = self.velocity, _coasted(self.age, 9), _coasted(self.age * 0.6, 9)
        start, end = (
            (self.x + dx * tail, self.y + dy * tail),
            (self.x + dx * head, self.y + dy * head),
        )
        stage.line(start, end, self.colour, 2 * self.life_left)


@dataclass(slots=True)
class Puff(Particle):
    velocity: Point
    radius: float
    colour: Colour

    def draw(self, stage: Stage) -> None:
        travel = _coasted(self.age, 5)
        x, y = self.x + self.velocity[0] * travel, self.y + self.velocity[1] * travel
        stage.blob(x, y, self.radius * (1.6 - self.life_left), self.colour, 0.45 * self.life_left)


@dataclass(slots=True)
class Tracer(Particle):
    """A streak that races along a bullet's path, dark-edged so that it shows on snow too."""

    end: Point
    colour: Colour

    def draw(self, stage: Stage) -> None:
        x, y, dx, dy = self.x, self.y, self.end[0] - self.x, self.end[1] - self.y
        tail = self.age / self.lifetime
        head = min(1.0, 0.45 + 1.6 * tail)
        middle = (tail + head) / 2
        tip, waist = (x + dx * head, y + dy * head), (x + dx * middle, y + dy * middle)
        stage.line((x + dx * tail, y + dy * tail), waist, self.colour)
        stage.line(waist, tip, _TRACER_EDGE, 3)
        stage.line(waist, tip, WHITE)


@dataclass(slots=True)
class Flare(Particle):
    radius: float
    colour: Colour
    strength: float

    def draw(self, stage: Stage) -> None:
        stage.glow(self.x, self.y, self.radius, self.colour, self.strength * self.life_left)


@dataclass(slots=True)
class Flipbook(Particle):
    """Plays a clip of the effects sheet once, or holds one frame of it."""

    tag: str
    angle: int = 0
    frame: int | None = None

    def draw(self, stage: Stage) -> None:
        count = stage.sprites.frame_count("effects", self.tag)
        frame = int(count * self.age / self.lifetime) if self.frame is None else self.frame % count
        stage.sprite((Layer("effects", self.tag, frame),), self.x, self.y, self.angle)


@dataclass(slots=True)
class Shockwave(Particle):
    radius: float
    colour: Colour

    def draw(self, stage: Stage) -> None:
        radius = self.radius * (1 - 0.8 * self.life_left**3)
        stage.ring(self.x, self.y, radius, self.colour, 0.5 + 4 * self.life_left)


@dataclass(slots=True)
class Casing(Particle):
    velocity: Point
    tag: str

    def draw(self, stage: Stage) -> None:
        travel = _coasted(self.age, 7)
        x, y = self.x + self.velocity[0] * travel, self.y + self.velocity[1] * travel
        spin = round(travel * self.velocity[0] * 2) * angles.FULL_TURN // 16
        stage.sprite((Layer("effects", self.tag),), x, y, spin, opacity=4 * self.life_left)


@dataclass(slots=True)
class Scorch(Particle):
    radius: float

    def draw(self, stage: Stage) -> None:
        stage.blob(
            self.x,
            self.y,
            self.radius,
            INK,
            min(0.5, self.life_left) * (8 / (8 + self.radius)) ** 0.4,
        )


@dataclass(slots=True)
class Number(Particle):
    text: str
    colour: Colour
    size: float

    def draw(self, stage: Stage) -> None:
        at = stage.in_view(self.x, self.y - 50 * _coasted(self.age, 3))
        size = self.size * (1.3 if self.age < 0.06 else 1)
        stage.paint.text(self.text, at, size, self.colour, "center", 3 * self.life_left, True)


@dataclass(slots=True)
class Remains(Particle):
    """A body or a spent arrow. It rides the platform that it lies on, and goes when that does."""

    layer: Layer
    angle: int
    platform: int = NO_PLATFORM
    local: Point = 0, 0
    local_angle: int = 0

    def ride(self, ground: Ground, tick: float) -> None:
        platform = ground.platforms[self.platform]
        pose = platform.pose(tick)
        self.x, self.y = pose.to_world(*self.local)
        self.angle = self.local_angle + angles.from_radians(pose.angle)
        if not platform.ticks_left(tick):
            self.age = self.lifetime

    def draw(self, stage: Stage) -> None:
        layers, dimming = _remains_look(
            stage.sprites, self.layer, min(int(self.age * TICK_RATE), TICK_RATE)
        )
        opacity = 2 * (self.lifetime - self.age)
        stage.sprite(layers, self.x, self.y, self.angle, 1, opacity, -dimming)


@lru_cache(maxsize=512)
def _remains_look(sprites: Sprites, layer: Layer, ticks: int) -> tuple[tuple[Layer, ...], int]:
    """A body greys as it falls, so that nobody mistakes it for a target."""
    frame = sprites.clip(layer.sheet, layer.tag).frame_at(ticks)
    dimming = min(3, frame // 2 + 1) * 30 if layer.sheet == "death" else 0
    return stacked(layer._replace(frame=frame, tint=mix(layer.tint, MUTED, dimming / 150))), dimming
