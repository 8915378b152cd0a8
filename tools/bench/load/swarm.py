"""Runs the crowd at sixty frames a second each, and adds up what it did."""

import time
from collections import Counter
from collections.abc import Callable

from game.client.connection import Connection
from game.client.outbox import SEND_INTERVAL_TICKS
from game.content.measures import TICK_RATE, TICK_SECONDS
from game.net.messages import Hello
from game.net.udp import Address, UdpPort
from tools.bench.errors import BenchError
from tools.bench.load.client import LoadClient
from tools.bench.load.pilot import Field, Pilot
from tools.bench.load.witness import Witness
from tools.bench.report import Figures

_GROUPS = 4  # They take turns through the tick, because real players are not in step.
_JOINING_AT_ONCE = 8
_JOIN_SECONDS = 60
_SETTLE_SECONDS = 3  # The clients' clocks find their lead in this time.
_DEAD_SHARE_ONCE_MET = 0.2
_KEPT_UP_SHARE = 0.95


class Swarm:
    def __init__(self, address: Address, field: Field) -> None:
        self._address = address
        self._field = field
        self._tally: Counter[str] = Counter()
        self._witness = Witness(self._dial(0), Pilot(field), self._tally)
        self._clients: list[Witness | LoadClient] = [self._witness]

    def join(self, players: int) -> None:
        def admit_more() -> bool:
            joining = sum(not client.has_joined for client in self._clients)
            if joining < _JOINING_AT_ONCE and len(self._clients) < players:
                connection = self._dial(len(self._clients))
                self._clients.append(LoadClient(connection, Pilot(self._field), self._tally))
                return False
            return not joining

        if not self._run(_JOIN_SECONDS, until=admit_more):
            raise BenchError(f"{players} players were not playing within {_JOIN_SECONDS} s.")

    def lead_in(self, longest_seconds: float) -> None:
        """Plays until the sides have met, since a march out of the bases is not the load."""
        enough_kills = _DEAD_SHARE_ONCE_MET * len(self._clients)
        self._run(min(longest_seconds, _SETTLE_SECONDS))
        self._run(longest_seconds - _SETTLE_SECONDS, lambda: self._tally["kills"] >= enough_kills)

    def measure(self, seconds: float) -> Figures:
        tally, clients = self._tally, len(self._clients)
        tally.clear()
        began, cpu_before = time.perf_counter(), time.process_time()
        down_before, up_before = self._bytes()
        self._run(seconds)
        down, up = self._bytes()
        elapsed = time.perf_counter() - began

        light_client_seconds = (clients - 1) * elapsed
        packets_due = light_client_seconds * TICK_RATE / SEND_INTERVAL_TICKS
        return {
            "down_bytes_per_s_per_client": (down - down_before) / elapsed / clients,
            "up_bytes_per_s_per_client": (up - up_before) / elapsed / clients,
            "snapshots_per_s_per_client": tally["snapshots"] / (light_client_seconds or 1),
            "up_packets_per_s_per_client": tally["command_packets"] / (light_client_seconds or 1),
            "fighters_in_view": tally["fighters_seen"] / tally["witness_frames"],
            "shots_per_s": tally["shots"] / elapsed,
            "deaths_per_s": tally["deaths"] / elapsed,
            "generator_cpu_percent": 100 * (time.process_time() - cpu_before) / elapsed,
            "generator_kept_up": tally["command_packets"] >= _KEPT_UP_SHARE * packets_due,
        }

    def close(self) -> None:
        for client in self._clients:
            client.connection.close("The benchmark is over.", time.perf_counter())

    def _dial(self, number: int) -> Connection:
        port = UdpPort.towards(self._address)
        return Connection(port, self._address, Hello(f"Load {number}", ""), time.perf_counter())

    def _bytes(self) -> tuple[int, int]:
        connections = [client.connection for client in self._clients]
        return (
            sum(connection.bytes_received for connection in connections),
            sum(connection.bytes_sent for connection in connections),
        )

    def _run(self, seconds: float, until: Callable[[], bool] = lambda: False) -> bool:
        """Returns whether `until` came true in time."""
        due = time.perf_counter()
        deadline = due + seconds
        while time.perf_counter() < deadline:
            if until():
                return True
            for group in range(_GROUPS):
                time.sleep(max(0, due - time.perf_counter()))
                for client in self._clients[group::_GROUPS]:
                    client.frame(time.perf_counter())
                # Frames that were missed are dropped, as a slow machine would drop them.
                due = max(due + TICK_SECONDS / _GROUPS, time.perf_counter() - TICK_SECONDS)
        return False
