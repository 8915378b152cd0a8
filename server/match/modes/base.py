"""What a mode decides. The match and its players hold the state that all modes share.

Every method has the answer of a plain game for points between two teams; a mode overrides those
that it changes.
"""

from collections.abc import Iterable
from random import Random
from typing import ClassVar, NamedTuple

from game.content.bundle import Content
from game.content.measures import to_ticks
from game.net.messages import Banner, Marker
from server.match.battle import Battle
from server.match.combatant import Combatant
from server.match.roster import Player, Players
from server.match.rules import Rules


class Outcome(NamedTuple):
    team: int | None
    player: Player | None = None


DRAW = Outcome(None)


class Objective(NamedTuple):
    """Where the mode would have a bot go."""

    x: float
    y: float
    urgent: bool = False  # Worth running through a fight for.


class Mode:
    name: ClassVar[str]
    teams: ClassVar[tuple[int, ...]] = (1, 2)  # The sides that players may be on.
    default_minutes: ClassVar[float]
    default_score_limit: ClassVar[int]

    def __init__(self, battle: Battle, players: Players, random: Random, rules: Rules) -> None:
        self.battle = battle
        self.players = players
        self.random = random
        self.score_limit = rules.score_limit or self.default_score_limit
        self.time_limit_ticks = to_ticks(60 * (rules.time_limit_minutes or self.default_minutes))
        self.points = {1: 0, 2: 0}
        self.banners: list[Banner] = []  # For everyone; the match takes them.
        self.unit_toughness = 0.0  # How skilled its own fighters have become, from 0 to 1.
        self.set_up()

    @staticmethod
    def lack(content: Content) -> str | None:
        """What this mode needs that the content does not have."""
        return None

    def set_up(self) -> None:
        pass

    def step(self) -> None:
        """Runs after the battle's tick, in play and overtime."""

    def on_admit(self, player: Player) -> None:
        """A player is about to spawn, having joined, come back or stopped spectating."""

    def on_kill(self, killer: Player | None, victim: Combatant) -> None:
        """The killer is None unless a player killed an enemy."""

    def on_exit(self, fighter: Combatant, player: Player | None) -> None:
        """A fighter has gone from the map: by dying, leaving or changing sides."""

    def finish(self) -> None:
        """The match is decided, or abandoned."""

    def scores(self) -> tuple[int, int]:
        return self.points[1], self.points[2]

    def leader(self) -> Outcome | None:
        """Who wins if time ends now; None if it is level."""
        one, two = self.scores()
        return None if one == two else Outcome(1 if one > two else 2)

    def outcome(self) -> Outcome | None:
        """Who has won outright."""
        return self.leader() if max(self.scores()) >= self.score_limit else None

    def markers(self) -> Iterable[Marker]:
        return ()

    def objective(self, fighter: Combatant) -> Objective | None:
        return None
