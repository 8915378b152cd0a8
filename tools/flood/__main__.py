"""Floods a server that it starts on 127.0.0.1, and fails if that falls behind."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from game.content.measures import TICK_RATE
from tools.bench.options import whole_number
from tools.flood.trial import measure

LEAST_TICK_RATE = TICK_RATE - 0.5


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.flood", description=__doc__)
    parser.add_argument("--seconds", type=whole_number(2, 120), default=20)
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ARCFIRE_HOME"] = folder  # The latecomer remembers the server's fingerprint.
        figures = measure(Path(folder), seconds)
    for name, figure in figures.items():
        print(f"{name}: {figure:.2f}".removesuffix(".00"))
    if figures["ticks_per_s"] < LEAST_TICK_RATE:
        sys.exit("The server fell behind.")


if __name__ == "__main__":
    main()
