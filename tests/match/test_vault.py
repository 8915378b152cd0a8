"""The vault, played through real sessions."""

from itertools import permutations, product

import pytest

from game.content.measures import TICK_RATE
from game.net.link import Link
from game.net.messages import Banner
from server.match.vault import is_guess, judge
from tests.support.chatting import heard, type_in_chat
from tests.support.yard import push_off, yard_bed
from tools.testbed import Bed, Client

CODES = ["".join(digits) for digits in permutations("123456789", 3)]
CODE, WRONG = "427", "135"
LOCKED = f"The vault locked. The code was {CODE}; there is a new one."


@pytest.fixture
def bed() -> Bed:
    bed = yard_bed()
    bed.room.vault.code = CODE
    return bed


def use_up_guesses(bed: Bed, *clients: Client) -> None:
    for _, client in product(range(5), clients):
        client.session.say(WRONG)
    bed.run(0.2)


def seconds_left(bed: Bed, client: Client) -> float | None:
    locks_tick = client.session.ledger.vault.locks_tick
    return None if locks_tick is None else (locks_tick - bed.room.tick) / TICK_RATE


def weapons_of(client: Client) -> list[str]:
    return [weapon.row.name for weapon in client.me.slots if weapon]


def test_the_judge_agrees_with_counting_pairs_of_places_for_every_code_and_guess() -> None:
    assert len(CODES) == 504
    places = list(product(range(3), repeat=2))
    for code, guess in product(CODES, repeat=2):
        matches = [i == j for i, j in places if code[i] == guess[j]]
        assert judge(code, guess) == (matches.count(True), matches.count(False))


def test_a_guess_is_exactly_three_different_digits_from_1_to_9() -> None:
    assert [line for line in map("{:03}".format, range(10_000)) if is_guess(line)] == CODES


def test_every_secret_is_a_valid_guess(bed: Bed) -> None:
    ada, vault, secrets = bed.join("Ada", is_host=True), bed.room.vault, []
    for _ in range(20):
        type_in_chat(bed, ada, vault.code)
        secrets.append(vault.code)
    assert set(secrets) <= set(CODES)
    assert len(set(secrets)) > 1


def test_no_client_is_sent_the_secret_while_the_round_lasts(
    bed: Bed, monkeypatch: pytest.MonkeyPatch
) -> None:
    sent = bytearray()
    send = Link.send_reliably
    monkeypatch.setattr(Link, "send_reliably", lambda *args: (sent.extend(args[1]), send(*args)))
    ada, bob = bed.join("Ada"), bed.join("Bob")
    use_up_guesses(bed, ada)
    assert WRONG.encode() in sent
    assert CODE.encode() not in sent
    use_up_guesses(bed, bob)
    assert CODE.encode() in sent


def test_everyone_sees_a_verdict_whose_count_includes_this_guess(bed: Bed) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    assert type_in_chat(bed, ada, WRONG) == "Ada: 135 -> OUT (1 / 5)"
    assert type_in_chat(bed, ada, "472") == "Ada: 472 -> 1S 2B (2 / 5)"
    assert heard(bob)[-1] == "Ada: 472 -> 1S 2B (2 / 5)"
    assert type_in_chat(bed, bob, "491") == "Bob: 491 -> 1S 0B (1 / 5)"
    assert [guess.digits for guess in ada.session.ledger.vault.guesses] == [WRONG, "472", "491"]


def test_the_senders_name_is_no_part_of_a_guess(bed: Bed) -> None:
    assert type_in_chat(bed, bed.join(CODE), "hi") == f"{CODE}: hi"


def test_a_guess_in_team_chat_is_public(bed: Bed) -> None:
    ada, rival = bed.join("Ada"), bed.join("Bob")
    ada.session.say(WRONG, team_only=True)
    bed.run(0.2)
    assert heard(rival)[-1] == "Ada: 135 -> OUT (1 / 5)"


def test_rejoining_under_any_name_does_not_reset_the_count(bed: Bed) -> None:
    ada = bed.join("Ada", token=b"laptop")
    type_in_chat(bed, ada, WRONG)
    ada.session.close()
    bed.run(0.2)
    assert type_in_chat(bed, bed.join("Eve", token=b"laptop"), WRONG).endswith("(2 / 5)")


