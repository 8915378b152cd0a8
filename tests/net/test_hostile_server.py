"""A broken or hostile server can end a session, and do no more."""

import pytest

from game.client import ConnectError, DisconnectedError
from game.client.connection import DATAGRAMS_PER_FRAME, STREAM_BYTES_PER_FRAME
from game.net.codec import encode
from game.net.messages import Chat
from tools.fuzz.bouts import lie_to_client
from tools.fuzz.impostor import Impostor
from tools.testbed import stock_content


def joined() -> Impostor:
    impostor = Impostor(stock_content("crucible"))
    impostor.send(impostor.invitation(), impostor.snapshot())
    for _ in range(5):
        impostor.step()
    assert impostor.session.has_joined
    return impostor


def run(impostor: Impostor, steps: int = 30) -> None:
    for _ in range(steps):
        impostor.step()


@pytest.mark.filterwarnings("error")
def test_no_lie_brings_anything_but_a_connect_error_out_of_a_session() -> None:
    assert 1 < lie_to_client(2000, seed=1) < 200, "some sessions should end, and some last"


def test_a_datagram_that_does_not_decode_is_counted_and_play_goes_on() -> None:
    impostor = joined()
    impostor.link.send_datagram(b"\xc1junk")
    impostor.send(snapshot := impostor.snapshot())
    impostor.step()
    assert impostor.session.connection.malformed_datagrams == 1
    assert impostor.session.match.playback.newest_tick == snapshot.tick


def test_a_stream_that_does_not_decode_ends_the_session_for_good() -> None:
    impostor = joined()
    impostor.link.send_reliably(b"\xc1")
    for _ in range(2):
        with pytest.raises(DisconnectedError, match="The server is broken"):
            run(impostor)


def test_an_endless_message_ends_the_session() -> None:
    impostor = joined()
    impostor.link.send_reliably(b"\xc6\xff\xff\xff\xff" + bytes(1_100_000))
    with pytest.raises(ConnectError, match="larger"):
        run(impostor, 200)


def test_one_frame_reads_only_so_much_news_and_the_rest_waits() -> None:
    impostor, line = joined(), encode(Chat("a"))
    lines = 5 * STREAM_BYTES_PER_FRAME // len(line)
    impostor.session.connection.link.stream += line * lines
    read = [sum(isinstance(cue, Chat) for cue in impostor.step().cues) for _ in range(6)]
    assert max(read) <= lines // 5 + 1
    assert sum(read) == lines


def test_news_that_comes_faster_than_it_can_be_read_ends_the_session() -> None:
    impostor = joined()
    impostor.session.connection.link.stream += encode(Chat("a")) * 1_000_000
    with pytest.raises(ConnectError, match="more than can be read"):
        impostor.step()


def test_one_frame_reads_only_the_newest_datagrams() -> None:
    impostor = joined()
    for _ in range(10 * DATAGRAMS_PER_FRAME):
        impostor.link.send_datagram(b"\xc1")
    impostor.step()
    assert impostor.session.connection.malformed_datagrams == DATAGRAMS_PER_FRAME


def test_news_does_not_pile_up_while_no_snapshot_comes() -> None:
    impostor = Impostor(stock_content("crucible"))
    impostor.send(impostor.invitation(), *[Chat("a")] * 5000)
    run(impostor)
    assert 0 < len(impostor.session.match.playback.cues) <= 100


def test_a_leap_in_the_servers_ticks_is_not_raced_through() -> None:
    impostor = joined()
    impostor.tick += 1 << 39
    for _ in range(10):
        impostor.send(impostor.snapshot())
        scene = impostor.step()
    assert impostor.session.match.playback.newest_tick > 1 << 39
    assert scene.me


def test_the_reason_for_a_close_cannot_drive_a_terminal() -> None:
    impostor = joined()
    impostor.link.close("\x1b[2JGo\naway\u202e")
    with pytest.raises(ConnectError) as raised:
        run(impostor)
    assert str(raised.value) == "[2JGo away"
