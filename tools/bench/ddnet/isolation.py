"""Keeps DDNet in a network namespace with only loopback, where it can reach no master server."""

import json
import os
import shutil
import socket
import subprocess
import sys

from tools.bench.ddnet.server import MAP, MOST_PLAYERS, PROGRAM
from tools.bench.errors import BenchError
from tools.bench.processes import PROJECT_ROOT
from tools.bench.report import Figures

HEAVY_PULLS_PER_SECOND = 6  # Some come while the player is dead or frozen; about five fire.
LIGHT_PULLS_PER_SECOND = 1.4

_SETUP_SECONDS = 120


def check_available(players: int) -> None:
    if players > MOST_PLAYERS:
        raise BenchError(f"DDNet holds at most {MOST_PLAYERS} players.")
    if not (PROGRAM.is_file() and MAP.is_file() and shutil.which("unshare") and shutil.which("ip")):
        raise BenchError("--peer needs Linux, and `apt-get install ddnet-server iproute2`.")


def run_isolated(players: int, seconds: float, heavy_fire: bool) -> Figures:
    pulls_per_second = HEAVY_PULLS_PER_SECOND if heavy_fire else LIGHT_PULLS_PER_SECOND
    as_root = ["--map-root-user"] if os.geteuid() else []
    command = ["unshare", "--net", *as_root, sys.executable, "-m", "tools.bench.ddnet"]
    command += map(str, (players, seconds, pulls_per_second))
    with subprocess.Popen(command, cwd=PROJECT_ROOT, stdout=subprocess.PIPE) as process:
        try:
            output, _ = process.communicate(timeout=_SETUP_SECONDS + 3 * seconds)
        except subprocess.TimeoutExpired:
            raise BenchError("Measuring DDNet took too long.") from None
        finally:
            process.terminate()  # Not a kill, so that it stops its server in turn.
    if process.returncode:
        raise BenchError("DDNet could not be measured.")
    figures: Figures = json.loads(output)
    return figures


def raise_loopback() -> None:
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise BenchError("Refusing to run DDNet: this network namespace has more than loopback.")
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
