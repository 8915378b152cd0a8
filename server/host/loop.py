"""Runs a server in real time."""

import contextlib
import sys
import time
from queue import SimpleQueue
from threading import Event

from game.content.measures import TICK_SECONDS
from game.net.udp import UdpPort
from server.host.server import Server

MAX_CATCH_UP_SECONDS = 0.25  # After a longer stall the lost time is dropped, not raced through.
EMPTY_WAIT_SECONDS = 0.25  # How soon an empty server notices that it should stop.


def serve(server: Server, port: UdpPort, stop: Event, typed: SimpleQueue[str]) -> None:
    # perf_counter, because monotonic moves in 15.6 ms steps on Windows.
    due = time.perf_counter()
    while not (stop.is_set() or server.admin.wants_shutdown):
        if not typed.empty() and (line := typed.get()):
            _show(server.admin.run(line, "The terminal"))
        if server.is_empty:
            # The match stands still until someone comes.
            port.wait(EMPTY_WAIT_SECONDS)
            due = time.perf_counter()
            server.gateway.receive(due)
            continue
        now = time.perf_counter()
        if now < due:
            time.sleep(due - now)
        elif now - due > MAX_CATCH_UP_SECONDS:
            due = now
        server.tick(time.perf_counter())
        due += TICK_SECONDS
    server.shut_down(time.perf_counter())


def _show(reply: str) -> None:
    """A terminal that has gone, or cannot print a name, must not stop the match."""
    with contextlib.suppress(OSError):
        encoding = sys.stdout.encoding
        print(reply.encode(encoding, "backslashreplace").decode(encoding), flush=True)
