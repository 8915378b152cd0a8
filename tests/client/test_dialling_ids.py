"""A server tells newcomers apart by the connection id in their first packet."""

from game.net.link import Link, route


def test_no_two_players_of_a_full_server_dial_with_the_same_connection_id() -> None:
    links = (Link.dial(("127.0.0.1", 10_000), now=0) for _ in range(256))
    first_packets = (link.packets_to_send(0)[0][0] for link in links)
    assert len({route(packet)[0] for packet in first_packets}) == 256
