"""Team deathmatch: a point for each enemy killed."""

from server.match.modes.base import Mode
from server.match.roster import Player


class TeamDeathmatch(Mode):
    name = "tdm"
    time_limit_seconds = 8 * 60
    score_limit = 40

    def score_kill(self, killer: Player | None, victim: Player) -> None:
        if killer and killer.team != victim.team:
            self.scores[killer.team] += 1
