"""Moving ground. A platform's pose is a pure function of the tick and the match's seed.

To add a kind: a spec in game/content/arena.py, a class beside these, and a case below.
"""

from collections.abc import Iterable, Iterator

from game.content.arena import (
    AnyPlatformSpec,
    RotatingSpec,
    SpawnerSpec,
    WanderingSpec,
    WaypointSpec,
)
from game.sim.platforms.base import Platform, Pose
from game.sim.platforms.rotating import Rotating
from game.sim.platforms.spawned import Spawned
from game.sim.platforms.wandering import Wandering
from game.sim.platforms.waypoint import Waypoint

__all__ = ["Platform", "Pose", "build_platforms"]


def build_platforms(specs: Iterable[AnyPlatformSpec], seed: int) -> list[Platform]:
    platforms: list[Platform] = []
    for spec in specs:
        platforms += list(_build(spec, len(platforms), seed))
    return platforms


def _build(spec: AnyPlatformSpec, index: int, seed: int) -> Iterator[Platform]:
    match spec:
        case RotatingSpec():
            yield Rotating(index, spec)
        case WanderingSpec():
            yield Wandering(index, spec, seed)
        case WaypointSpec():
            yield Waypoint(index, spec)
        case SpawnerSpec():
            for turn in range(len(spec.points)):
                yield Spawned(index + turn, spec, turn)
