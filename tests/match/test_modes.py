"""Every mode, played by bots. `python -m tools.trials modes` runs the full grid."""

import pytest

from game.net.messages import Stage
from server.match.modes import MODES
from tests.support.yard import MIDFIELD, Game
from tools.trials.bout import Bout


@pytest.mark.parametrize("mode", MODES)
def test_a_bot_match_reaches_its_score_limit_and_goes_on_to_the_next(mode: str) -> None:
    limit = {"ctf": 1, "siege": 2}.get(mode, 5)
    bout = Bout("crucible", mode, bots=4, seed=1, score_limit=limit).play()
    assert bout.match.mode.outcome() is not None
    assert ("flag_captured" in bout.banners) == (mode == "ctf")
    assert ("wave_cleared" in bout.banners) == (mode == "siege")
    assert bout.moves_on()


def test_the_same_seed_plays_the_same_match() -> None:
    first, second = (Bout("crucible", "tdm", 4, seed=7, score_limit=2).play() for _ in range(2))
    assert (first.match.tick, first.tally.deaths) == (second.match.tick, second.tally.deaths)


def test_in_a_free_for_all_anyone_is_a_target_and_one_player_wins() -> None:
    game = Game("ffa", score_limit=2)
    ada, bob, cy = game.join("Ada"), game.join("Bob"), game.join("Cy")
    for victim in (ada, cy):
        game.put(victim, MIDFIELD)
        game.shoot(bob, victim)
    assert (game.match.stage, game.match.standing().champion) == (Stage.RESULTS, bob.id)
