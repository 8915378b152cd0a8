"""Starts a server on 127.0.0.1 with 16 players, floods it, and has one more player join."""

import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from multiprocessing import get_context
from pathlib import Path

from game.client import connect
from tools.bench.load.pilot import Field
from tools.bench.load.swarm import Swarm
from tools.bench.options import ENDLESS_SCORE_LIMIT
from tools.bench.processes import LOOPBACK, arcfire_server
from tools.bench.report import tick_figures
from tools.bench.timed_server import read_ticks
from tools.flood.noise import make_noise
from tools.testbed import stock_content

PLAYERS = 16
MAP = "ruins"


def measure(home: Path, seconds: int) -> dict[str, float]:
    tick_times = home / "tick_times"
    arguments = ["--tick-times", str(tick_times), "--map", MAP]
    arguments += ["--max-players", str(PLAYERS + 1)]
    arguments += ["--warmup", "0", "--score-limit", str(ENDLESS_SCORE_LIMIT)]
    with (
        arcfire_server("tools.bench.timed_server", arguments, home) as (server, address, _),
        closing(Swarm(address, Field(stock_content(MAP).arena, always_fire=False))) as swarm,
        ProcessPoolExecutor(2, get_context("spawn")) as pool,
    ):
        swarm.join(PLAYERS)
        ready = [pool.submit(_warm_up) for _ in range(2)]
        while not all(each.done() for each in ready):
            swarm.measure(0.5)
        began, cpu_before = time.perf_counter(), server.cpu_seconds()
        memory_before = server.memory_mib()
        noise = pool.submit(make_noise, address[1], seconds)
        latecomer = pool.submit(_time_a_join, address[1], seconds / 2)
        play = swarm.measure(seconds)
        ended = time.perf_counter()
        figures = {
            **{f"{name} a second": count / seconds for name, count in noise.result().items()},
            "join_seconds": latecomer.result(),
            "snapshots_per_s_per_player": float(play["snapshots_per_s_per_client"]),
            "cpu_percent": 100 * (server.cpu_seconds() - cpu_before) / (ended - began),
            "memory_growth_mib": server.memory_mib() - memory_before,
        }
    ticks = read_ticks(tick_times, began, ended)
    timings = {name: float(figure) for name, figure in tick_figures(ticks).items()}
    return {**figures, **timings, "ticks_per_s": len(ticks) / (ended - began)}


def _warm_up() -> None:
    """Holds one worker, so that both have started before the clock does."""
    time.sleep(1)


def _time_a_join(port_number: int, after_seconds: float) -> float:
    time.sleep(after_seconds)
    began = time.perf_counter()
    with connect(f"{LOOPBACK}:{port_number}", name="Latecomer"):
        return time.perf_counter() - began
