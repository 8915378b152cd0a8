"""A Scene is all that there is to draw and to sound at one moment."""

from dataclasses import dataclass

from game.client.cues import Cue
from game.client.figures import Figure, Me
from game.client.flights import Missile
from game.client.ledger import ChatLine, Ledger
from game.content.arena import PickupSpot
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

    @property
    def chat(self) -> list[ChatLine]:
        return list(self.ledger.chat)

    @property
    def figures(self) -> list[Figure]:
        return [*self.others, self.me] if self.me else self.others
