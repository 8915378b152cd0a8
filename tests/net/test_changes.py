import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.client import Controls
from game.net.changes import Baselines, Comparison, apply_changes, pack_changes
from game.net.errors import PeerError
from game.net.frame import ID_BYTES, ROW_BYTES, unpack_rows
from game.net.messages import OLDEST_BASELINE_TICKS
from server.host.settings import Settings
from tools.testbed import AWFUL, Bed, stock_content

fields = st.binary(min_size=ROW_BYTES - ID_BYTES, max_size=ROW_BYTES - ID_BYTES)
ids = st.integers(0, 4) | st.integers(0, 511)
rows = st.dictionaries(ids, fields, max_size=6).map(
    lambda by_id: b"".join(id_.to_bytes(ID_BYTES, "little") + data for id_, data in by_id.items())
)
comparisons = st.builds(Comparison, rows, rows, st.integers(1, 60))


@settings(derandomize=True)
@given(st.lists(comparisons, max_size=4))
def test_each_viewers_changes_restore_their_own_rows(batch):
    packed = pack_changes(batch)
    for each in batch:
        count = len(each.rows) // ROW_BYTES
        assert apply_changes(packed[each], count, each.baseline, each.ticks_apart) == each.rows


@settings(derandomize=True)
@given(st.binary(max_size=40), st.integers(0, 8), rows)
def test_any_bytes_give_whole_rows_or_a_peer_error(data, count, baseline):
    try:
        restored = apply_changes(data, count, baseline, 2)
    except PeerError:
        return
    assert len(restored) == count * ROW_BYTES


def test_changes_that_are_cut_short_are_refused():
    comparison = Comparison(bytes(range(ROW_BYTES)), b"", 2)
    with pytest.raises(PeerError):
        apply_changes(pack_changes([comparison])[comparison][:-1], 1, b"", 2)


def test_a_fighter_who_stands_still_costs_three_bytes():
    row = bytes([7, 0, 9, 9, 9, 9]) + bytes(ROW_BYTES - 6)
    comparison = Comparison(row, row, 2)
    assert len(pack_changes([comparison])[comparison]) == 3


def test_on_an_awful_link_every_frame_has_the_servers_very_rows():
    bed = Bed(stock_content("crucible"), Settings(bots=8))
    client = bed.join("Ada", AWFUL)
    client.controls = Controls(move=(1, 0), fire=True)
    frames, truth = [], {}
    client.session.match.on_frame = lambda frame, radar: frames.append(frame)
    for _ in range(600):
        bed.step()
        for moment in list(bed.room.audience.chronicle.moments)[-20:]:
            truth.setdefault(moment.tick, moment.rows.tobytes())

    assert sum(len(frame.fighters) for frame in frames) > 400
    for frame in frames:
        everyone = unpack_rows(truth[frame.tick], bed.room.match.world)
        assert frame.fighters.items() <= everyone.items()


def test_a_baseline_is_kept_while_it_may_be_used_and_never_mistaken_for_another():
    baselines = Baselines()
    for tick in range(0, 1000, 2):
        baselines.keep(tick, str(tick).encode())
    usable = range(998 - OLDEST_BASELINE_TICKS, 1000, 2)
    kept = {tick: rows for tick in range(1100) if (rows := baselines.get(tick))}
    assert kept == {tick: str(tick).encode() for tick in usable}
