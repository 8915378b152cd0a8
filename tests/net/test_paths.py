from game.content.bundle import Content
from tools.testbed import GOOD, Bed, Client, arena_from_sketch, stock_tables


def move_and_lose(packets: int) -> tuple[Bed, Client, list[bytes]]:
    """Ada's address changes, and the first packets to the new one are lost."""
    bed = Bed(Content(stock_tables(), arena_from_sketch("..... .1.2. .....")))
    ada = bed.join("Ada", GOOD)
    bed.run(1)
    send, lost = bed.port.send, []

    def send_or_lose(packet, address):
        if address == ada.port.address and len(lost) < packets:
            lost.append(packet)
        else:
            send(packet, address)

    ada.port.change_address()
    bed.port.send = send_or_lose
    return bed, ada, lost


def test_a_move_whose_challenge_is_lost_is_over_within_a_second() -> None:
    bed, ada, lost = move_and_lose(packets=1)
    connection = ada.session.connection
    bed.run(1)
    assert len(lost) == 1 and ada.session.connection is connection
    assert bed.room.tick - ada.session.match.playback.newest_tick < 6


def test_an_address_that_never_answers_is_sent_only_a_few_challenges() -> None:
    bed, _, lost = move_and_lose(packets=1000)
    bed.run(4)
    assert 1 < len(lost) <= 4


def test_the_reason_for_a_close_follows_such_a_move() -> None:
    bed, ada, _ = move_and_lose(packets=1)
    bed.run(1)
    bed.server.admin.run("kick Ada", "The test")
    bed.run(0.5)
    assert "kicked" in str(ada.error)
