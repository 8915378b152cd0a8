"""Who gets in: passwords, the limits on one address, and the greeting's order."""

import hmac
import logging
from itertools import count

import pytest

from game.client import ConnectError
from game.client.connection import Connection
from game.net.messages import PROTOCOL_VERSION, Hello, Request, Say, Version
from server.host import door
from server.host.door import WRONG_PASSWORDS_PER_ADDRESS
from server.host.settings import MOST_PLAYERS, Settings
from server.match.allowance import Allowances
from tools.fuzz.rogue import Rogue
from tools.testbed import AWFUL, Bed, Client, stock_content

PASSWORD = "open sesame"


def bed_with(**settings: object) -> Bed:
    return Bed(stock_content("crucible"), Settings(**settings))


def come_from(bed: Bed, host: str) -> None:
    """The bed's network is in memory, so any address will do."""
    numbers = count(20_000 + len(bed.network.ports))
    bed.network.new_address = lambda: (host, next(numbers))


def try_to_join(bed: Bed, people: int, password: str = "") -> list[str]:
    """What each was told. Those who got in leave again."""
    clients: list[Client] = [bed.dial("Guest", password=password) for _ in range(people)]
    bed.run_until(lambda: all(each.error or each.session.has_joined for each in clients), 20)
    answers = [str(each.error or "in") for each in clients]
    for client in clients:
        client.session.close()
    bed.run(0.2)
    return answers


def test_only_the_right_password_gets_in() -> None:
    bed = bed_with(password=PASSWORD)
    assert try_to_join(bed, 1) == ["The server needs a password."]
    assert try_to_join(bed, 1, PASSWORD + " ") == ["The password is wrong."]
    assert try_to_join(bed, 1, PASSWORD) == ["in"]


def test_someone_without_the_password_is_told_nothing_of_the_match() -> None:
    rogue = Rogue(bed_with(password=PASSWORD, bots=2), password="guess")
    rogue.run(1)
    assert rogue.error and not rogue.news and not rogue.snapshots


def test_passwords_are_compared_as_equal_lengths_in_constant_time(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    compared, compare = [], hmac.compare_digest
    monkeypatch.setattr(hmac, "compare_digest", lambda *two: compared.append(two) or compare(*two))
    try_to_join(bed_with(password=PASSWORD), 1, "x")
    assert [(len(one), len(other)) for one, other in compared] == [(32, 32)] * 2  # And the host's.


def test_no_password_is_ever_logged(caplog: pytest.LogCaptureFixture) -> None:
    caplog.set_level(logging.DEBUG)
    bed = bed_with(password=PASSWORD, admin_password="admin sesame")
    try_to_join(bed, 1, "wrong sesame")
    client = bed.join("Ada", password=PASSWORD)
    for line in ("/login near sesame", "/logn admin sesame", "/login admin sesame"):
        client.session.say(line)
    Rogue(bed, password="long sesame" * 20).run(0.5)
    assert "logged in" in caplog.text and "malformed" in caplog.text
    assert "sesame" not in caplog.text


def test_too_many_wrong_passwords_shut_out_that_address_for_a_while_even_with_the_right() -> None:
    bed = bed_with(password=PASSWORD)
    come_from(bed, "192.0.2.1")
    assert set(try_to_join(bed, WRONG_PASSWORDS_PER_ADDRESS, "x")) == {"The password is wrong."}
    assert try_to_join(bed, 1, PASSWORD)[0].startswith("Too many wrong passwords")
    come_from(bed, "192.0.2.2")
    assert try_to_join(bed, 1, PASSWORD) == ["in"]

    bed.network.now += 60  # An empty server runs no ticks.
    come_from(bed, "192.0.2.1")
    assert try_to_join(bed, 1, PASSWORD) == ["in"]


def test_a_party_behind_one_address_may_all_forget_the_password_and_then_all_join() -> None:
    bed = bed_with(password=PASSWORD, max_players=40)
    come_from(bed, "192.0.2.1")
    assert set(try_to_join(bed, 40)) == {"The server needs a password."}
    assert set(try_to_join(bed, 40, PASSWORD)) == {"in"}
    assert door.JOINS_PER_ADDRESS > MOST_PLAYERS


@pytest.mark.parametrize(("host", "admitted"), [("192.0.2.1", 3), ("127.0.0.1", 6)])
def test_joins_from_one_address_are_limited_unless_it_is_loopback(
    host: str, admitted: int, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(door, "JOINS_PER_ADDRESS", 3)
    bed = bed_with()
    come_from(bed, host)
    assert try_to_join(bed, 6).count("in") == admitted


def test_the_table_of_addresses_forgets_the_longest_unused() -> None:
    allowances = Allowances(burst=1, refill_per_tick=0, most=2)
    assert [allowances.of(key).spend(0) for key in "abacab"] == [1, 1, 0, 1, 0, 1]


def test_the_reason_for_a_refusal_arrives_on_the_awful_link() -> None:
    bed = bed_with(max_players=1)
    bed.join("Ada")
    clients = [bed.dial("Late", AWFUL) for _ in range(30)]
    bed.run_until(lambda: all(client.error for client in clients))
    answered = [client for client in clients if client.session.connection.link.established]
    assert len(answered) > 25
    assert {str(client.error) for client in answered} == {"The server is full (1 player)."}


@pytest.mark.parametrize(
    ("greeting", "reason"),
    [
        ([], "never said hello"),
        ([Version(PROTOCOL_VERSION + 1), Hello("Ada", "")], "another version"),
        ([Hello("Ada", "")], "out of turn"),
        ([Version(PROTOCOL_VERSION), Say("hi")], "out of turn"),
        ([Version(PROTOCOL_VERSION), Hello("Ada", ""), Hello("Twin", "")], "out of turn"),
    ],
)
def test_a_greeting_out_of_order_gets_no_seat(
    greeting: list[Request], reason: str, monkeypatch: pytest.MonkeyPatch
) -> None:
    def greet(connection: Connection, _: Hello) -> None:
        while greeting:
            connection.request(greeting.pop(0))

    monkeypatch.setattr(Connection, "_greet", greet)
    bed = bed_with()
    with pytest.raises(ConnectError, match=reason):
        bed.join("Ada")
    assert not bed.room.players.people()
