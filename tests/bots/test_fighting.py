"""What bots know, and how they fight. Each test pits one bot against a person who stands in."""

import math
from collections import Counter
from itertools import combinations, pairwise

import pytest

from game.content.arena import Arena, PickupSpot, Tile
from game.content.measures import TILE
from game.net.events import Hit
from game.sim import angles
from game.sim.arsenal import Phase
from game.sim.command import Command, pack_move
from server.bots.senses import Senses
from server.bots.skill import SKILLS
from server.bots.style import Style
from server.host.room import Room
from server.host.settings import Settings
from tests.support.field import LANE, field
from tests.support.skirmish import Skirmish, arm
from tests.support.yard import Game
from tools.testbed import stock_content
from tools.trials.bout import Bout
from tools.trials.grids import duel_with_novice

WALL = {10: "#"}


class Encounter(Game):
    """A bot at x = 300, and a person further along the lane who cannot be killed."""

    def __init__(
        self, style: Style, distance: float, arena: Arena | None = None, level: str = "hard"
    ) -> None:
        super().__init__(arena=arena or field(), bots=2, difficulty=level)
        self.hits: list[Hit] = []
        self.attacks: list[str] = []
        self.person = self.fighter(self.join("Ada"))
        (self.bot_player,) = (player for player in self.room.players if player.is_bot)
        self.bot = self.fighter(self.bot_player)
        self.room.squad.styles[self.bot.id] = style
        self.room.squad.brains.clear()
        self.bot.body.place(300, LANE)
        self.person.body.place(300 + distance, LANE)
        self.person.protected_until = 0

    def step(self) -> None:
        super().step()
        battle = self.match.battle
        self.hits += battle.hits
        self.attacks += [weapon.row.name for _, weapon in battle.attacks]
        for hit in battle.hits:
            battle.fighters[hit.victim].health = 100


@pytest.mark.parametrize(
    ("strips", "distance", "is_seen"), [({}, 600, True), ({}, 680, False), (WALL, 400, False)]
)
def test_a_bot_sees_only_what_is_on_screen_and_not_behind_a_wall(
    strips: dict[int, str], distance: int, is_seen: bool
) -> None:
    game = Skirmish(arena=field(strips))
    bot, _ = game.add(), game.enemy(300 + distance)
    enemy, gunfire, _ = Senses(game.battle).perceive(bot.fighter, None)
    assert (enemy is not None, gunfire) == (is_seen, None)


@pytest.mark.parametrize(("distance", "is_heard"), [(400, True), (900, False)])
def test_a_bot_hears_roughly_where_a_near_shot_came_from(distance: int, is_heard: bool) -> None:
    game = Skirmish(arena=field(WALL))
    bot, enemy = game.add(), game.enemy(300 + distance)
    game.attack(enemy)
    _, gunfire, _ = Senses(game.battle).perceive(bot.fighter, None)
    assert (gunfire is not None and 0 < math.dist(gunfire, enemy.place) < 3 * TILE) == is_heard


@pytest.mark.parametrize("level", SKILLS)
def test_a_bot_takes_time_to_react(level: str) -> None:
    game = Encounter(Style.GUNNER, 300, level=level)
    seconds = game.until(lambda: game.attacks)
    assert seconds >= max(0.19, 0.8 * SKILLS[level].reaction_ticks / 60)


def test_every_level_misses_and_each_hits_more_than_the_one_below() -> None:
    accuracies = []
    for level in SKILLS:
        game = Encounter(Style.GUNNER, 330, level=level)
        game.run(12)
        accuracies.append(len(game.hits) / len(game.attacks))
    assert all(worse < better for worse, better in pairwise([0, *accuracies, 0.95]))


def test_a_third_of_each_side_are_archers() -> None:
    game = Game(bots=12)
    game.step()
    styles = game.room.squad.styles
    archers = Counter(bot.team for bot in game.room.players if styles[bot.id] is Style.ARCHER)
    assert archers == {1: 2, 2: 2}


@pytest.mark.parametrize("heading", [-1, 1])
def test_an_archer_leads_a_running_target_and_hits_it(heading: int) -> None:
    game = Encounter(Style.ARCHER, 400)
    bot, runner = game.bot.body, game.person.body
    runner.place(runner.x, LANE - heading * 200)
    game.match.battle.commands[game.person.id] = Command(*pack_move(0, heading))
    game.until(lambda: game.attacks)
    lead = angles.offset(angles.towards(runner.x - bot.x, runner.y - bot.y), bot.aim)
    assert game.attacks == ["longbow"]
    assert lead * heading > angles.from_degrees(4)
    assert game.until(lambda: game.hits) < 1.5


