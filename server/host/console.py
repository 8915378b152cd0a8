"""The server's terminal. Threads read and write it, so that no tick ever waits for it.

It may also be missing, closed, or a file on a full disk, and the match goes on regardless.
"""

import contextlib
import io
import logging
import signal
import sys
from collections.abc import Callable
from queue import Full, Queue
from threading import Thread
from typing import TextIO

from game.content.plain_text import plain_line

_MOST_WAITING_LINES = 2000
_LAST_WORDS_SECONDS = 1.0


def listen_to_terminal(on_end: Callable[[], None]) -> Queue[str]:
    """`on_end` is called when there is no more input, or no terminal at all."""
    lines: Queue[str] = Queue(_MOST_WAITING_LINES)
    if hasattr(signal, "SIGTTIN"):  # Started with `&`, a read would otherwise stop the server.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    def read() -> None:
        if sys.stdin:
            with contextlib.suppress(OSError), _unbuffered(sys.stdin, "rb") as stdin:
                for line in stdin:
                    lines.put(line.decode(sys.stdin.encoding, "replace").strip())
        on_end()

    Thread(target=read, daemon=True).start()
    return lines


class Printer:
    """Prints what it can. Once too much is waiting for a reader, further lines are lost."""

    def __init__(self, stream: TextIO | None) -> None:
        self._lines: Queue[str | None] = Queue(_MOST_WAITING_LINES)
        self._thread = Thread(target=self._write_to, args=(stream,), daemon=True)
        self._thread.start()

    def print(self, line: str) -> None:
        with contextlib.suppress(Full):
            self._lines.put_nowait(line)

    def close(self) -> None:
        with contextlib.suppress(Full):
            self._lines.put(None, timeout=_LAST_WORDS_SECONDS)
            self._thread.join(_LAST_WORDS_SECONDS)

    def _write_to(self, stream: TextIO | None) -> None:
        for line in iter(self._lines.get, None):
            if stream:
                with contextlib.suppress(OSError), _unbuffered(stream, "wb") as file:
                    file.write(f"{line}\n".encode(stream.encoding, "backslashreplace"))


class PlainLog(logging.Handler):
    """One line a record, whatever a player or a file has put in it."""

    def __init__(self, printer: Printer) -> None:
        super().__init__()
        layout = "%(asctime)s %(levelname)s %(message)s"
        self.setFormatter(logging.Formatter(layout, "%Y-%m-%d %H:%M:%S"))
        self._printer = printer

    def emit(self, record: logging.LogRecord) -> None:
        self._printer.print(plain_line(self.format(record)))


def _unbuffered(stream: TextIO, mode: str) -> io.RawIOBase:
    """A thread that held a standard stream's buffer would block the interpreter's exit."""
    file = open(stream.fileno(), mode, buffering=0, closefd=False)  # noqa: SIM115
    assert isinstance(file, io.RawIOBase)
    return file
