"""Starts the processes that are measured, reads their cost, and always stops them."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from game.net.udp import Address
from tools.bench.errors import BenchError

PROJECT_ROOT = Path(__file__).resolve().parents[2]
LOOPBACK = "127.0.0.1"

_START_SECONDS = 20
_STOP_SECONDS = 5
_READY_LINE = "listening on "


class Child:
    """Its output goes to a file, because a pipe that nobody drains would stall it."""

    def __init__(self, process: subprocess.Popen[bytes], log: Path) -> None:
        self._process = process
        self._usage = psutil.Process(process.pid)
        self._log = log

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def output(self) -> str:
        return self._log.read_text(errors="replace")

    def failure(self, what: str) -> BenchError:
        return BenchError(f"{what} The server's output ends:\n{self.output()[-1500:]}")

    def cpu_seconds(self) -> float:
        times = self._usage.cpu_times()
        return times.user + times.system

    def memory_mib(self) -> float:
        return float(self._usage.memory_info().rss / 2**20)


class RunningServer(NamedTuple):
    child: Child
    address: Address
    ready_seconds: float


@contextmanager
def child_process(
    command: Sequence[str], environment: dict[str, str], cwd: Path, log: Path
) -> Iterator[Child]:
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, cwd=cwd, env=environment, stdin=subprocess.PIPE, stdout=output, stderr=output
        )
    try:
        yield Child(process, log)
    finally:
        try:
            process.terminate()
            process.communicate(timeout=_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()


@contextmanager
def arcfire_server(module: str, arguments: Sequence[str], home: Path) -> Iterator[RunningServer]:
    """Runs `python -m module`, which takes the server's options, on a free loopback port."""
    command = [sys.executable, "-m", module, *arguments, "--bind", LOOPBACK, "--port", "0"]
    environment = {**os.environ, "ARCFIRE_HOME": str(home)}
    began = time.perf_counter()
    with child_process(command, environment, PROJECT_ROOT, home / "server.log") as child:
        port = _await_port(child, began + _START_SECONDS)
        yield RunningServer(child, (LOOPBACK, port), time.perf_counter() - began)


def _await_port(child: Child, deadline: float) -> int:
    while time.perf_counter() < deadline and not child.has_ended:
        for line in child.output().splitlines(keepends=True):
            if line.startswith(_READY_LINE) and line.endswith("\n"):
                return int(line.rpartition(":")[2])
        time.sleep(0.003)
    raise child.failure("The server did not start.")