@pytest.mark.parametrize("has_spotter", [True, False])
def test_an_archer_lobs_over_a_wall_only_at_what_a_team_mate_sees(has_spotter: bool) -> None:
    game = Encounter(Style.ARCHER, 400, field(WALL))
    arm(game.bot, game.match.world.catalogue, "siege_bow")
    game.room.squad.fill_to = 3
    mate = game.match.join("Cy", is_bot=False)
    mate.team = game.bot.team
    game.match.admit(mate)
    game.put(mate, (900, LANE) if has_spotter else (100, LANE))
    for _ in range(4 * 60):
        game.bot.body.place(300, LANE)
        game.step()
    assert set(game.attacks) == ({"siege_bow"} if has_spotter else set())
    assert bool(game.hits) == has_spotter


def test_a_gunner_ducks_behind_low_cover_and_rises_to_shoot() -> None:
    game = Encounter(Style.GUNNER, 450, field({8: "o"}))
    body = game.bot.body
    game.until(lambda: body.ducked, seconds=3)
    assert game.match.world.arena.tile_at(body.x + TILE, body.y) == Tile.COVER
    game.hits.clear()
    game.until(lambda: game.hits, seconds=3)
    assert not body.crouched


def test_a_brawler_closes_in_with_the_sword() -> None:
    game = Encounter(Style.BRAWLER, 190)
    game.until(lambda: game.hits, seconds=2)
    assert set(game.attacks) == {"sword"}


def test_a_bot_reloads_when_nobody_is_about() -> None:
    game = Encounter(Style.GUNNER, 1800)
    game.bot.arsenal.magazines[0] = 5
    game.until(lambda: game.bot.arsenal.phase is Phase.RELOADING, seconds=1)
    game.run(2.5)
    assert game.bot.arsenal.magazines[0] == 30


@pytest.mark.parametrize(
    ("style", "item"),
    [(Style.GUNNER, "rifle_ammo"), (Style.ARCHER, "arrows"), (Style.BRAWLER, "health")],
)
def test_a_bot_fetches_what_it_lacks(style: Style, item: str) -> None:
    spots = PickupSpot(100, LANE + 400, item), PickupSpot(100, LANE - 100, "mana")
    game = Encounter(style, 1800, field(pickups=spots))
    arsenal = game.bot.arsenal
    arsenal.reserves = [0] * len(arsenal.reserves)
    game.bot.health = 40
    game.until(lambda: game.match.battle.pickups.taken, seconds=4)
    assert game.match.battle.pickups.taken == [0]


def test_a_team_spreads_out_on_its_way_to_one_objective() -> None:
    bout = Bout("terraces", "ctf", bots=12, seed=1).play(until=lambda bout: bout.minutes > 0.15)
    blues = [f.body for f in bout.match.battle.fighters.values() if f.team == 1]
    assert max(abs(one.y - other.y) for one, other in combinations(blues, 2)) > 10 * TILE


@pytest.mark.parametrize(("worse", "better"), list(pairwise(SKILLS)))
def test_each_level_beats_the_one_below(worse: str, better: str) -> None:
    """`python -m tools.trials skill` plays ten on each map."""
    bout = Bout("crucible", "tdm", bots=6, seed=1, score_limit=12)
    bout.set_levels(lambda player: better if player.team == 1 else worse)
    assert bout.play().match.outcome.team == 1


def test_a_clumsy_player_beats_an_easy_bot() -> None:
    novice, bot = duel_with_novice("crucible", "easy", seed=1, kills=3)
    assert novice > bot


def test_bots_in_a_fight_seldom_stand_on_one_another() -> None:
    room = Room(stock_content("ruins"), Settings(bots=16, warmup_seconds=0), seed=1)
    fighting = stacked = 0
    for _ in range(45 * 60):
        room.step()
        bodies = [f.body for f in room.match.battle.fighters.values() if f.body.exposed_ticks]
        fighting += len(bodies)
        stacked += sum(math.hypot(a.x - b.x, a.y - b.y) < 20 for a, b in combinations(bodies, 2))
    assert stacked < 0.03 * fighting
