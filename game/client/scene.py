"""A Scene is all that there is to draw and to sound at one moment."""

from dataclasses import dataclass

from game.client.cues import Cue
from game.client.figures import Figure, Me
from game.client.flights import Missile
from game.client.ledger import ChatLine, Ledger
from game.content.arena import PickupSpot
from game.content.bundle import PLAYER_UNIT
from game.net.radar import Blip
from game.sim.fighter import World


@dataclass(slots=True)
class Scene:
    world: World
    mode: str
    viewer_id: int
    tick: float  # The moment at which you and the platforms are shown.
    eye: tuple[float, float]  # Where you are, or last were.
    me: Me | None
    others: list[Figure]
    missiles: list[Missile]
    pickups: list[PickupSpot]  # Those not known to be taken.
    radar: list[Blip]
    cues: list[Cue]
    ledger: Ledger
    follows_frame: bool = False  # A Frame has come in since the last Scene.

    @property
    def chat(self) -> list[ChatLine]:
        return list(self.ledger.chat)

    @property
    def health_share(self) -> float:
        return self.me.health / self.world.catalogue.units[PLAYER_UNIT].row.health if self.me else 1

    @property
    def is_low_on_health(self) -> bool:
        return self.health_share <= 0.3

    @property
    def has_won(self) -> bool | None:
        """None before the end, for a draw, and for someone who did not play."""
        standing, player = self.ledger.standing, self.ledger.players.get(self.viewer_id)
        if standing.winner is None or player is None or player.spectating:
            return None
        return (
            standing.champion == player.id if standing.champion else standing.winner == player.team
        )

    @property
    def figures(self) -> list[Figure]:
        return [*self.others, self.me] if self.me else self.others