@pytest.mark.parametrize(
    ("line", "is_hinted"),
    [("112", True), ("105", True), ("1a2", True), ("abc", False), ("4271", False), ("12", False)],
)
def test_anything_else_is_chat_and_costs_nothing(bed: Bed, line: str, is_hinted: bool) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    assert ("Try again" in type_in_chat(bed, ada, line)) == is_hinted
    assert heard(bob)[-1] == f"Ada: {line}"
    assert type_in_chat(bed, ada, WRONG).endswith("(1 / 5)")


def test_a_guess_with_none_left_gets_no_verdict_even_if_it_is_right(bed: Bed) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    use_up_guesses(bed, ada)
    before = heard(bob)
    assert type_in_chat(bed, ada, CODE) == "No chances left"
    assert heard(bob) == before


def test_the_first_to_run_out_starts_a_countdown_that_the_second_leaves_alone(bed: Bed) -> None:
    ada, bob, cy = bed.join("Ada"), bed.join("Bob"), bed.join("Cy")
    assert seconds_left(bed, cy) is None
    use_up_guesses(bed, ada)
    bed.run(2)
    use_up_guesses(bed, bob)
    assert seconds_left(bed, cy) == pytest.approx(27.6, abs=0.1)


def test_two_running_out_on_one_tick_start_one_countdown(bed: Bed) -> None:
    ada, bob, cy = bed.join("Ada"), bed.join("Bob"), bed.join("Cy")
    use_up_guesses(bed, ada, bob)
    assert sum("locks in 30 s" in line for line in heard(cy)) == 1
    assert seconds_left(bed, cy) == pytest.approx(29.8, abs=0.1)


def test_the_countdown_outlives_its_starter_and_the_next_rounds_is_a_full_30_s(bed: Bed) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    type_in_chat(bed, bob, WRONG)
    use_up_guesses(bed, ada)
    ada.session.close()
    bed.run(29.5)
    assert LOCKED not in heard(bob)
    bed.run(0.5)
    assert heard(bob)[-1] == LOCKED
    assert seconds_left(bed, bob) is None

    bed.room.vault.code = CODE
    bed.join("Cy")
    use_up_guesses(bed, bob)
    assert heard(bob)[-2].endswith("(5 / 5)")
    assert seconds_left(bed, bob) == pytest.approx(29.8, abs=0.1)


def test_the_round_ends_when_all_people_are_out_whatever_the_bots(bed: Bed) -> None:
    bed.room.squad.configure(4, "easy")
    ada, bob = bed.join("Ada"), bed.join("Bob")
    use_up_guesses(bed, ada, bob)
    assert heard(ada)[-1] == LOCKED
    assert ada.session.ledger.vault.guesses == ()


def test_a_win_during_the_countdown_stops_it_and_starts_a_new_round(bed: Bed) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    use_up_guesses(bed, ada)
    type_in_chat(bed, bob, CODE)
    assert Banner("vault_opened", ("Bob", CODE)) in ada.cues
    assert seconds_left(bed, ada) is None
    bed.room.vault.code = CODE
    assert type_in_chat(bed, ada, WRONG).endswith("(1 / 5)")


def test_the_winner_gets_ammo_and_the_storm_bow_and_nobody_else_is_touched(bed: Bed) -> None:
    ada, bob = bed.join("Ada"), bed.join("Bob")
    type_in_chat(bed, ada, CODE)
    assert (ada.me.reserve, bob.me.reserve) == (120, 60)
    assert set(weapons_of(ada)) - set(weapons_of(bob)) == {"storm_bow"}


def test_a_dead_winner_gets_the_prize_on_respawning_and_only_once(bed: Bed) -> None:
    ada = bed.join("Ada")
    push_off(bed, ada)
    type_in_chat(bed, ada, CODE)
    bed.run_until(lambda: ada.scene.me)
    assert "storm_bow" in weapons_of(ada)
    push_off(bed, ada)
    bed.run_until(lambda: ada.scene.me)
    assert "storm_bow" not in weapons_of(ada)


def test_a_prize_won_in_the_warm_up_is_still_there_when_play_starts() -> None:
    bed = yard_bed(warmup_seconds=2)
    bed.room.vault.code = CODE
    ada = bed.join("Ada")
    type_in_chat(bed, ada, CODE)
    bed.run(3)
    assert bed.room.match.is_live and "storm_bow" in weapons_of(ada)


def test_with_the_vault_off_a_number_is_only_chat() -> None:
    bed = yard_bed(vault=False)
    assert type_in_chat(bed, bed.join("Ada"), WRONG) == "Ada: 135"
