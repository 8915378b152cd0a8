"""The short version of `python -m tools.soak`."""

import gc
from collections import Counter

import pytest

from game.content.measures import to_ticks
from game.sim.fighter import MAX_FIGHTERS
from tools.soak.marathon import Marathon, Pace

HECTIC = Pace(
    match_minutes=0.1,
    seconds_between_guests=4,
    longest_visit_seconds=6,
    seconds_between_bot_raids=30,
    raid_seconds=4,
)


def count_alive() -> Counter[str]:
    gc.collect()
    return Counter(type(each).__name__ for each in gc.get_objects())


@pytest.mark.parametrize("bits", [16, 31, 32])
def test_play_goes_on_where_a_narrower_tick_would_wrap(bits: int) -> None:
    marathon = Marathon(seed=bits, first_tick=(1 << bits) - to_ticks(2), pace=HECTIC)
    marathon.run(4)
    attacks_before = marathon.tally["attacks"]
    marathon.run(12)
    assert marathon.tally["attacks"] > attacks_before
    assert len(marathon.bed.room.players.people()) > 1, "a guest joined after the wrap"


def test_nothing_of_a_guest_or_a_match_outlasts_it_while_ids_come_round_again() -> None:
    before = count_alive()
    marathon = Marathon(seed=1, first_tick=0, pace=HECTIC)
    players, admin = marathon.bed.room.players, marathon.bed.server.admin
    for _ in range(MAX_FIGHTERS - 10):
        players.return_id(players.lend_id())
    for _ in range(8):
        admin.wants_new_match = True
        marathon.run(10)
    alive = count_alive() - before
    assert marathon.tally["guests"] == 20 and marathon.tally["matches"] > 8
    assert alive["Match"] == 1
    assert max(alive["Peer"], alive["Viewer"], alive["Session"]) <= 5
    assert alive["Link"] <= 8
