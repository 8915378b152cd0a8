"""A small map for tests of whole matches, and a Room on it whose people a test works by hand."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.content.arena import Arena, FlagStand, WaypointSpec
from game.content.bundle import Content
from game.content.measures import TILE, to_ticks
from game.net.messages import Banner, News
from game.sim.command import Command, next_press
from server.host.room import Room
from server.host.settings import Settings
from server.match.combatant import Combatant
from server.match.match import Match
from server.match.roster import Player
from tools.testbed import Bed, Client, arena_from_sketch, stock_tables

Point = tuple[float, float]


def at(column: float, row: float) -> Point:
    return (column + 0.5) * TILE, (row + 0.5) * TILE


BLUE_STAND, ORANGE_STAND = at(4, 3), at(35, 3)
MIDFIELD, SKY = at(20, 3), at(20, 20)
YARD = arena_from_sketch(
    """
    1...............0......0...............2
    ........................................
    1......................................2
    ........................................
    1......................................2
    ........................................
    1...0..............................0...2
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    """,
    flags=(FlagStand(*BLUE_STAND, 1), FlagStand(*ORANGE_STAND, 2)),
    platforms=(WaypointSpec(width=240, points=(at(10, 9), at(30, 9)), speed=60),),
)


def yard_bed(**settings: Any) -> Bed:
    content = Content(stock_tables(), YARD)
    return Bed(content, Settings(**settings), warmup="warmup_seconds" in settings)


def player_of(bed: Bed, client: Client) -> Player:
    return bed.room.players.get(client.scene.viewer_id)


def push_off(bed: Bed, client: Client) -> None:
    bed.fighter(client).body.place(*SKY)
    bed.run_until(lambda: client.scene.me is None)


class Game:
    def __init__(self, mode: str = "tdm", arena: Arena = YARD, seed: int = 0, **settings: Any):
        settings = {"modes": (mode,), "warmup_seconds": 0, **settings}
        self.room = Room(Content(stock_tables(), arena), Settings(**settings), seed)
        self.news: list[News] = []

    @property
    def match(self) -> Match:
        return self.room.match

    @property
    def banners(self) -> list[str]:
        return [each.key for each in self.news if isinstance(each, Banner)]

    def join(self, name: str) -> Player:
        player = self.match.join(name, is_bot=False)
        player.identity = name
        self.match.admit(player)
        self.step()
        return player

    def is_alive(self, player: Player) -> bool:
        return player.id in self.match.battle.fighters

    def fighter(self, who: Player | Combatant) -> Combatant:
        """Waits for them to respawn, if need be."""
        self.until(lambda: who.id in self.match.battle.fighters)
        return self.match.battle.fighters[who.id]

    def put(self, player: Player, place: Point) -> None:
        self.fighter(player).body.place(*place)
        self.step()

    def shoot(self, shooter: Player, victim: Player | Combatant, fatally: bool = True) -> None:
        """One rifle round from just beside the victim."""
        target, gunner = self.fighter(victim), self.fighter(shooter)
        target.protected_until = 0
        target.health = 1 if fatally else target.health
        was_at = gunner.body.x, gunner.body.y
        gunner.body.place(target.body.x - 60, target.body.y)
        self.fire(shooter)
        gunner.body.place(*was_at)
        self.run(0.15)

    def fire(self, shooter: Player) -> None:
        commands = self.match.battle.commands
        last = commands.get(shooter.id, Command())
        commands[shooter.id] = replace(last, fire_presses=next_press(last.fire_presses))
        self.step()

    def push_off(self, player: Player) -> None:
        self.put(player, SKY)
        self.until(lambda: not self.is_alive(player))

    def step(self) -> None:
        self.room.step()
        self.news += self.room.take_news()

    def run(self, seconds: float) -> None:
        for _ in range(to_ticks(seconds)):
            self.step()

    def until(self, condition: Callable[[], object], seconds: float = 10) -> float:
        """Returns the seconds that it took."""
        for ticks in range(to_ticks(seconds) + 1):
            if condition():
                return ticks / to_ticks(1)
            self.step()
        raise TimeoutError(f"not within {seconds} virtual seconds")
