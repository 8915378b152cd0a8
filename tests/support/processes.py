"""Real server processes on loopback, and real-time waits that always end."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

import pytest

ROOT = Path(__file__).parents[2]
YARD = ROOT / "tests/host/fixtures/yard.tmx"  # Two spawns in plain sight of each other.
SERVER = (sys.executable, "-m", "server")
ON_LOOPBACK = ("--bind", "127.0.0.1", "--port", "0")
IN_THE_YARD = ("--map", str(YARD), "--warmup", "0")
PATIENCE_SECONDS = 30

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and files")


def wait_until(condition: Callable[[], Any]) -> Any:
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.perf_counter() < deadline, "it never happened"
        time.sleep(0.008)
    return result


@contextmanager
def running(command: Sequence[object], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(list(map(str, command)), cwd=ROOT, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


class ServerProcess:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.lines: list[str] = []  # Output and log together.
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def address(self) -> str:
        return self.after("listening on ")

    def after(self, words: str) -> str:
        """Waits for a line with these words, and returns the rest of it."""

        def has_come() -> bool:
            may_yet_come = self._reader.is_alive()
            found = any(words in line for line in self.lines)
            assert found or may_yet_come, self.lines
            return found

        wait_until(has_come)
        return next(line.partition(words)[2] for line in self.lines if words in line)

    def type(self, line: str) -> None:
        print(line, file=self.process.stdin, flush=True)

    def exit_code(self) -> int:
        code = self.process.wait(PATIENCE_SECONDS)
        self._reader.join(PATIENCE_SECONDS)
        return code

    def _read(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            self.lines.append(line.rstrip("\n"))


@contextmanager
def server_process(
    *arguments: object, command: Sequence[object] = (*SERVER, *ON_LOOPBACK)
) -> Iterator[ServerProcess]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with running([*command, *arguments], encoding="utf-8", **pipes) as process:
        server = ServerProcess(process)
        try:
            yield server
        finally:
            process.kill()
            server.exit_code()


def run(*command: object) -> subprocess.CompletedProcess[str]:
    arguments = list(map(str, command))
    return subprocess.run(
        arguments, cwd=ROOT, text=True, input="", capture_output=True, timeout=PATIENCE_SECONDS
    )


def complaint(*command: object) -> str:
    """The one sentence with which a command fails."""
    result = run(*command)
    assert result.returncode != 0
    assert result.stdout == ""
    [sentence] = result.stderr.splitlines()
    return sentence
