from server.host.settings import Settings
from tools.testbed import Bed, stock_content


def test_a_whole_party_that_dials_at_once_gets_in_on_the_first_try():
    bed = Bed(stock_content("crucible"), Settings(max_players=256))
    for number in range(200):
        bed.dial(f"Guest {number}")

    def seat_and_rest():
        for client in bed.clients:  # Those who are in need not play, which would only be slow.
            client.frozen = client.session.match is not None
        return len(bed.room.players) == 200

    bed.run_until(seat_and_rest, seconds=2.5)
    assert not any(client.error for client in bed.clients)
