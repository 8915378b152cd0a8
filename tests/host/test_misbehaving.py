"""A client that breaks the rules gains nothing, and harms nobody else."""

from collections.abc import Callable

import msgpack
import pytest

from game.client import Controls
from game.content.bundle import Content
from game.content.measures import TICK_RATE
from game.net.codec import encode
from game.net.messages import Pause, Ready, Say, Watch
from game.sim.command import MOVE_STEPS, PRESS_WRAP, Command
from game.sim.movement import RUN_SPEED
from server.host.inbox import MAX_TICKS_AHEAD
from tests.support.field import LANE, field
from tools.fuzz.bouts import lie_to_server
from tools.fuzz.rogue import Rogue
from tools.testbed import Bed, stock_tables

START = 200
RUN_AND_FIRE = Command(move_x=MOVE_STEPS, fire=True)

Cheat = Callable[[Rogue, int], None]


def new_bed() -> Bed:
    return Bed(Content(stock_tables(), field()), first_tick=10_000)


def enter(bed: Bed) -> Rogue:
    rogue = Rogue(bed)
    rogue.join().body.place(START, LANE)
    rogue.run(0.5)
    return rogue


def gains(cheat: Cheat, seconds: int = 2) -> tuple[float, int]:
    """How far the rogue ran, and how many shots it fired."""
    rogue = enter(new_bed())
    for tick in range(seconds * TICK_RATE):
        cheat(rogue, tick)
        rogue.step()
    return rogue.fighter.body.x - START, rogue.fighter.arsenal.shots


def honest(rogue: Rogue, tick: int) -> None:
    rogue.command(RUN_AND_FIRE, RUN_AND_FIRE)


def run_fast(rogue: Rogue, tick: int) -> None:
    rogue.command(*[RUN_AND_FIRE] * 4, ticks_ahead=2 + 2 * tick)


def flood(rogue: Rogue, tick: int) -> None:
    for ahead in range(2, 40):
        rogue.command(RUN_AND_FIRE, RUN_AND_FIRE, ticks_ahead=ahead)


def mash_the_trigger(rogue: Rogue, tick: int) -> None:
    rogue.command(Command(MOVE_STEPS, fire=True, fire_presses=3 * tick % PRESS_WRAP))


def claim_the_past(rogue: Rogue, tick: int) -> None:
    rogue.command(*[RUN_AND_FIRE] * 32, ticks_ahead=-100)


def claim_the_far_future(rogue: Rogue, tick: int) -> None:
    rogue.command(*[RUN_AND_FIRE] * 32, ticks_ahead=1 << 39)


def set_the_clock_back_and_forth(rogue: Rogue, tick: int) -> None:
    for ahead in (60, 2):
        rogue.command(*[RUN_AND_FIRE] * 32, ticks_ahead=ahead)


@pytest.mark.parametrize(
    "cheat",
    [
        run_fast,
        flood,
        mash_the_trigger,
        claim_the_past,
        claim_the_far_future,
        set_the_clock_back_and_forth,
    ],
)
def test_no_way_of_sending_commands_runs_further_or_fires_more(cheat: Cheat) -> None:
    (distance, shots), (honest_distance, honest_shots) = gains(cheat), gains(honest)
    assert honest_distance > 1.8 * RUN_SPEED and honest_shots > 10
    assert distance <= 2 * RUN_SPEED and distance <= honest_distance + RUN_SPEED / TICK_RATE
    assert shots <= honest_shots


def test_a_real_session_with_a_fast_clock_runs_no_faster() -> None:
    bed = new_bed()
    client = bed.join("Hasty", clock_rate=1.5)
    bed.fighter(client).body.place(START, LANE)
    client.controls = Controls(move=(1, 0))
    bed.run(3)
    assert 0 < bed.fighter(client).body.x - START <= 3 * RUN_SPEED


