"""A listen server is the dedicated server in a child process, joined over loopback.

That keeps one code path, uses a second core, and lets a dragged window freeze nobody.
"""

import contextlib
import logging
import os
import re
import secrets
import subprocess
import sys
from threading import Event, Thread

from game.arguments import CHILD_PASSWORD_VARIABLE

_STOP_SECONDS = 3
_LOG_RECORD = re.compile(r"[\d-]+ [\d:]+ (?P<level>[A-Z]+) (?P<message>.*)")
_LOOPBACK_FOR = {"[::]": "127.0.0.1", "0.0.0.0": "127.0.0.1"}

log = logging.getLogger(__name__)


class ServerFailedError(Exception):
    """The server ended by itself. The message is its last words."""


class ListenServer:
    def __init__(self, options: list[str], password: str = "") -> None:
        self.admin_secret = secrets.token_hex(16)
        self.host = ""  # Where it listens, once it does.
        self.port = 0
        self.fingerprint = ""
        self._said: list[str] = []
        self._ended = Event()
        self._process = subprocess.Popen(
            # -P keeps a folder named `server` in the current directory from being run instead.
            [sys.executable, "-P", "-X", "utf8", "-m", "server", "--child", *options],
            env={**os.environ, CHILD_PASSWORD_VARIABLE: password},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        assert self._process.stdin
        with contextlib.suppress(OSError):  # It has failed already, and will say why.
            print(self.admin_secret, file=self._process.stdin, flush=True)
        Thread(target=self._drain_output, daemon=True).start()

    @property
    def is_open_to_others(self) -> bool:
        return not self.host.startswith(("127.", "[::1]"))

    def address(self) -> str | None:
        """Where to join it; None while it is starting. Raises once it has ended."""
        if self._ended.is_set():
            raise ServerFailedError("\n".join(self._said) or "The server has stopped.")
        if not self.fingerprint:
            return None
        return f"{_LOOPBACK_FOR.get(self.host, self.host)}:{self.port}"

    def announce(self) -> None:
        log.info("listening on %s:%d\nfingerprint %s", self.host, self.port, self.fingerprint)

    def stop(self) -> None:
        """The end of its input is its cue to tell the players and exit."""
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _drain_output(self) -> None:
        """A pipe that nobody reads would fill, and stall the server."""
        assert self._process.stdout
        with self._process.stdout as output:
            for line in map(str.rstrip, output):
                if record := _LOG_RECORD.match(line):
                    if record["level"] != "INFO":  # The host sees joins and chat in the game.
                        log.warning("%s", record["message"])
                elif line.startswith("listening on "):
                    self.host, _, port = line.removeprefix("listening on ").rpartition(":")
                    self.port = int(port)
                elif line.startswith("fingerprint "):
                    self._said, self.fingerprint = [], line.removeprefix("fingerprint ")
                elif self.fingerprint:
                    log.warning("%s", line)
                else:
                    self._said.append(line)
        self._ended.set()
