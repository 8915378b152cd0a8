"""The real client's frame in a brawl: session, effects, sound and HUD, on SDL's dummy display."""

import argparse
import os
import tempfile
import time

import numpy as np
import psutil

from game.content.bundle import Content
from game.content.measures import TICK_RATE
from server.bots.style import Style
from server.host.settings import Settings
from tools.bench.options import ENDLESS_SCORE_LIMIT, add_players_option
from tools.bench.report import Figures
from tools.testbed import Bed, arena_from_sketch, stock_content, stock_tables

DEFAULT_SECONDS = 20

_FRAMES_PER_SECOND = 144
_WARM_UP_SECONDS = 3
_ONE_SCREEN = """
    ~~......................~~
    ~.1.1..............2.2...~
    ...1.......####......2....
    ..1.1...o........o..2.2...
    ...1....o........o...2....
    ..1.1.......~~......2.2...
    ...1...#....~~....#..2....
    ..1.1...o........o..2.2...
    ...1....o........o...2....
    ~.1.1......####....2.2...~
    ~~......................~~
"""


def add_options(parser: argparse.ArgumentParser) -> None:
    add_players_option(parser)
    parser.add_argument("--height", type=int, default=720, help="of the window (default: 720)")
    parser.add_argument("--map", help="(default: an arena of one screen, with everyone on it)")
    parser.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")


def run(options: argparse.Namespace) -> Figures:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from tools.media.rig import Rig, headless_app  # The other cases need no pygame.

    brawl = Content(stock_tables(), arena_from_sketch(_ONE_SCREEN))
    settings = Settings(bots=options.players, score_limit=ENDLESS_SCORE_LIMIT)
    bed = Bed(stock_content(options.map) if options.map else brawl, settings, options.seed)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ARCFIRE_HOME"] = scratch
        with headless_app((options.height * 16 // 9, options.height)) as app:
            rig = Rig(app, bed)
            rig.style = Style.GUNNER
            app.settle()  # As `arcfire` does.
            durations, in_view = [], []
            started = bed.network.now
            ticks = 0
            for frame in range(round((_WARM_UP_SECONDS + options.seconds) * _FRAMES_PER_SECOND)):
                while ticks <= frame * TICK_RATE / _FRAMES_PER_SECOND:
                    bed.network.now = started + ticks / TICK_RATE
                    rig.step_server()
                    _keep_everyone_fighting(rig.bed, rig.client.scene.viewer_id)
                    ticks += 1
                bed.network.now = started + frame / _FRAMES_PER_SECOND
                began = time.thread_time()
                app.frame(1 / _FRAMES_PER_SECOND)
                durations.append(time.thread_time() - began)
                in_view.append(len(rig.screen.scene.figures))
            memory = psutil.Process().memory_info().rss

    warm = _WARM_UP_SECONDS * _FRAMES_PER_SECOND
    median, p99, worst = np.percentile(durations[warm:], [50, 99, 100]) * 1000
    return {
        "height": options.height,
        "fighters_in_view": float(np.mean(in_view[warm:])),
        "frame_p50_ms": float(median),
        "frame_p99_ms": float(p99),
        "frame_max_ms": float(worst),
        "first_frame_ms": durations[0] * 1000,
        "cold_frame_p99_ms": float(np.percentile(durations[1:warm], 99)) * 1000,
        "memory_with_server_mb": memory / 1e6,
    }


def _keep_everyone_fighting(bed: Bed, own_id: int) -> None:
    """The dead return at once, and the measured player never dies: their screen is the busiest."""
    match = bed.room.match
    for player in match.players:
        if player.respawn_tick is not None:
            player.respawn_tick = min(player.respawn_tick, match.tick + 6)
    if own := match.battle.fighters.get(own_id):
        own.health = own.max_health