def test_a_full_tilt_on_both_axes_is_no_faster_than_on_one() -> None:
    rogue = enter(new_bed())
    for _ in range(TICK_RATE):
        rogue.command(Command(MOVE_STEPS, MOVE_STEPS))
        rogue.step()
    assert 100 < abs(complex(rogue.fighter.body.x - START, rogue.fighter.body.y - LANE)) < RUN_SPEED


def test_an_empty_weapon_fires_nothing_whatever_is_sent() -> None:
    rogue = enter(new_bed())
    arsenal = rogue.fighter.arsenal
    arsenal.magazines[:] = [0] * len(arsenal.magazines)
    arsenal.reserves[:] = [0] * len(arsenal.reserves)
    for tick in range(3 * TICK_RATE):
        presses = tick % PRESS_WRAP
        rogue.command(Command(fire=True, fire_presses=presses, reload_presses=presses))
        rogue.step()
    assert arsenal.shots == 0 and not any(arsenal.magazines)


def test_commands_out_of_range_are_counted_and_move_nobody() -> None:
    bed = new_bed()
    rogue = enter(bed)
    for _ in range(30):
        packet = [rogue.invitation.match, 0, bed.room.tick + 2, [[10 * MOVE_STEPS]]]
        rogue.connection.link.send_datagram(msgpack.packb(packet))
        rogue.step()
    assert bed.server.gateway.dropped["malformed"] == 30
    assert rogue.fighter.body.x == START and rogue.error is None


def test_a_flood_of_commands_is_counted_and_only_so_many_wait() -> None:
    bed = new_bed()
    rogue = enter(bed)
    for tick in range(TICK_RATE):
        for ahead in range(20):
            rogue.command(*[Command()] * 32, ticks_ahead=32 * (20 * tick + ahead))
        rogue.step()
    (peer,) = bed.server.peers.values()
    assert bed.server.gateway.dropped["too_fast"] > 300
    assert len(peer.inbox._waiting) <= MAX_TICKS_AHEAD


def test_a_snapshot_not_yet_sent_cannot_be_acknowledged() -> None:
    bed = new_bed()
    rogue = enter(bed)
    rogue.command(Command(), ack=bed.room.tick + 1000)
    rogue.run(0.1)
    (peer,) = bed.server.peers.values()
    assert peer.snapshot_ack == 0


def test_saying_ready_again_does_not_heal_or_move() -> None:
    rogue = enter(new_bed())
    rogue.fighter.health = 1
    rogue.connection.request(Ready(rogue.invitation.match))
    rogue.run(0.5)
    assert (rogue.fighter.health, rogue.fighter.body.x) == (1, START)


def test_only_the_host_can_pause() -> None:
    bed = new_bed()
    rogue = enter(bed)
    rogue.connection.request(Pause(True))
    rogue.run(0.1)
    assert not bed.server.paused


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\xc1", "not msgpack"),
        (msgpack.packb([99]), "malformed"),
        (msgpack.packb([4, 7]), "malformed"),
        (encode(Say("x" * 5000)), "larger"),
        (b"\x91" * 1500, "not msgpack"),
        (encode(Watch(0)) * 200, "too many messages"),
    ],
    ids=["junk", "unknown", "out of range", "huge", "nested", "too fast"],
)
def test_a_fault_on_the_stream_ends_that_connection_only(data: bytes, reason: str) -> None:
    bed = new_bed()
    bystander, rogue = bed.join("Bystander"), enter(bed)
    rogue.connection.link.send_reliably(data)
    rogue.run(0.5)
    assert reason in str(rogue.error)
    assert bed.server.gateway.dropped["malformed"] == 1
    assert [player.name for player in bed.room.players] == ["Bystander"]
    assert bystander.error is None


@pytest.mark.filterwarnings("error")
def test_no_lie_harms_the_server_or_a_bystander() -> None:
    assert 1 < lie_to_server(1500, seed=1) < 50, "some connections should end, and some last"
