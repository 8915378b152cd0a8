"""Prints a line for each virtual hour, and fails on any exception or if memory keeps growing."""

import argparse
import gc
import statistics
import sys
import time

import psutil

from game.content.measures import to_ticks
from tools.soak.marathon import Marathon, Pace

HOUR_SECONDS = 3600
MOST_GROWTH = 0.05


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.soak", description=__doc__)
    parser.add_argument("--hours", type=int, default=24)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--first-tick",
        type=int,
        default=(1 << 32) - to_ticks(HOUR_SECONDS / 2),
        help="by default, half an hour before 32 bits run out",
    )
    options = parser.parse_args()

    marathon = Marathon(options.seed, options.first_tick, Pace())
    blocks, mebibytes = [], []
    for hour in range(1, options.hours + 1):
        marathon.run(HOUR_SECONDS)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
        # qh3's memory is not among Python's blocks.
        mebibytes.append(psutil.Process().memory_info().rss / 2**20)
        counts = ", ".join(f"{count} {name}" for name, count in sorted(marathon.tally.items()))
        print(
            f"hour {hour}: {blocks[-1]} blocks, {mebibytes[-1]:.1f} MiB, "
            f"{time.process_time():.0f} s of CPU; {counts}",
            flush=True,
        )
    growth = max(_growth(blocks), _growth(mebibytes))
    if growth > MOST_GROWTH:
        sys.exit(f"Memory grew by {growth:.1%}.")
    print(f"No exception; memory changed by {growth:+.1%}.")


def _growth(readings: list[int] | list[float]) -> float:
    """From the second quarter to the last, since caches fill in the first."""
    quarter = max(1, len(readings) // 4)
    early = readings[quarter : 2 * quarter] or readings
    return statistics.median(readings[-quarter:]) / statistics.median(early) - 1


if __name__ == "__main__":
    main()
