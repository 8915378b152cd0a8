"""How soon the game is playable and the server ready, and what an empty server costs."""

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tools.bench.processes import LOOPBACK, PROJECT_ROOT, arcfire_server, child_process
from tools.bench.report import Figures
from tools.bench.timed_client import PLAYABLE_LINE

DEFAULT_SECONDS = 10  # CPU time is counted in steps of 10 ms, so this resolves 0.1% of a core.

_RESTARTS = 3
_GIVE_UP_SECONDS = 30


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--map", default="ruins", help="(default: %(default)s)")


def run(options: argparse.Namespace) -> Figures:
    runs = [_seconds_to_playable(options.map) for _ in range(_RESTARTS)]
    return {"playable_s": statistics.median(runs), **measure_server(options.map, options.seconds)}


def _seconds_to_playable(map_name: str) -> float:
    """From the command `arcfire host` to a drawn frame with a fighter to steer."""
    command = [sys.executable, "-m", "tools.bench.timed_client", "host", "--map", map_name]
    command += ["--bind", LOOPBACK, "--port", "0"]
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, **drivers, "ARCFIRE_HOME": folder}
        began = time.perf_counter()
        with child_process(command, environment, PROJECT_ROOT, Path(folder, "log")) as child:
            while time.perf_counter() < began + _GIVE_UP_SECONDS and not child.has_ended:
                if PLAYABLE_LINE in child.output().splitlines():
                    return time.perf_counter() - began
                time.sleep(0.005)
            raise child.failure("The game never became playable.")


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
