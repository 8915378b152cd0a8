"""Votes for a map or a kick, through real sessions."""

import pytest

from game.client import ConnectError
from game.content.library import Library
from server.host.rotation import Rotation
from server.host.settings import Settings
from tests.support.chatting import heard, live_at, type_in_chat
from tests.support.mods import Mod
from tests.support.processes import YARD
from tools.testbed import Bed, Client


def gather(*names: str, library: Library | None = None, **keys: object) -> tuple[Bed, list[Client]]:
    settings = Settings(**{"maps": (str(YARD),), **keys})
    bed = Bed(Rotation.load(settings, library or Library()), settings)
    live_at(bed, "203.0.113.7")  # All behind one router.
    return bed, [bed.join(name, token=name.encode(), is_host=name == "Host") for name in names]


def test_a_majority_changes_the_map() -> None:
    bed, (ada, bob, cy) = gather("Ada", "Bob", "Cy")
    type_in_chat(bed, ada, "/vote map crucible")
    assert heard(cy)[-1] == "Ada wants to play crucible. Type /yes or /no."
    assert bed.room.match_number == 1
    assert "The vote passed." in type_in_chat(bed, bob, "/yes")
    bed.run(1)
    assert cy.scene.world.arena.title == "The Crucible"


def test_half_is_no_majority_and_voting_twice_counts_once() -> None:
    bed, (ada, bob, cy, di) = gather("Ada", "Bob", "Cy", "Di")
    type_in_chat(bed, ada, "/vote map crucible")
    for voter, ballot in [(ada, "/yes"), (bob, "/yes"), (bob, "/yes"), (cy, "/no")]:
        assert type_in_chat(bed, voter, ballot) == "Your vote is counted."
    assert "The vote failed." in type_in_chat(bed, di, "/no")
    assert bed.room.match_number == 1


def test_those_who_join_during_a_vote_have_no_say() -> None:
    bed, (ada, _) = gather("Ada", "Bob")
    type_in_chat(bed, ada, "/vote map crucible")
    latecomer = bed.join("Ada's friend")
    assert "no vote for you" in type_in_chat(bed, latecomer, "/yes")
    assert type_in_chat(bed, latecomer, "/vote map ruins") == "Another vote is running."


def test_an_ignored_vote_fails_and_its_caller_waits_two_minutes() -> None:
    bed, (ada, bob) = gather("Ada", "Bob")
    type_in_chat(bed, ada, "/vote map crucible")
    bed.run(30)
    assert heard(bob)[-1] == "The vote failed."
    ada.session.close()
    ada = bed.join("Ada again", token=b"Ada")
    assert "Wait two minutes" in type_in_chat(bed, ada, "/vote map crucible")
    bob.session.close()
    bed.run(90)
    assert "wants to play" in type_in_chat(bed, ada, "/vote map crucible")


def test_a_player_voted_out_stays_out_but_their_neighbours_do_not() -> None:
    bed, (ada, bob, cy) = gather("Ada", "Bob", "Cy")
    type_in_chat(bed, ada, "/vote kick cy")
    type_in_chat(bed, bob, "/yes")
    assert str(cy.error) == "You are banned from this server for 10 more min."
    with pytest.raises(ConnectError, match="banned"):
        bed.join("Not Cy", token=b"Cy")
    assert bed.join("Di").me


def test_reconnecting_does_not_dodge_a_kick() -> None:
    bed, (ada, bob, cy) = gather("Ada", "Bob", "Cy")
    type_in_chat(bed, ada, "/vote kick Cy")
    cy.session.close()
    bed.run(1)
    cy = bed.join("Cy", token=b"Cy")
    type_in_chat(bed, bob, "/yes")
    assert "banned" in str(cy.error)


def test_callers_cannot_take_turns_against_one_player() -> None:
    bed, (ada, bob, cy, di) = gather("Ada", "Bob", "Cy", "Di")
    type_in_chat(bed, ada, "/vote kick Cy")
    type_in_chat(bed, cy, "/no")
    type_in_chat(bed, di, "/no")
    assert type_in_chat(bed, bob, "/vote kick Cy") == "There was a vote on Cy a moment ago."


def test_a_kick_needs_three_people_however_many_bots_there_are() -> None:
    bed, (ada, _) = gather("Ada", "Bob", bots=4)
    assert type_in_chat(bed, ada, "/vote kick Bob") == "A vote to kick needs 3 people."


def test_an_admin_cannot_be_voted_out() -> None:
    bed, (_, ada, _) = gather("Host", "Ada", "Bob")
    assert type_in_chat(bed, ada, "/vote kick Host") == "An admin cannot be voted out."


def test_votes_can_be_turned_off() -> None:
    bed, (ada,) = gather("Ada", votes=False)
    assert type_in_chat(bed, ada, "/vote map crucible") == "Voting is off on this server."


def test_a_mistaken_call_opens_no_path_and_costs_no_cool_down() -> None:
    bed, (ada,) = gather("Ada")
    assert "The maps are" in type_in_chat(bed, ada, "/vote map assets/maps/ruins.tmj")
    assert "Type /vote map NAME" in type_in_chat(bed, ada, "/vote shutdown now")
    assert "The vote passed." in type_in_chat(bed, ada, "/vote map crucible")


def test_voters_hear_when_their_map_does_not_suit_the_mode(tmp_path) -> None:
    Mod(tmp_path).write("maps/yard.tmx", YARD.read_bytes())
    bed, (ada,) = gather("Ada", library=Library(tmp_path), maps=("crucible",), modes=("ctf",))
    assert "That map cannot be played" in type_in_chat(bed, ada, "/vote map yard")
    assert bed.room.match_number == 1
