"""A match from warm-up to the next map, and how it is scored."""

import gc
import weakref

import pytest

from game.content.bundle import Content
from game.content.library import Library
from game.net.messages import Stage
from server.host.rotation import Rotation
from server.host.settings import Settings
from server.match.match import MOST_SPAWNS_PER_TICK
from server.match.modes.base import DRAW
from tests.support.yard import MIDFIELD, YARD, Game, player_of, yard_bed
from tools.testbed import Bed, stock_content, stock_tables

THREE_SECONDS = 0.05  # In minutes.


def test_nothing_in_the_warm_up_counts_and_everyone_starts_afresh() -> None:
    game = Game(warmup_seconds=2)
    ada, bob = game.join("Ada"), game.join("Bob")
    game.shoot(ada, bob)
    assert not game.is_alive(bob)
    game.fighter(ada).health = 5
    game.until(lambda: game.match.stage is Stage.PLAY)
    assert (game.match.mode.scores(), ada.score.kills, bob.score.deaths) == ((0, 0), 0, 0)
    assert game.fighter(ada).health == 100
    assert game.is_alive(bob)
    assert game.banners == ["start_tdm"]


@pytest.mark.parametrize("warmup_seconds", [0, 1])
def test_a_held_warm_up_ends_three_seconds_after_its_release(warmup_seconds: int) -> None:
    game = Game(warmup_seconds=warmup_seconds, hold_warmup=True)
    game.run(5)
    assert (game.match.stage, game.match.standing().ends_tick) == (Stage.WARMUP, None)
    game.match.hold_warmup(False)
    assert game.until(lambda: game.match.is_live) == 3


def test_only_the_first_warm_up_is_held() -> None:
    game = Game(warmup_seconds=1, hold_warmup=True)
    game.room.next_match()
    assert game.until(lambda: game.match.is_live) == 1


def test_team_deathmatch_runs_to_40_kills_or_8_minutes() -> None:
    standing = Game().match.standing()
    assert (standing.score_limit, standing.ends_tick) == (40, 8 * 60 * 60)


def test_the_score_limit_ends_the_match_and_nobody_is_hurt_in_the_results() -> None:
    game = Game(score_limit=2)
    ada, bob = game.join("Ada"), game.join("Bob")
    game.shoot(bob, ada)
    assert game.match.is_live
    game.shoot(bob, ada)
    assert (game.match.stage, game.match.standing().winner) == (Stage.RESULTS, bob.team)
    game.shoot(ada, bob)
    assert game.is_alive(bob)


def test_the_leader_wins_when_time_is_up() -> None:
    game = Game(time_limit_minutes=THREE_SECONDS)
    ada, bob = game.join("Ada"), game.join("Bob")
    game.shoot(ada, bob)
    game.run(3)
    assert (game.match.stage, game.match.outcome.team) == (Stage.RESULTS, ada.team)


def test_a_level_match_goes_to_overtime_where_the_next_point_wins() -> None:
    game = Game(time_limit_minutes=THREE_SECONDS)
    ada, bob = game.join("Ada"), game.join("Bob")
    game.run(4)
    assert (game.match.stage, game.banners[-1]) == (Stage.OVERTIME, "overtime")
    game.shoot(bob, ada)
    assert (game.match.stage, game.match.outcome.team) == (Stage.RESULTS, bob.team)


def test_two_minutes_of_overtime_without_a_point_is_a_draw() -> None:
    game = Game(time_limit_minutes=THREE_SECONDS)
    assert game.until(lambda: game.match.stage is Stage.RESULTS, seconds=200) == 123
    assert game.match.outcome == DRAW


def test_the_dead_return_after_three_seconds_away_from_enemies() -> None:
    game = Game("ffa")
    ada, bob = game.join("Ada"), game.join("Bob")
    game.put(bob, (YARD.spawns[0].x, YARD.spawns[0].y))
    game.push_off(ada)
    assert game.until(lambda: game.is_alive(ada)) == 3
    assert game.fighter(ada).body.x - game.fighter(bob).body.x > 640


