"""What a mode decides. The match and its players hold the state that all modes share."""

from abc import ABC, abstractmethod
from typing import ClassVar

from server.match.roster import Player


class Mode(ABC):
    name: ClassVar[str]
    teams: ClassVar[tuple[int, ...]] = (1, 2)
    time_limit_seconds: ClassVar[float]
    score_limit: ClassVar[int]

    def __init__(self) -> None:
        self.scores = dict.fromkeys(self.teams, 0)

    @abstractmethod
    def score_kill(self, killer: Player | None, victim: Player) -> None:
        """The killer is None when the victim fell unaided."""

    def leader(self) -> int | None:
        """The team that is ahead, or None if they are level."""
        best = max(self.scores.values())
        first, *level = (team for team, score in self.scores.items() if score == best)
        return None if level else first

    def is_decided(self) -> bool:
        return max(self.scores.values()) >= self.score_limit
