"""Options that several cases share."""

import argparse
import math
from collections.abc import Callable

from server.host.settings import MOST_PLAYERS

SHORTEST_SECONDS = 0.2
LONGEST_SECONDS = 300
# A crowd reaches the usual limit in seconds, and nobody is hurt on the results screen.
ENDLESS_SCORE_LIMIT = 10_000


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not SHORTEST_SECONDS <= value <= LONGEST_SECONDS:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a time from {SHORTEST_SECONDS} to {LONGEST_SECONDS} seconds"
        )
    return value


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return parse


def add_players_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=whole_number(1, MOST_PLAYERS),
        default=64,
        metavar="N",
        help="(default: %(default)s)",
    )


def map_for(fighters: int) -> str:
    """The stock map made for that many."""
    if fighters <= 16:
        return "ruins"
    return "terraces" if fighters <= 64 else "expanse"
