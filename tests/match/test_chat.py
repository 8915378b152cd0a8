"""Chat, through real sessions."""

import logging

import pytest

from game.net.messages import MAX_CHAT_LENGTH, Say
from tests.support.chatting import heard, type_in_chat
from tests.support.yard import yard_bed
from tools.testbed import Bed, Client

TOO_FAST = "You are sending too fast. Wait a moment."


@pytest.fixture
def bed() -> Bed:
    return yard_bed()


def who_hears_team_chat(bed: Bed, speaker: Client) -> list[Client]:
    speaker.session.say("left flank", team_only=True)
    bed.run(0.2)
    return [client for client in bed.clients if heard(client)[-1].endswith("left flank")]


def test_history_keeps_joins_lines_and_leaves_in_order(bed: Bed) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    type_in_chat(bed, bob, "gg")
    bob.session.close()
    bed.run(0.2)
    assert heard(ada) == ["Ada joined", "Bob joined", "Bob: gg", "Bob left"]


def test_team_chat_reaches_team_mates_only(bed: Bed) -> None:
    ada, _, cy = bed.join("Ada"), bed.join("Bob"), bed.join("Cy")
    assert who_hears_team_chat(bed, ada) == [ada, cy]
    assert heard(cy)[-1] == "(team) Ada: left flank"


def test_a_spectators_team_chat_does_not_reach_their_old_team(bed: Bed) -> None:
    _, _, cy = bed.join("Ada"), bed.join("Bob"), bed.join("Cy")
    cy.session.choose_team(None)
    assert who_hears_team_chat(bed, cy) == [cy]


def test_team_chat_goes_to_all_where_there_are_no_teams() -> None:
    bed = yard_bed(modes=("ffa",))
    ada, bob = bed.join("Ada"), bed.join("Bob")
    assert who_hears_team_chat(bed, ada) == [ada, bob]


def test_five_quick_guesses_are_never_throttled(bed: Bed) -> None:
    ada, _ = bed.join("Ada"), bed.join("Bob")
    bed.room.vault.code = "987"
    for line in ("hi", "trying the vault", "123", "124", "125", "126", "127"):
        ada.session.say(line)
    bed.run(0.2)
    assert "Ada: 127 -> 1S 0B (5 / 5)" in heard(ada)
    assert TOO_FAST not in heard(ada)


def test_a_flood_is_cut_off_in_private_and_forgiven_after_a_pause(bed: Bed) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    for _ in range(12):
        ada.session.say("spam")
    bed.run(2.5)
    assert heard(bob) == ["Bob joined", *["Ada: spam"] * 8]
    assert TOO_FAST in heard(ada)
    assert type_in_chat(bed, ada, "sorry") == "Ada: sorry"


def test_a_long_line_is_cut_to_the_limit(bed: Bed) -> None:
    assert type_in_chat(bed, bed.join("Ada"), "가" * 500) == "Ada: " + "가" * MAX_CHAT_LENGTH


def test_muting_hides_one_persons_lines_from_one_person(bed: Bed) -> None:
    ada, bob, cy = bed.join("Ada"), bed.join("Bob"), bed.join("Cy")
    ada.session.ledger.muted.add("Bob")
    type_in_chat(bed, cy, "hello")
    type_in_chat(bed, bob, "boo")
    assert heard(ada)[-1] == "Cy: hello"
    assert heard(cy)[-1] == "Bob: boo"


@pytest.mark.parametrize("line", ["안녕하세요", "привет", "こんにちは", "<b>{0}</b> %s {"])
def test_any_script_and_any_markup_arrives_as_typed(bed: Bed, line: str) -> None:
    assert type_in_chat(bed, bed.join("민준"), line) == f"민준: {line}"


def test_hangul_typed_as_separate_letters_arrives_composed(bed: Bed) -> None:
    assert type_in_chat(bed, bed.join("Ada"), "\u1112\u1161\u11ab") == "Ada: 한"


def test_control_characters_reach_neither_other_players_nor_the_log(
    bed: Bed, caplog: pytest.LogCaptureFixture
) -> None:
    caplog.set_level(logging.INFO)
    ada, eve = bed.join("Ada"), bed.join("E\x1bv\u202ee")
    eve.session.connection.request(Say("a\x1b[2J\nServer: b\x07"))  # Past the client's cleaning.
    bed.run(0.2)
    assert heard(ada)[-1] == "Eve: a[2J Server: b"
    assert "Eve: a[2J Server: b" in caplog.text
    assert all(message.isprintable() for message in caplog.messages)
