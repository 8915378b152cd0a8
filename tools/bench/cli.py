"""Reads the command line, runs one case and prints its report."""

import argparse
import signal
import sys

from game.arguments import Parser
from game.content.errors import ContentError
from tools.bench.cases import CASES
from tools.bench.errors import BenchError
from tools.bench.options import seconds
from tools.bench.report import as_json, as_table


def main() -> None:
    # Leaving by an exception lets every `finally` stop the process that it started.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("The benchmark was stopped."))
    try:
        print(run(sys.argv[1:]))
    except (BenchError, ContentError) as error:
        sys.exit(str(error))


def run(arguments: list[str]) -> str:
    options = _parse(arguments)
    report = CASES[options.case].run(options)
    return as_json(report) if options.json else as_table(report)


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = Parser(prog="python -m tools.bench", description="Measures Arcfire.")
    subparsers = parser.add_subparsers(dest="case", metavar="CASE", required=True)
    for name, case in CASES.items():
        subparser = subparsers.add_parser(name, help=case.__doc__, description=case.__doc__)
        subparser.add_argument("--json", action="store_true", help="print one JSON object")
        subparser.add_argument(
            "--seconds",
            type=seconds,
            default=case.DEFAULT_SECONDS,
            metavar="N",
            help="the length of each measurement (default: %(default)s)",
        )
        case.add_options(subparser)
    return parser.parse_args(arguments)
