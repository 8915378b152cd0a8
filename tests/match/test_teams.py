"""Choosing sides, keeping them even, and watching instead."""

from collections import Counter

import pytest

from server.host.room import Room
from tests.support.chatting import heard
from tests.support.yard import BLUE_STAND, ORANGE_STAND, Game, player_of, yard_bed
from tools.testbed import Bed, Client


def sizes(room: Room) -> dict[int, int]:
    return Counter(player.team for player in room.players.playing())


def bot_teams(room: Room) -> list[int]:
    return sorted(player.team for player in room.players if player.is_bot)


def test_newcomers_go_to_the_smaller_side() -> None:
    game = Game()
    assert [game.join(name).team for name in "ABCD"] == [1, 2, 1, 2]


def test_a_side_two_ahead_loses_the_next_of_them_to_respawn() -> None:
    game = Game()
    ada, bob, cy = game.join("Ada"), game.join("Bob"), game.join("Cy")
    game.match.leave(bob)
    game.run(1)
    assert sizes(game.room) == {1: 2}
    game.push_off(cy)
    assert (game.fighter(ada).team, game.fighter(cy).team) == (1, 2)


def test_bots_give_up_their_places_to_people_and_take_them_back() -> None:
    game = Game(bots=4)
    game.run(0.2)
    people = [game.join(name) for name in "ABC"]
    game.run(0.2)
    assert (sizes(game.room), len(bot_teams(game.room))) == ({1: 2, 2: 2}, 1)
    for person in people:
        game.match.leave(person)
    game.run(0.2)
    assert bot_teams(game.room) == [1, 1, 2, 2]


def test_versus_bots_puts_every_person_on_one_side_and_every_bot_on_the_other() -> None:
    game = Game(bots=7, versus_bots=True)
    ada, bob = game.join("Ada"), game.join("Bob")
    game.run(0.2)
    assert (ada.team, bob.team, bot_teams(game.room)) == (1, 1, [2] * 5)
    assert not game.match.teams.may_join(ada, 2)


def test_changing_to_the_larger_side_is_refused() -> None:
    bed = yard_bed()
    ada, _ = bed.join("Ada"), bed.join("Bob")
    ada.session.choose_team(2)
    bed.run(0.2)
    assert (ada.me.team, heard(ada)[-1]) == (1, "That side has too many players.")


def test_friends_may_share_a_side_when_bots_can_make_up_the_other() -> None:
    bed = yard_bed(bots=4, difficulty="hard")
    ada, bob = bed.join("Ada"), bed.join("Bob")
    bob.session.choose_team(1)
    bed.run_until(lambda: bob.scene.me and bob.me.team == 1)
    bed.run_until(lambda: bot_teams(bed.room) == [2, 2], seconds=60)
    assert player_of(bed, ada).team == player_of(bed, bob).team == 1


def test_sides_are_evened_when_a_team_mode_follows_a_siege() -> None:
    game = Game(modes=("siege", "tdm"), bots=6)
    game.run(0.2)
    assert sizes(game.room) == {1: 6}
    game.room.next_match()
    assert sizes(game.room) == {1: 3, 2: 3}


@pytest.fixture
def watched() -> tuple[Bed, Client, Client]:
    """Ada stands at the blue end, and Sam spectates a second behind."""
    bed = yard_bed(spectator_delay_seconds=1)
    ada, sam = bed.join("Ada"), bed.join("Sam")
    bed.fighter(ada).body.place(*BLUE_STAND)
    sam.session.choose_team(None)
    bed.run(1.5)
    return bed, ada, sam


def test_a_spectator_has_no_fighter_until_they_join_again(
    watched: tuple[Bed, Client, Client],
) -> None:
    bed, ada, sam = watched
    bed.run(3)
    assert list(bed.room.match.battle.fighters) == [ada.scene.viewer_id]
    assert [line.name for line in ada.scene.ledger.players.values() if line.spectating] == ["Sam"]
    sam.session.choose_team(0)
    bed.run_until(lambda: sam.scene.me)
    assert sam.me.team == 2


@pytest.mark.parametrize("mode", ["ffa", "siege"])
def test_a_mode_with_one_side_always_has_room_for_a_spectator(mode: str) -> None:
    game = Game(mode)
    _, sam = game.join("Ada"), game.join("Sam")
    sam.spectating = True
    assert game.match.teams.may_join(sam, game.match.teams.side_for(sam))


def test_a_spectator_follows_a_fighter_late(watched: tuple[Bed, Client, Client]) -> None:
    bed, ada, sam = watched
    sam.session.follow(ada.scene.viewer_id)
    bed.run(0.5)
    bed.fighter(ada).body.place(*ORANGE_STAND)
    bed.run(0.9)
    assert sam.scene.eye == pytest.approx(BLUE_STAND, abs=1)
    bed.run(0.5)
    assert sam.scene.eye == pytest.approx(ORANGE_STAND, abs=1)


def test_a_roaming_spectator_sees_whoever_is_where_they_look(
    watched: tuple[Bed, Client, Client],
) -> None:
    bed, _, sam = watched
    for place, names in ((ORANGE_STAND, []), (BLUE_STAND, ["Ada"])):
        sam.session.roam(*place)
        bed.run(0.5)
        assert [figure.name for figure in sam.scene.others] == names


def test_a_bot_takes_a_spectators_place() -> None:
    bed = yard_bed(bots=2)
    bed.join("Sam").session.choose_team(None)
    bed.run(0.5)
    assert bot_teams(bed.room) == [1, 2]
