"""Team deathmatch: a point for each enemy killed."""

from server.match.combatant import Combatant
from server.match.modes.base import Mode
from server.match.roster import Player


class TeamDeathmatch(Mode):
    name = "tdm"
    default_minutes = 8
    default_score_limit = 40

    def on_kill(self, killer: Player | None, victim: Combatant) -> None:
        if killer:
            self.points[killer.team] += 1
