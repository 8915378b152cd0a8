"""Real sessions on the in-memory bed, with their fighters put where a test wants them."""

from collections.abc import Iterator
from typing import TypeVar

from msgspec.structs import replace

from game.client import Controls
from game.client.cues import Acted, Action
from game.client.figures import Figure
from game.content.arena import Arena
from game.content.bundle import Content, Tables
from game.content.measures import to_ticks
from game.sim.boxes import layer_of, mask_of
from server.match.battle import Battle
from tests.support.field import LANE, field
from tests.support.skirmish import arm, set_ammo
from tools.testbed import BAD, Bed, Client, Conditions, stock_tables

CLEAN_150 = Conditions(round_trip_ms=150)
LOSSY_150 = BAD  # 150 ms round trip and 5% loss each way, with jitter.

C = TypeVar("C")


class Stage(Bed):
    """Every weapon does 1 damage here, so that nobody dies half-way through a test."""

    def __init__(
        self,
        tables: Tables | None = None,
        arena: Arena | None = None,
        seed: int = 0,
        frames_per_tick: int = 1,
    ) -> None:
        tables = tables or stock_tables()
        tables = replace(tables, weapons=tuple(replace(row, damage=1) for row in tables.weapons))
        content = Content(tables, arena or field())
        super().__init__(content, seed=seed, frames_per_tick=frames_per_tick)

    @property
    def battle(self) -> Battle:
        return self.room.match.battle

    def enter(
        self,
        link: Conditions,
        weapon: str = "rifle",
        x: float = 300,
        y: float = LANE,
        team: int = 1,
    ) -> Client:
        """Joins a player who faces right with no spawn protection, and lets the clocks settle."""
        client = self.join(f"Player {len(self.clients)}", link)
        client.controls = Controls()
        fighter = self.fighter(client)
        self.room.players.get(fighter.id).team = fighter.team = team
        fighter.layer, fighter.mask = layer_of(team), mask_of(team)
        fighter.protected_until = 0
        arm(fighter, self.battle.world.catalogue, weapon)
        self.run(1)
        self.put(client, x, y)
        self.run(1)
        for each in self.clients:
            each.cues.clear()
        return client

    def put(self, client: Client, x: float, y: float = LANE) -> None:
        self.fighter(client).body.place(x, y)

    def put_aboard(self, client: Client, platform: int, x: float = 0, y: float = 0) -> None:
        self.put(client, *self.battle.world.ground.to_world(platform, x, y, self.battle.tick))

    def set_ammo(self, client: Client, ammo: int, reserve: int) -> None:
        """On the server only: the client finds out from its snapshots."""
        set_ammo(self.fighter(client), self.battle.world.catalogue, ammo, reserve)

    def true_ammo(self, client: Client) -> int:
        arsenal = self.fighter(client).arsenal
        return arsenal.magazines[arsenal.held]

    def ticks(self, seconds: float) -> Iterator[int]:
        """Steps once for each turn of the caller's loop, before its body."""
        for tick in range(to_ticks(seconds)):
            self.step()
            yield tick

    def tap(self, client: Client, **buttons: object) -> None:
        """Presses for a single frame."""
        held = client.controls
        client.controls = Controls(move=held.move, aim=held.aim, **buttons)
        self.step()
        client.controls = held


def cues_of(client: Client, kind: type[C]) -> list[C]:
    return [cue for cue in client.cues if isinstance(cue, kind)]


def actions_seen(viewer: Client, actor: Client, action: Action) -> list[Figure]:
    return [
        cue.figure
        for cue in cues_of(viewer, Acted)
        if cue.action is action and cue.figure.id == actor.scene.viewer_id
    ]


def figure_of(viewer: Client, other: Client) -> Figure:
    (figure,) = (each for each in viewer.scene.others if each.id == other.scene.viewer_id)
    return figure


def corrections(client: Client) -> int:
    return client.session.match.prediction.corrections
