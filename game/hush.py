"""Keeps the terminal clear of what native libraries print while they look for a device."""

import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

_STDERR = 2


@contextmanager
def hushed() -> Iterator[None]:
    """ALSA and Wayland write straight to the descriptor. Our own log lines wait their turn."""
    with ExitStack() as undo:
        for handler in logging.root.handlers:
            handler.acquire()
            undo.callback(handler.release)
        with suppress(OSError):  # There is no terminal to keep clear.
            terminal = os.dup(_STDERR)
            undo.callback(os.close, terminal)
            undo.callback(os.dup2, terminal, _STDERR)
            nowhere = os.open(os.devnull, os.O_WRONLY)
            undo.callback(os.close, nowhere)
            os.dup2(nowhere, _STDERR)
        yield
