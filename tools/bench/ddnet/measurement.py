"""Measures DDNet's server, under the same names as Arcfire's figures."""

import math
import time
from collections import Counter
from pathlib import Path

from tools.bench.ddnet.audit import Audit
from tools.bench.ddnet.client import Client
from tools.bench.ddnet.huffman import Huffman, weights_in
from tools.bench.ddnet.protocol import SNAPSHOTS_PER_SECOND
from tools.bench.ddnet.server import PROGRAM, ddnet_server
from tools.bench.ddnet.swarm import Swarm
from tools.bench.report import Figures

_WARM_UP_SECONDS = 3.5
_AUDITED_CLIENTS = 4


def measure(players: int, seconds: float, pulls_per_second: float) -> Figures:
    huffman = Huffman(weights_in(PROGRAM))
    audit_every = math.ceil(players / _AUDITED_CLIENTS)
    clients = [
        Client(number, huffman, pulls_per_second, audited=number % audit_every == 0)
        for number in range(players)
    ]
    swarm = Swarm(clients)
    with ddnet_server() as server:
        for client in clients:
            swarm.join(client)
        swarm.run(_WARM_UP_SECONDS)
        if not all(client.snapshots for client in clients):
            raise server.failure("DDNet sent no snapshots.")

        first_tick = max(client.snapshots[-1].tick for client in clients) + 1
        for client in clients:
            client.tally.clear()
        began, cpu_before = time.perf_counter(), server.cpu_seconds()
        swarm.run(seconds)
        elapsed = time.perf_counter() - began
        cost: Figures = {
            "cpu_percent": 100 * (server.cpu_seconds() - cpu_before) / elapsed,
            "memory_mib": server.memory_mib(),
        }
        lost_packets = _udp_errors()
    return cost | _load(clients, Audit(huffman, first_tick), elapsed, lost_packets)


def _load(clients: list[Client], audit: Audit, elapsed: float, lost_packets: int) -> Figures:
    for client in clients:
        if client.audited:
            audit.replay(client.snapshots)
    snapshots = [
        snapshot
        for client in clients
        for snapshot in client.snapshots
        if snapshot.tick >= audit.first_tick
    ]
    tally = sum((client.tally for client in clients), Counter[str]())
    client_seconds = elapsed * len(clients)
    snapshot_rate = len(snapshots) / client_seconds
    shots_per_player = snapshot_rate * audit.shots / max(1, audit.characters_followed)
    checks = (
        snapshot_rate >= 0.97 * SNAPSHOTS_PER_SECOND,
        all(snapshot.base_tick >= 0 for snapshot in snapshots),  # Whole ones would cost it more.
        not lost_packets and not audit.checksum_errors,
        min(len(audit.moved), len(audit.fired)) >= 0.9 * len(clients),
    )
    return {
        "down_bytes_per_s_per_client": tally["down_bytes"] / client_seconds,
        "up_bytes_per_s_per_client": tally["up_bytes"] / client_seconds,
        "snapshots_per_s_per_client": snapshot_rate,
        "up_packets_per_s_per_client": tally["up_packets"] / client_seconds,
        "fighters_in_view": audit.characters / max(1, audit.snapshots),
        "shots_per_s": shots_per_player * len(clients),
        "deaths_in_view_per_s": snapshot_rate * audit.deaths / max(1, audit.snapshots),
        "valid": all(checks),
    }


def _udp_errors() -> int:
    """The namespace is new, so every error that it counts is ours."""
    lines = Path("/proc/net/snmp").read_text().splitlines()
    names, values = (line.split() for line in lines if line.startswith("Udp:"))
    return int(values[names.index("InErrors")])
