"""The rare, heavy moments: the worst tick or frame of each, in processor time on the test bed."""

import argparse
import gc
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from game.client import Controls
from game.content.measures import TICK_SECONDS, to_ticks
from game.net.messages import MAX_CHAT_LENGTH
from server.host.settings import Settings
from server.match.modes.siege import Siege
from server.match.sightlines import sightlines_of
from tools.bench.options import ENDLESS_SCORE_LIMIT
from tools.bench.report import Figures
from tools.testbed import Bed, stock_content

DEFAULT_SECONDS = 4  # For each moment.


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=11, help="(default: %(default)s)")


def run(options: argparse.Namespace) -> Figures:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ARCFIRE_HOME"] = scratch
        return {
            **_full_server(options.seed, options.seconds),
            **_late_siege(options.seed, options.seconds),
            **_client(options.seed, options.seconds),
        }


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.thread_time()
    work()
    return (time.thread_time() - began) * 1000


@contextmanager
def _worst_tick(bed: Bed, figures: Figures, name: str) -> Iterator[None]:
    """Collection is off: the clients share this process, and their garbage is not the server's."""
    tick, durations = bed.server.tick, []
    bed.server.tick = lambda now: durations.append(_milliseconds(partial(tick, now)))  # type: ignore[method-assign]
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        del bed.server.tick
    figures[name] = max(durations)


def _full_server(seed: int, seconds: float) -> Figures:
    bed = Bed(stock_content("expanse"), Settings(max_players=256), seed)
    figures: Figures = {}
    clients = [bed.dial(f"Player {number}") for number in range(255)]

    def everyone_is_playing() -> bool:
        return len(bed.room.match.battle.fighters) == len(bed.clients)

    with _worst_tick(bed, figures, "255_join_at_once_worst_tick_ms"):
        bed.run_until(everyone_is_playing, 20)
    with _worst_tick(bed, figures, "join_a_full_server_worst_tick_ms"):
        clients.append(bed.join("The last"))
    bed.server.admin.run("map expanse", "The benchmark")
    sightlines_of.cache_clear()  # As if the map were another.
    began = bed.network.now
    with _worst_tick(bed, figures, "map_change_256_worst_tick_ms"):
        bed.step()
        bed.run_until(everyone_is_playing, 20)
    figures["map_change_256_all_back_s"] = bed.network.now - began
    return figures


def _late_siege(seed: int, seconds: float) -> Figures:
    bed = Bed(stock_content("terraces"), Settings(bots=16, modes=("siege",)), seed)
    bed.join("Ada").controls = Controls(fire=True)
    siege, figures = bed.room.match.mode, Figures()
    assert isinstance(siege, Siege)
    siege.wave = siege.waves_cleared = siege.score_limit - 1
    bed.run_until(lambda: siege.wave == siege.score_limit, 30)
    with _worst_tick(bed, figures, "last_siege_wave_worst_tick_ms"):
        bed.run(10 * seconds)
    return figures


def _client(seed: int, seconds: float) -> Figures:
    from tools.media.rig import Rig, headless_app  # The other cases need no pygame.

    def frames(rig: Rig) -> list[float]:
        durations = []
        for _ in range(to_ticks(seconds)):
            rig.step_server()
            durations.append(_milliseconds(partial(rig.app.frame, TICK_SECONDS)))
        return durations

    figures: Figures = {}
    settings = Settings(bots=256, score_limit=ENDLESS_SCORE_LIMIT)
    with headless_app() as app:
        rig = Rig(app, Bed(stock_content("expanse"), settings, seed))
        gc.collect()  # The other moments' garbage.
        app.settle()  # As `arcfire` does.
        first, *cold = frames(rig)
        figures |= {"first_frame_of_a_map_ms": first, "cold_frames_worst_ms": max(cold)}

        rig.bed.room.match.withdraw(rig.bed.room.players.people()[0])
        figures["respawn_elsewhere_worst_frame_ms"] = max(frames(rig))

        app.devices.held.add("key:TAB")
        rig.screen.steering.press("scores", None)
        figures["scoreboard_256_worst_frame_ms"] = max(frames(rig))
        app.devices.release_all()

        for number in range(100):
            rig.bed.server.admin.run(f"say {number} " + "word " * (MAX_CHAT_LENGTH // 5), "Someone")
        rig.screen.theatre.hud.chat.is_open = True
        figures["full_chat_worst_frame_ms"] = max(frames(rig))
        rig.screen.theatre.hud.chat.is_open = False

        app.window.resize((3840, 2160))
        first, *later = frames(rig)
        figures |= {"resize_to_4k_ms": first, "frame_at_4k_p50_ms": sorted(later)[len(later) // 2]}
    return figures
