"""Runs the DDNet clients, with their inputs spread evenly over the tick."""

import select
import time
from collections.abc import Callable
from itertools import cycle

from tools.bench.ddnet.client import Client
from tools.bench.ddnet.protocol import TICK_SECONDS
from tools.bench.errors import BenchError

_JOIN_SECONDS = 5


class Swarm:
    def __init__(self, clients: list[Client]) -> None:
        self._clients = clients
        self._turns = cycle(clients)
        self._due = time.perf_counter()
        self._by_descriptor = {client.socket.fileno(): client for client in clients}
        self._poller = select.epoll()
        for descriptor in self._by_descriptor:
            self._poller.register(descriptor, select.EPOLLIN)

    def join(self, client: Client) -> None:
        client.dial()
        self.run(_JOIN_SECONDS, until=lambda: client.has_entered)
        if not client.has_entered:
            raise BenchError(f"{client.name} could not join DDNet.")

    def run(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        deadline = time.perf_counter() + seconds
        while (now := time.perf_counter()) < deadline and not until():
            self._due = max(self._due, now - TICK_SECONDS)
            while self._due <= now:
                next(self._turns).act(now)
                self._due += TICK_SECONDS / len(self._clients)
            for descriptor, _ in self._poller.poll(max(0, self._due - time.perf_counter())):
                self._by_descriptor[descriptor].receive(time.perf_counter())
