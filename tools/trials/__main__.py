"""Runs a trial, and prints its table as Markdown. The same seeds give the same table."""

import argparse

from tools.trials.grids import TRIALS, VENUES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.trials", description=__doc__)
    commands = parser.add_subparsers(dest="trial", required=True)
    for name, trial in TRIALS.items():
        command = commands.add_parser(name, help=trial.__doc__, description=trial.__doc__)
        command.add_argument("--maps", nargs="+", choices=VENUES, default=list(VENUES))
        command.add_argument("--matches", type=int, choices=range(1, 1001), metavar="N")
    options = parser.parse_args()

    counts = {"matches": options.matches} if options.matches else {}
    for number, row in enumerate(TRIALS[options.trial](options.maps, **counts)):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if number == 0:
            print("|" + "---|" * len(row))


if __name__ == "__main__":
    main()
