"""The real `arcfire` command as a process."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from threading import Thread
from typing import Any

import psutil

from tests.support.processes import PATIENCE_SECONDS, run, running, wait_until

ARCFIRE = sys.executable, "-m", "game"
WITHOUT_A_WINDOW = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

_OWN_NETWORK = "unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"


@cache
def own_network() -> tuple[str, ...]:
    """What runs a command with no network but its own loopback; empty where that cannot be."""
    is_possible = shutil.which("unshare") and run(*_OWN_NETWORK, "true").returncode == 0
    return _OWN_NETWORK if is_possible else ()


def environment(**changes: str) -> dict[str, str]:
    """Ours, less whatever would lead to a real screen."""
    leads_to_a_screen = "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_", "XMODIFIERS"
    kept = {
        name: text for name, text in os.environ.items() if not name.startswith(leads_to_a_screen)
    }
    return kept | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"} | changes


def is_gone(process: psutil.Process) -> bool:
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Watched:
    """`arcfire` run through probe.py."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.process = process
        self.seen: dict[str, Any] = {}
        self.terminal: list[str] = []
        self._readers = [Thread(target=read, daemon=True) for read in (self._look, self._listen)]
        for reader in self._readers:
            reader.start()

    @property
    def servers(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children()

    def wait_for(self, **expected: Any) -> None:
        """Each is a value, or a test of one."""

        def matches(name: str, wanted: Any) -> bool:
            value = self.seen.get(name)
            return value is not None and (wanted(value) if callable(wanted) else value == wanted)

        def has_come() -> bool:
            assert self.process.poll() is None
            return all(matches(*each) for each in expected.items())

        try:
            wait_until(has_come)
        except AssertionError:
            raise AssertionError(f"{expected} never came: {self.seen} {self.terminal}") from None

    def exit_code(self) -> int:
        code = self.process.wait(PATIENCE_SECONDS)
        for reader in self._readers:
            reader.join(PATIENCE_SECONDS)
        return code

    def _look(self) -> None:
        for line in self.process.stdout:
            if line.endswith("\n"):
                self.seen = json.loads(line)

    def _listen(self) -> None:
        for line in self.process.stderr:
            self.terminal.append(line.rstrip())


@contextmanager
def watched(*arguments: object, under: Sequence[str] = (), **variables: str) -> Iterator[Watched]:
    command = *under, sys.executable, "-m", "tests.app.probe", *arguments
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with running(command, env=environment(**variables), start_new_session=True, **pipes) as process:
        game = Watched(process)
        try:
            yield game
        finally:
            process.kill()
            game.exit_code()
