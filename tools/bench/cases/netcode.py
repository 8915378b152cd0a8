"""How fair the game is on good, bad and awful links. Its seconds are virtual."""

import argparse

from tools.bench.fairness.duel import Setup
from tools.bench.fairness.hits import hit_percent, hit_percent_without_rewind
from tools.bench.fairness.motion import measure_motion, motion_under_drift
from tools.bench.fairness.recovery import FAULTS, recovery_seconds
from tools.bench.fairness.response import worst_response
from tools.bench.options import whole_number
from tools.bench.report import Figures, Report
from tools.testbed import AWFUL, BAD, GOOD

DEFAULT_SECONDS = 30
LINKS = {"good": GOOD, "bad": BAD, "awful": AWFUL}
FRAME_RATES = (30, 60, 144)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--links", nargs="+", choices=LINKS, default=list(LINKS))
    parser.add_argument(
        "--fps",
        nargs="+",
        type=whole_number(10, 500),
        default=FRAME_RATES,
        help="frame rates (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")


def run(options: argparse.Namespace) -> Report:
    return {
        f"{link}@{fps}": _measure(Setup(LINKS[link], fps, options.seed), options.seconds)
        for link in options.links
        for fps in options.fps
    }


def _measure(setup: Setup, seconds: float) -> Figures:
    response = worst_response(setup)
    drifting = motion_under_drift(setup, seconds)
    return {
        "input_to_screen_frames": response.frames,
        "frames_late_after_next_tick": response.late_frames,
        **measure_motion(setup, seconds)._asdict(),
        "hit_percent": hit_percent(setup, seconds),
        "hit_percent_while_strafing": hit_percent(setup, seconds, shooter_strafes=True),
        "hit_percent_without_rewind": hit_percent_without_rewind(setup, seconds),
        **{f"{name}_recovery_s": recovery_seconds(setup, fault) for name, fault in FAULTS.items()},
        "drift_corrected_percent": max(each.corrected_percent for each in drifting),
        "drift_stall_free_percent": min(each.stall_free_percent for each in drifting),
    }
