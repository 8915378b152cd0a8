"""The server as its own process, under real clients that fight over loopback UDP."""

import argparse
import tempfile
import time
from contextlib import closing
from pathlib import Path

from game.client import ConnectError
from game.content.library import MAP_SUFFIXES
from server.host.settings import MOST_PLAYERS
from tools.bench.ddnet import isolation as ddnet
from tools.bench.load import brawl
from tools.bench.load.pilot import Field
from tools.bench.load.swarm import Swarm
from tools.bench.options import (
    ENDLESS_SCORE_LIMIT,
    add_players_option,
    map_for,
    seconds,
    whole_number,
)
from tools.bench.processes import Child, arcfire_server
from tools.bench.report import Figures, Report, tick_figures
from tools.bench.timed_server import read_ticks
from tools.testbed import stock_content

DEFAULT_SECONDS = 10

_MODES = "tdm", "ffa", "ctf"  # Not siege: the crowd shoots only at itself.
_COMPARED = ("cpu_percent", "down_bytes_per_s_per_client", "memory_mib")


def add_options(parser: argparse.ArgumentParser) -> None:
    add_players_option(parser)
    place = parser.add_mutually_exclusive_group()
    place.add_argument("--map", help="(default: the one made for that many)")
    place.add_argument("--brawl", action="store_true", help="all in view, 5 shots a second each")
    parser.add_argument("--mode", choices=_MODES, default="tdm", help="(default: %(default)s)")
    parser.add_argument(
        "--bots",
        type=whole_number(0, MOST_PLAYERS),
        default=0,
        metavar="N",
        help="fill the match with the server's bots up to N fighters",
    )
    parser.add_argument("--peer", action="store_true", help="measure DDNet's server as well")
    parser.add_argument(
        "--lead-in",
        type=seconds,
        default=40,
        metavar="SECONDS",
        help="the longest wait for the sides to meet (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> Report:
    if options.peer:
        ddnet.check_available(options.players)
    with tempfile.TemporaryDirectory() as folder:
        ours = _measure(options, Path(folder))
    if not options.peer:
        return ours
    peers = ddnet.run_isolated(options.players, options.seconds, heavy_fire=options.brawl)
    ratios: Figures = {name: float(ours[name]) / float(peers[name]) for name in _COMPARED}
    return {**ours, "ddnet": peers, "ratio": ratios}


def _measure(options: argparse.Namespace, home: Path) -> Figures:
    tick_times = home / "tick_times"
    arguments = ["--tick-times", str(tick_times)]
    arguments += ["--max-players", str(options.players), "--bots", str(options.bots)]
    arguments += ["--mode", options.mode]
    arguments += ["--warmup", "0", "--score-limit", str(ENDLESS_SCORE_LIMIT)]
    if options.brawl:
        map_name = str(brawl.write_map(home))
        arguments += brawl.server_arguments(home)
    else:
        map_name = options.map or map_for(max(options.players, options.bots))
        if map_name.lower().endswith(MAP_SUFFIXES):
            map_name = str(Path(map_name).resolve())  # The server runs in another folder.
    field = Field(stock_content(map_name).arena, always_fire=options.brawl)

    with (
        arcfire_server("tools.bench.timed_server", [*arguments, "--map", map_name], home) as server,
        closing(Swarm(server.address, field)) as swarm,
    ):
        try:
            swarm.join(options.players)
            swarm.lead_in(options.lead_in)
            start = time.perf_counter()
            cost, load = _play(swarm, server.child, options.seconds)
            end = time.perf_counter()
        except ConnectError as error:
            raise server.child.failure(f"A client lost the server: {error}") from None

    durations = read_ticks(tick_times, start, end)
    return {
        "players": options.players,
        "map": Path(map_name).stem,
        **cost,
        "ticks_per_s": len(durations) / (end - start),
        **tick_figures(durations),
        **load,
    }


def _play(swarm: Swarm, server: Child, duration: float) -> tuple[Figures, Figures]:
    """What the server spent, and what the clients did."""
    began, cpu_before = time.perf_counter(), server.cpu_seconds()
    load = swarm.measure(duration)
    cpu_share = (server.cpu_seconds() - cpu_before) / (time.perf_counter() - began)
    return {"cpu_percent": 100 * cpu_share, "memory_mib": server.memory_mib()}, load
