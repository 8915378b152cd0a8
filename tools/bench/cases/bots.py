"""What a match of bots costs, with no network. Its seconds are the match's, not the wall's."""

import argparse
import gc
import time

from game.content.measures import to_ticks
from server.host.room import Room
from server.host.settings import Settings
from tools.bench.options import ENDLESS_SCORE_LIMIT, add_players_option, map_for
from tools.bench.report import Figures, tick_figures
from tools.testbed import stock_content

DEFAULT_SECONDS = 60  # Long enough for the sides to meet on the largest map.


def add_options(parser: argparse.ArgumentParser) -> None:
    add_players_option(parser)
    parser.add_argument("--map", help="(default: the one made for that many)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")


def run(options: argparse.Namespace) -> Figures:
    map_name = options.map or map_for(options.players)
    settings = Settings(bots=options.players, warmup_seconds=0, score_limit=ENDLESS_SCORE_LIMIT)
    room = Room(stock_content(map_name), settings, options.seed)

    gc.freeze()  # As the server does once it has loaded.
    durations, deaths = [], 0
    for _ in range(to_ticks(options.seconds)):
        durations.append(_timed_step(room))
        deaths += len(room.match.battle.deaths)
        room.take_news()

    played_seconds = len(durations) / to_ticks(1)
    return {
        "players": options.players,
        "map": map_name,
        "played_s": played_seconds,
        "cpu_percent": 100 * sum(durations) / played_seconds,
        **tick_figures(durations),
        "worst_tick_at_s": durations.index(max(durations)) / to_ticks(1),
        "deaths_per_s": deaths / played_seconds,
    }


def _timed_step(room: Room) -> float:
    began = time.perf_counter()
    room.step()
    return time.perf_counter() - began
