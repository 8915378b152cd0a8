"""Runs a server in real time."""

import time
from collections.abc import Callable
from queue import Queue
from threading import Event

from game.content.measures import TICK_SECONDS, to_ticks
from game.net.udp import UdpPort
from server.host.server import Server

MAX_CATCH_UP_SECONDS = 0.25  # After a longer stall the lost time is dropped, not raced through.
EMPTY_WAIT_SECONDS = 0.25  # How soon an empty server notices that it should stop.
FAREWELL_TICKS = to_ticks(0.4)


def serve(
    server: Server,
    port: UdpPort,
    stop: Event,
    typed: Queue[str],
    reply: Callable[[str], None] = print,
    on_tick: Callable[[float], None] = lambda seconds: None,
) -> None:
    """`on_tick` is told how long each tick took."""
    # perf_counter, because monotonic moves in 15.6 ms steps on Windows.
    due = time.perf_counter()
    while not (stop.is_set() or server.admin.wants_shutdown):
        if not typed.empty():
            # A tick follows even on an empty server, so that a change of map shows at once.
            if line := typed.get():
                reply(server.admin.run(line, "The terminal"))
        elif server.is_empty:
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
        started = time.perf_counter()
        server.tick(started)
        on_tick(time.perf_counter() - started)
        due += TICK_SECONDS


def bid_farewell(server: Server) -> None:
    """Stays a moment, since the goodbye is sent again to anyone who shows that they missed it."""
    gateway = server.gateway
    server.shut_down(time.perf_counter())
    for _ in range(FAREWELL_TICKS):
        if not gateway.links:
            return
        time.sleep(TICK_SECONDS)
        gateway.receive(time.perf_counter())
        gateway.flush(time.perf_counter())
