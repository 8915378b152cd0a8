"""What recording a match of bots costs, and how fast it seeks. Its seconds are the match's."""

import argparse
import tempfile
import time
from pathlib import Path
from random import Random

import numpy as np

from game.client.replay_player import ReplayPlayer
from game.content.measures import to_ticks
from game.net.codec import encode
from game.net.messages import SNAPSHOT_INTERVAL_TICKS
from server.host.kill_cam import cut_clip, killings
from server.host.recorder import Recorder
from server.host.room import Room
from server.host.settings import Settings
from tools.bench.options import ENDLESS_SCORE_LIMIT, add_players_option, map_for
from tools.bench.report import Figures
from tools.testbed import stock_content

DEFAULT_SECONDS = 60

_SEEKS = 100


def add_options(parser: argparse.ArgumentParser) -> None:
    add_players_option(parser)
    parser.add_argument("--hour", action="store_true", help="record an hour, not --seconds")


def run(options: argparse.Namespace) -> Figures:
    seconds = 3600 if options.hour else options.seconds
    settings = Settings(
        bots=options.players,
        warmup_seconds=0,
        score_limit=ENDLESS_SCORE_LIMIT,
        time_limit_minutes=120,
    )
    room = Room(stock_content(map_for(options.players)), settings, seed=1)
    with tempfile.TemporaryDirectory() as folder:
        recording_figures = _record(room, Recorder(Path(folder), limit_mb=0), seconds)
        (path,) = Path(folder).iterdir()
        return {"players": options.players, **_play(path), **recording_figures}


def _record(room: Room, recorder: Recorder, seconds: float) -> Figures:
    other_threads_before = time.process_time() - time.thread_time()
    handovers, clip_seconds, clip_bytes = [], [], []
    for _ in range(to_ticks(seconds)):
        room.step()
        if room.tick % SNAPSHOT_INTERVAL_TICKS == 0:
            moment = room.audience.survey(room.take_news())
            for kill in killings(moment).values():
                began = time.thread_time()
                clip_bytes.append(len(encode(cut_clip(kill, room.audience.chronicle))))
                clip_seconds.append(time.thread_time() - began)
            began = time.thread_time()
            recorder.observe(room, moment)
            handovers.append(time.thread_time() - began)
    recorder.close()
    writer_seconds = time.process_time() - time.thread_time() - other_threads_before
    return {
        "in_tick_p50_us": float(np.percentile(handovers, 50) * 1e6),
        "in_tick_p99_us": float(np.percentile(handovers, 99) * 1e6),
        "writer_cpu_percent": 100 * writer_seconds / seconds,
        "kill_clip_bytes": float(np.mean(clip_bytes or [0])),
        "kill_clip_us": float(np.mean(clip_seconds or [0]) * 1e6),
    }


def _play(path: Path) -> Figures:
    """In processor time, which a busy machine does not disturb. The file is in the cache."""
    began = time.process_time()
    with ReplayPlayer(path) as player:
        open_seconds = time.process_time() - began
        random, seeks = Random(1), []
        for _ in range(_SEEKS):
            began = time.process_time()
            player.seek(random.uniform(0, player.duration))
            player.update(0)
            seeks.append(time.process_time() - began)
    return {
        "recorded_s": player.duration,
        "mb_per_minute": path.stat().st_size / 1e6 / (player.duration / 60),
        "open_ms": open_seconds * 1000,
        "seek_p50_ms": float(np.median(seeks) * 1000),
        "seek_max_ms": max(seeks) * 1000,
    }
