"""The running game: the players, their bots, and one match after another."""

from random import Random

from game.content.bundle import Content
from game.net.content_pack import pack_content
from game.net.messages import MatchStart
from game.sim.fighter import World
from server.bots.squad import Squad
from server.host.settings import Settings
from server.match.audience import Audience
from server.match.match import Match
from server.match.modes import MODES
from server.match.roster import Player, Players


class Room:
    def __init__(self, content: Content, settings: Settings, seed: int, tick: int = 0) -> None:
        self.settings = settings
        self.players = Players()
        self.match_number = 0
        self._content = content
        self._packed_content = pack_content(content)
        self._random = Random(seed)
        self._start_match(tick)

    @property
    def tick(self) -> int:
        return self.match.tick

    def next_match(self) -> None:
        self._start_match(self.tick)

    def invitation(self, player: Player) -> MatchStart:
        match = self.match
        return MatchStart(
            self.match_number, player.id, match.world.seed, match.mode.name, self._packed_content
        )

    def step(self) -> None:
        self.squad.step()
        self.match.step()
        self.audience.note_tick()

    def _start_match(self, tick: int) -> None:
        world = World(self._content, self._random.getrandbits(32))
        self.match_number += 1
        self.match = Match(world, MODES[self.settings.mode](), self.players, tick)
        self.audience = Audience(self.match.battle)
        self.squad = Squad(self.match, self.settings.bots, self.settings.difficulty)
