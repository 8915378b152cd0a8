"""How soon the server is ready, and what it costs while empty."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from tools.bench.processes import arcfire_server
from tools.bench.report import Figures

DEFAULT_SECONDS = 10  # CPU time is counted in steps of 10 ms, so this resolves 0.1% of a core.

_RESTARTS = 3


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--map", default="ruins", help="(default: %(default)s)")


def run(options: argparse.Namespace) -> Figures:
    return measure_server(options.map, options.seconds)


def measure_server(map_name: str, idle_seconds: float) -> Figures:
    arguments = ["--map", map_name]
    with tempfile.TemporaryDirectory() as folder:
        # The first start in a new home also makes the server's certificate.
        with arcfire_server("server", arguments, Path(folder)) as first:
            cpu_before = first.child.cpu_seconds()
            time.sleep(idle_seconds)
            idle_cpu_seconds = first.child.cpu_seconds() - cpu_before
            memory_mib = first.child.memory_mib()
        ready_seconds = []
        for _ in range(_RESTARTS):
            with arcfire_server("server", arguments, Path(folder)) as again:
                ready_seconds.append(again.ready_seconds)
    return {
        "server_first_ready_s": first.ready_seconds,
        "server_ready_s": statistics.median(ready_seconds),
        "empty_cpu_percent": 100 * idle_cpu_seconds / idle_seconds,
        "empty_memory_mib": memory_mib,
    }
