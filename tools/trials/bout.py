"""One match between bots, in a Room that nobody is connected to."""

from collections.abc import Callable
from typing import Any

from game.content.measures import TICK_RATE
from game.net.messages import Banner, Stage
from server.host.room import Room
from server.host.settings import ModeName, Settings
from server.match.roster import Player
from tools.testbed import stock_content
from tools.trials.tally import Tally


class Bout:
    def __init__(self, map_name: str, mode: ModeName, bots: int, seed: int, **rules: Any) -> None:
        settings = Settings(modes=(mode,), bots=bots, warmup_seconds=0, **rules)
        self.room = Room(stock_content(map_name), settings, seed)
        self.match = self.room.match
        self.tally = Tally()
        self.banners: list[str] = []

    @property
    def minutes(self) -> float:
        return self.match.tick / TICK_RATE / 60

    def set_levels(self, level_of: Callable[[Player], str]) -> None:
        """Seats the bots, and gives each its level before any has made a move."""
        while len(self.room.players) < self.room.settings.bots:
            self.room.squad.step()
        self.room.squad.levels = {player.id: level_of(player) for player in self.room.players}

    def step(self) -> None:
        self.room.step()
        self.tally.note(self.match.battle)
        if self.match.mode.banners:
            news = self.room.take_news()
            self.banners += [each.key for each in news if isinstance(each, Banner)]

    def play(self, until: Callable[["Bout"], object] = lambda _: False) -> "Bout":
        while self.match.stage is not Stage.RESULTS and not until(self):
            self.step()
        return self

    def moves_on(self) -> bool:
        """Sits out the results, and says whether everyone is then in the next match."""
        room = self.room
        while not room.match.is_over:
            room.step()
        room.next_match()
        for _ in range(TICK_RATE):
            room.step()
        return all(player.id in room.match.battle.fighters for player in room.players)
