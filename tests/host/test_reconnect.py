"""A player whose connection fails comes back by themselves, to their team and score."""

import pytest

from game.client import DisconnectedError
from game.client.session import RETRY_SECONDS
from server.host.company import SEAT_KEPT_TICKS
from server.host.settings import Settings
from server.match.roster import Player
from tools.testbed import BAD, Bed, Client, Conditions, stock_content

CUT = Conditions(loss=1)


def scorer_on_team_two(**settings: object) -> tuple[Bed, Client]:
    """A newcomer to this server would be put on team 1."""
    bed = Bed(stock_content("crucible"), Settings(**settings))
    client = bed.join("Ada", BAD, token=b"her computer")
    client.session.choose_team(2)
    bed.run_until(lambda: client.scene.me and client.me.team == 2)
    only_player(bed).score.kills = 7
    return bed, client


def only_player(bed: Bed) -> Player:
    (player,) = bed.room.players.people()
    return player


def assert_comes_back(bed: Bed, client: Client, seconds: float) -> None:
    def is_back() -> bool:
        session = client.session
        if not (session.timeline and bed.room.players.people() and client.scene.me):
            return False
        return bed.room.tick - session.match.playback.newest_tick < 15

    bed.run_until(is_back, seconds)
    line = client.scene.ledger.players[client.me.id]
    assert (line.name, client.me.team, line.kills) == ("Ada", 2, 7)
    assert only_player(bed).id == client.me.id


def test_three_changes_of_address_keep_the_connection() -> None:
    bed, client = scorer_on_team_two()
    connection = client.session.connection
    client.port.conditions = Conditions(round_trip_ms=150)  # A lost challenge uses up a change.
    for _ in range(3):
        client.port.change_address()
        bed.run(2)
    bed.run(5)
    assert client.session.connection is connection
    assert bed.room.tick - client.session.match.playback.newest_tick < 15


def test_however_often_the_address_changes_the_player_keeps_their_seat_on_a_full_server() -> None:
    bed, client = scorer_on_team_two(max_players=1)
    connection = client.session.connection
    for _ in range(4):
        client.port.change_address()
        bed.run(2)
    bed.run_until(lambda: client.session.connection is not connection)
    assert_comes_back(bed, client, seconds=8)


@pytest.mark.parametrize("seconds", [6, 30, 110])
def test_after_a_long_outage_the_client_comes_back_by_itself(seconds: int) -> None:
    bed, client = scorer_on_team_two()
    client.port.conditions = CUT
    bed.run(seconds)
    assert client.session.is_reconnecting and client.error is None
    client.port.conditions = BAD
    assert_comes_back(bed, client, seconds=10)
    assert not client.session.is_reconnecting


def test_a_client_that_was_suspended_comes_back_by_itself() -> None:
    bed, client = scorer_on_team_two()
    client.frozen = True
    bed.run(20)
    client.frozen = False
    assert_comes_back(bed, client, seconds=10)


def test_the_client_gives_up_when_the_seat_is_no_longer_kept() -> None:
    bed, client = scorer_on_team_two()
    client.port.conditions = CUT
    bed.run(RETRY_SECONDS)
    assert client.error is None
    bed.run_until(lambda: client.error, seconds=15)
    assert isinstance(client.error, DisconnectedError)


def test_a_socket_that_cannot_be_opened_again_is_a_disconnection() -> None:
    def refuse() -> None:
        raise OSError("Too many open files")

    bed, client = scorer_on_team_two()
    client.port.conditions, client.port.change_address = CUT, refuse
    bed.run(6)
    assert isinstance(client.error, DisconnectedError)


def test_a_kicked_player_does_not_come_back_by_themselves() -> None:
    bed, client = scorer_on_team_two()
    bed.server.admin.run("kick Ada", "A test")
    bed.run(7)
    assert "kicked" in str(client.error) and not bed.room.players.people()


@pytest.mark.parametrize(
    ("token", "away_ticks", "kills"),
    [(b"her computer", 60, 7), (b"another", 60, 0), (b"her computer", SEAT_KEPT_TICKS + 60, 0)],
)
def test_a_seat_is_kept_two_minutes_for_its_token(
    token: bytes, away_ticks: int, kills: int
) -> None:
    bed, client = scorer_on_team_two()
    client.port.conditions = Conditions()
    client.session.close()
    for _ in range(away_ticks):
        bed.step()
    bed.join("Ada", token=token)
    assert only_player(bed).score.kills == kills
