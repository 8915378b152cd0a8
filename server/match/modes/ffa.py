"""Free-for-all: everyone is an enemy, and the most kills wins."""

import heapq

from game.sim.boxes import NO_TEAM
from server.match.modes.base import Mode, Outcome


class FreeForAll(Mode):
    name = "ffa"
    teams = (NO_TEAM,)
    default_minutes = 8
    default_score_limit = 20

    def scores(self) -> tuple[int, int]:
        """The best two."""
        first, second = heapq.nlargest(2, [0, 0, *(each.score.kills for each in self.players)])
        return first, second

    def leader(self) -> Outcome | None:
        first, second = self.scores()
        if first == second:
            return None
        return Outcome(NO_TEAM, max(self.players, key=lambda player: player.score.kills))