def test_a_fall_or_a_team_kill_scores_for_nobody() -> None:
    game = Game(friendly_fire=True)
    ada, bob, cy = game.join("Ada"), game.join("Bob"), game.join("Cy")
    game.put(cy, MIDFIELD)
    game.shoot(ada, cy)
    game.push_off(bob)
    assert (bob.score.deaths, cy.score.deaths) == (1, 1)
    assert (game.match.mode.scores(), ada.score.kills) == ((0, 0), 0)


@pytest.mark.parametrize(("seconds_before", "assists"), [(4, 1), (6, 0)])
def test_hurting_the_victim_in_the_last_five_seconds_is_an_assist(
    seconds_before: int, assists: int
) -> None:
    game = Game()
    ada, bob, cy = game.join("Ada"), game.join("Bob"), game.join("Cy")
    game.shoot(cy, bob, fatally=False)
    game.run(seconds_before)
    game.shoot(ada, bob)
    assert (ada.score.kills, ada.score.assists) == (1, 0)
    assert (cy.score.kills, cy.score.assists) == (0, assists)


def test_accuracy_is_the_share_of_attacks_that_hurt_someone() -> None:
    game = Game()
    ada, bob = game.join("Ada"), game.join("Bob")
    for _ in range(3):
        game.shoot(ada, bob, fatally=False)
    game.fire(ada)
    assert ada.info().accuracy_percent == 75


def test_the_next_map_and_mode_follow_the_results_with_nobody_disconnected() -> None:
    contents = [Content(stock_tables(), YARD), stock_content("crucible")]
    rotation = Rotation(contents, ("tdm", "ffa"), Library())
    bed = Bed(rotation, Settings(time_limit_minutes=THREE_SECONDS))
    ada, bob = bed.join("Ada"), bed.join("Bob")
    connections = [client.session.connection for client in bed.clients]
    bed.room.match.mode.points[2] = player_of(bed, bob).score.kills = 1
    bed.run_until(lambda: ada.scene.ledger.standing.stage is Stage.RESULTS)
    assert ada.scene.ledger.standing.winner == 2

    bed.run_until(lambda: all(c.scene.mode == "ffa" and c.scene.me for c in bed.clients), 16)
    assert ada.scene.world.arena == contents[1].arena
    assert [client.session.connection for client in bed.clients] == connections
    assert [(line.team, line.kills) for line in ada.scene.ledger.players.values()] == [(0, 0)] * 2


def test_someone_joining_mid_match_is_told_the_score_and_the_roster() -> None:
    bed = yard_bed()
    ada = bed.join("Ada")
    bed.room.match.mode.points[1] = player_of(bed, ada).score.kills = 7
    bed.run(1)
    ledger = bed.join("Bob").scene.ledger
    assert (ledger.standing.stage, ledger.standing.scores) == (Stage.PLAY, (7, 0))
    assert {line.name: line.kills for line in ledger.players.values()} == {"Ada": 7, "Bob": 0}


def test_someone_who_comes_back_keeps_their_side_and_score() -> None:
    bed = yard_bed()
    bed.join("Ada")
    bob = bed.join("Bob", token=b"laptop")
    player_of(bed, bob).score.kills = 3
    for client in bed.clients:
        client.session.close()
    bed.run(0.2)
    player = player_of(bed, bed.join("Bob", token=b"laptop"))
    assert (player.team, player.score.kills) == (2, 3)


def test_a_crowd_that_starts_at_once_spawns_over_several_ticks() -> None:
    game = Game()
    for number in range(2 * MOST_SPAWNS_PER_TICK + 1):
        game.match.admit(game.match.join(f"Player {number}", is_bot=False))
    spawned = []
    for _ in range(3):
        game.step()
        spawned.append(len(game.match.battle.fighters))
    assert spawned == [MOST_SPAWNS_PER_TICK, 2 * MOST_SPAWNS_PER_TICK, len(game.room.players)]


def test_a_finished_match_is_freed_without_the_garbage_collector() -> None:
    """The server collects so seldom that a match caught in a cycle would stay for hours."""
    game = Game(bots=6)
    game.run(3)
    battle = weakref.ref(game.match.battle)
    gc.disable()
    try:
        game.room.next_match()
        assert battle() is None
    finally:
        gc.enable()
