"""Snapshots give way to the stream, and stop for a client that does not keep up."""

from random import Random

from msgspec.structs import replace

from game.content.arena import Tile
from game.content.bundle import Content
from game.content.measures import TICK_RATE
from game.net.content_pack import pack_content
from game.net.messages import Chat
from game.sim.command import Command
from server.host.pacing import STALE_AFTER_TICKS, THIN_AFTER_TICKS
from server.host.settings import Settings
from tools.fuzz.rogue import Rogue
from tools.testbed import AWFUL, Bed, Conditions, stock_content, stock_tables
from tools.testbed.content import arena_from_sketch


def bulky_content() -> Content:
    arena = arena_from_sketch("... .0. ...")
    tiles = bytes(Random(0).choices((Tile.FLOOR, Tile.GRASS, Tile.PLANKS), k=512 * 400))
    return Content(stock_tables(), replace(arena, width=512, height=400, tiles=tiles))


def snapshots_in_a_second(rogue: Rogue, ack: int | None = None) -> int:
    before = len(rogue.snapshots)
    for _ in range(TICK_RATE):
        rogue.command(Command(), ack=ack)
        rogue.step()
    return len(rogue.snapshots) - before


def test_snapshots_wait_for_large_content_and_nobody_times_out_meanwhile() -> None:
    content = bulky_content()
    assert len(pack_content(content)) > 40_000
    rogue = Rogue(Bed(content), AWFUL)
    while rogue.invitation is None and len(rogue.snapshots) < 1000 and not rogue.error:
        rogue.step()
    assert rogue.invitation
    assert len(rogue.snapshots) < 30, "only those sent since the last of the content left"
    assert rogue.join()


def test_snapshots_thin_out_while_the_stream_is_backed_up_and_then_recover() -> None:
    bed = Bed(stock_content("crucible"))
    rogue = Rogue(bed, Conditions(round_trip_ms=250, loss=0.05))
    rogue.join()
    assert snapshots_in_a_second(rogue) > 24
    (peer,) = bed.server.peers.values()
    peer.send(*[Chat("said", ("x" * 150,))] * 2000)
    snapshots_in_a_second(rogue)
    assert 6 < snapshots_in_a_second(rogue) <= 11
    rogue.port.conditions = Conditions(round_trip_ms=20)
    rates = [snapshots_in_a_second(rogue) for _ in range(5)]
    assert rates[-1] == 30
    assert sum(isinstance(news, Chat) and news.key == "said" for news in rogue.news) == 2000


def test_a_client_that_acknowledges_no_snapshot_gets_fewer_and_then_none() -> None:
    rogue = Rogue(Bed(stock_content("crucible")))
    rogue.join()
    stuck = rogue.snapshots[-1].tick
    rates = [snapshots_in_a_second(rogue, stuck) for _ in range(STALE_AFTER_TICKS // TICK_RATE + 1)]
    assert (rates[0], rates[THIN_AFTER_TICKS // TICK_RATE + 1]) == (30, 10)
    assert str(rogue.error) == "The connection fell too far behind."


def test_a_spectator_is_not_taken_for_stale_however_long_the_delay() -> None:
    bed = Bed(stock_content("crucible"), Settings(spectator_delay_seconds=35))
    client = bed.join("Ada")
    client.session.choose_team(None)
    bed.run(40)
    assert client.error is None
    assert abs(bed.room.tick - 35 * TICK_RATE - client.session.match.playback.newest_tick) < 5
