"""Lines typed at the server's terminal, read on a thread so that no tick waits for them."""

import contextlib
import signal
import sys
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread


def listen_to_terminal(on_end: Callable[[], None]) -> SimpleQueue[str]:
    """`on_end` is called when there is no more input, or no terminal at all."""
    lines: SimpleQueue[str] = SimpleQueue()
    if hasattr(signal, "SIGTTIN"):  # Started with `&`, a read would otherwise stop the server.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    def read() -> None:
        # Unbuffered, since a thread that holds stdin's buffer would block the interpreter's exit.
        with contextlib.suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stdin:
            for line in stdin:
                lines.put(line.decode(sys.getfilesystemencoding(), "replace").strip())
        on_end()

    Thread(target=read, daemon=True).start()
    return lines
