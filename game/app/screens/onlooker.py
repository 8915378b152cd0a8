"""The camera of someone with no fighter: it follows another, or roams."""

from typing import Protocol

from game.client import Scene
from game.content.measures import TILE
from game.net.messages import NOBODY
from game.view.paint import Point

ROAM_SPEED = 700  # Units a second.


class Watchable(Protocol):
    def follow(self, fighter_id: int) -> None: ...

    def roam(self, x: float, y: float) -> None: ...


class Onlooker:
    def __init__(self, source: Watchable) -> None:
        self.following = NOBODY
        self._source = source

    def follow(self, fighter_id: int) -> None:
        self.following = fighter_id
        self._source.follow(fighter_id)

    def follow_next(self, scene: Scene, step: int, team: int | None = None) -> None:
        players = scene.ledger.players.values()
        ids = [
            p.id
            for p in players
            if not p.spectating and team in (None, p.team) and p.id != scene.viewer_id
        ]
        if ids:
            at = ids.index(self.following) if self.following in ids else -(step > 0)
            self.follow(ids[(at + step) % len(ids)])

    def roam(self, scene: Scene, movement: Point, seconds: float) -> None:
        if any(movement):
            arena, (x, y) = scene.world.arena, scene.eye
            self.following = NOBODY
            self._source.roam(
                min(max(x + movement[0] * ROAM_SPEED * seconds, 0), arena.width * TILE),
                min(max(y + movement[1] * ROAM_SPEED * seconds, 0), arena.height * TILE),
            )
