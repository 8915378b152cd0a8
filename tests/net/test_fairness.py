"""The figures of `python -m tools.bench netcode`, held to their limits on the virtual clock."""

import pytest

from tools.bench.fairness.duel import Setup
from tools.bench.fairness.hits import hit_percent, hit_percent_without_rewind
from tools.bench.fairness.motion import measure_motion, motion_under_drift
from tools.bench.fairness.recovery import (
    Fault,
    address_change,
    client_stall,
    outage,
    recovery_seconds,
    server_stall,
)
from tools.bench.fairness.response import worst_response
from tools.testbed import AWFUL, BAD, GOOD, Conditions

# A limit of 1% needs a long run on a link that loses packets, or luck would decide the test.
LONG_SECONDS = 90
SHORT_SECONDS = 10

every_frame_rate = pytest.mark.parametrize("fps", [30, 60, 144])
every_link = pytest.mark.parametrize("link", [GOOD, BAD, AWFUL], ids=["good", "bad", "awful"])
good_and_bad = pytest.mark.parametrize("link", [GOOD, BAD], ids=["good", "bad"])


@every_link
@every_frame_rate
def test_input_shows_on_the_first_frame_after_the_next_tick(link: Conditions, fps: int) -> None:
    assert worst_response(Setup(link, fps)).late_frames == 0


@every_frame_rate
def test_a_good_link_brings_no_correction_and_no_stall(fps: int) -> None:
    motion = measure_motion(Setup(GOOD, fps), SHORT_SECONDS)
    assert motion.corrected_percent == 0
    assert motion.stall_free_percent == 100


@every_frame_rate
def test_a_bad_link_seldom_corrects_or_stalls_and_never_snaps(fps: int) -> None:
    motion = measure_motion(Setup(BAD, fps), LONG_SECONDS)
    assert motion.corrected_percent < 1
    assert motion.largest_jump_units < 2
    assert motion.stall_free_percent >= 99


def test_an_awful_link_stays_playable() -> None:
    motion = measure_motion(Setup(AWFUL, 60), LONG_SECONDS)
    assert motion.corrected_percent < 3
    assert motion.stall_free_percent >= 98


def test_the_interpolation_delay_grows_with_the_links_faults() -> None:
    good, bad, awful = (
        measure_motion(Setup(link, 60), SHORT_SECONDS).interpolation_delay_ms
        for link in (GOOD, BAD, AWFUL)
    )
    assert good < bad < awful


@every_frame_rate
def test_shots_on_a_strafing_target_count_on_a_good_link(fps: int) -> None:
    assert hit_percent(Setup(GOOD, fps), SHORT_SECONDS) >= 99


@every_frame_rate
def test_shots_on_a_strafing_target_count_on_a_bad_link(fps: int) -> None:
    assert hit_percent(Setup(BAD, fps), LONG_SECONDS) >= 99


def test_shots_count_while_the_shooter_strafes_too() -> None:
    assert hit_percent(Setup(GOOD, 60), 3 * SHORT_SECONDS, shooter_strafes=True) >= 99


@good_and_bad
def test_without_rewind_most_of_those_shots_miss(link: Conditions) -> None:
    assert hit_percent_without_rewind(Setup(link, 60), SHORT_SECONDS) < 50


@good_and_bad
@pytest.mark.parametrize("fault", [outage, client_stall, server_stall])
def test_play_is_normal_within_a_second_of_a_fault(link: Conditions, fault: Fault) -> None:
    assert recovery_seconds(Setup(link, 60), fault) <= 1


def test_a_change_of_address_goes_unnoticed() -> None:
    assert recovery_seconds(Setup(GOOD, 60), address_change) == 0
    # The snapshots of one round trip go to the old address, and nothing can bring them back.
    assert recovery_seconds(Setup(BAD, 60), address_change) < 0.5


def test_a_clock_that_drifts_by_one_percent_goes_unnoticed() -> None:
    for motion in motion_under_drift(Setup(GOOD, 60), SHORT_SECONDS):
        assert motion.corrected_percent == 0
        assert motion.stall_free_percent == 100
    for motion in motion_under_drift(Setup(BAD, 60), LONG_SECONDS):
        assert motion.corrected_percent < 1
        assert motion.stall_free_percent >= 99
