"""The running game: the players, their bots, the vault, and one match after another."""

from random import Random, SystemRandom

from game.content.bundle import Content
from game.content.library import Library
from game.content.measures import to_ticks
from game.net.content_pack import pack_content
from game.net.messages import MatchStart, News
from game.sim.fighter import World
from server.bots.squad import Squad
from server.host.rotation import Rotation
from server.host.settings import Settings
from server.match.audience import Audience
from server.match.match import Match
from server.match.modes import MODES
from server.match.roster import Player, Players
from server.match.vault import Vault

_REFRESH_INTERVAL_TICKS = to_ticks(0.5)
_LINES_PER_REFRESH = 4  # Pings and accuracy change all the time, so they go round slowly.


class Room:
    def __init__(
        self, content: Content | Rotation, settings: Settings, seed: int, tick: int = 0
    ) -> None:
        if isinstance(content, Content):
            content = Rotation([content], settings.modes, Library())
        self.rotation = content
        self.settings = settings
        self.players = Players()
        self.match_number = 0
        # Clients are told the matches' seeds, so the vault's code must not follow from those.
        self.vault = Vault(SystemRandom(), settings.vault_guesses)
        self._random = Random(seed)
        self._start_match(tick)

    @property
    def tick(self) -> int:
        return self.match.tick

    def next_match(self) -> None:
        self.match.mode.finish()
        self._start_match(self.tick)

    def invitation(self, player: Player, number: int) -> MatchStart:
        return MatchStart(
            match=number,
            you=player.id,
            seed=self.match.world.seed,
            mode=self.match.mode.name,
            content=self.packed_content,
            spectating=player.spectating,
            delay_ticks=self.audience.spectator_delay_ticks if player.spectating else 0,
        )

    def step(self) -> None:
        self.squad.step()
        self.match.step()
        self.audience.note_tick()
        if self.vault.is_counting_down:
            self.vault.step(self.players.people(), self.tick)
        if self.tick % _REFRESH_INTERVAL_TICKS == _REFRESH_INTERVAL_TICKS // 2:  # Between radars.
            self._refresh_some_lines()

    def take_news(self) -> list[News]:
        news, self.vault.news = [*self.match.take_news(), *self.vault.news], []
        return news

    def _refresh_some_lines(self) -> None:
        players = list(self.players)
        first = self.tick // _REFRESH_INTERVAL_TICKS * _LINES_PER_REFRESH
        for turn in range(first, first + min(_LINES_PER_REFRESH, len(players))):
            self.players.touch(players[turn % len(players)])

    def _start_match(self, tick: int) -> None:
        settings = self.settings
        content, mode = self.rotation.advance(len(self.players.playing()))
        world = World(content, self._random.getrandbits(32))
        self.match_number += 1
        self.packed_content = pack_content(content)
        held = settings.hold_warmup and self.match_number == 1
        self.match = Match(world, MODES[mode], self.players, tick, settings, held)
        self.audience = Audience(self.match.battle, to_ticks(settings.spectator_delay_seconds))
        self.squad = Squad(self.match, settings.bots, settings.difficulty)
