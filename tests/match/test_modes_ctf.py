"""Capture the flag. Ada is Blue and Bob is Orange."""

import math

import pytest

from game.net.messages import Mark, Marker, Stage
from server.match.roster import Player
from tests.support.yard import BLUE_STAND, MIDFIELD, ORANGE_STAND, SKY, Game

Raid = tuple[Game, Player, Player]


@pytest.fixture
def raid() -> Raid:
    """Ada has Orange's flag, and is half-way home."""
    game = Game("ctf")
    ada, bob = game.join("Ada"), game.join("Bob")
    game.put(ada, ORANGE_STAND)
    game.put(ada, MIDFIELD)
    return game, ada, bob


def orange_flag(game: Game) -> Marker:
    return next(marker for marker in game.match.standing().markers if marker.team == 2)


def test_three_captures_win(raid: Raid) -> None:
    game, ada, _ = raid
    for captures in (1, 2, 3):
        assert game.match.is_live
        game.put(ada, ORANGE_STAND)
        game.put(ada, BLUE_STAND)
        assert game.match.mode.scores() == (captures, 0)
    assert (game.match.stage, game.match.outcome.team, ada.score.feats) == (Stage.RESULTS, 1, 3)


def test_a_carried_flags_place_is_not_given_away(raid: Raid) -> None:
    game, ada, _ = raid
    assert orange_flag(game) == Marker(Mark.FLAG_CARRIED, 2, ada.id)


def test_there_is_no_capture_until_your_own_flag_is_home(raid: Raid) -> None:
    game, ada, bob = raid
    game.put(bob, BLUE_STAND)
    game.put(bob, MIDFIELD)
    game.put(ada, BLUE_STAND)
    assert game.match.mode.scores() == (0, 0)
    game.push_off(bob)
    assert game.match.mode.scores() == (1, 0)


def test_in_a_stand_off_each_side_sends_someone_after_the_thief(raid: Raid) -> None:
    game, ada, bob = raid
    cy = game.join("Cy")
    game.put(bob, BLUE_STAND)
    game.put(bob, MIDFIELD)
    goals = [game.match.mode.objective(game.fighter(each))[:2] for each in (ada, cy, bob)]
    assert goals == [BLUE_STAND, ORANGE_STAND, BLUE_STAND]


def test_a_dropped_flag_returns_after_20_seconds(raid: Raid) -> None:
    game, ada, bob = raid
    game.shoot(bob, ada)
    flag = orange_flag(game)
    assert (flag.mark, flag.x, flag.y) == (Mark.FLAG_DROPPED, *MIDFIELD)
    seconds = game.until(lambda: orange_flag(game).mark is Mark.FLAG_HOME, seconds=21)
    assert seconds == pytest.approx(20, abs=0.2)
    assert game.match.mode.scores() == (0, 0)


def test_its_own_side_returns_a_dropped_flag_by_touch(raid: Raid) -> None:
    game, ada, bob = raid
    game.shoot(bob, ada)
    game.put(bob, MIDFIELD)
    assert (orange_flag(game).mark, game.banners[-1]) == (Mark.FLAG_HOME, "flag_returned")


def test_a_team_mate_picks_up_the_flag_that_a_leaver_drops(raid: Raid) -> None:
    game, ada, _ = raid
    cy = game.join("Cy")
    game.match.leave(ada)
    game.put(cy, MIDFIELD)
    assert orange_flag(game).fighter == cy.id


def test_a_flag_that_falls_returns_at_once(raid: Raid) -> None:
    game, ada, _ = raid
    game.put(ada, SKY)
    assert game.until(lambda: orange_flag(game).mark is Mark.FLAG_HOME) < 0.2


def test_a_flag_dropped_over_the_sky_returns_at_once(raid: Raid) -> None:
    game, ada, _ = raid
    game.put(ada, SKY)
    game.match.leave(ada)
    game.step()
    assert orange_flag(game).mark is Mark.FLAG_HOME


def test_a_flag_dropped_on_a_platform_rides_it(raid: Raid) -> None:
    game, ada, bob = raid
    ferry = game.match.world.ground.platforms[0]
    dropped_at = ferry.pose(game.match.tick)[:2]
    game.put(ada, dropped_at)
    game.shoot(bob, ada)
    game.run(8)
    assert (orange_flag(game).mark, orange_flag(game).platform) == (Mark.FLAG_DROPPED, 0)
    now_at = ferry.pose(game.match.tick)[:2]
    assert math.dist(dropped_at, now_at) > 300
    game.put(bob, now_at)
    assert game.banners[-1] == "flag_returned"
