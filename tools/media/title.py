"""The fight behind the title screen: a minute of bots, recorded as a server would."""

import shutil
import tempfile
from pathlib import Path

from game.content.library import STOCK_ASSETS
from game.content.measures import to_ticks
from game.net.messages import SNAPSHOT_INTERVAL_TICKS
from game.replay import SUFFIX
from server.host.recorder import Recorder
from server.host.room import Room
from server.host.settings import Settings
from tools.testbed import stock_content

LEAD_IN_SECONDS = 8
SECONDS = 45


def record_title() -> None:
    settings = Settings(bots=24, warmup_seconds=0, score_limit=1000, difficulty="easy")
    room = Room(stock_content("ruins"), settings, seed=7)
    with tempfile.TemporaryDirectory() as folder:
        recorder = Recorder(Path(folder), limit_mb=0)
        for tick in range(1, to_ticks(LEAD_IN_SECONDS + SECONDS)):
            room.step()
            if tick % SNAPSHOT_INTERVAL_TICKS == 0:
                moment = room.audience.survey(room.take_news())
                if tick > to_ticks(LEAD_IN_SECONDS):
                    recorder.observe(room, moment)
        recorder.close()
        (recording,) = Path(folder).glob(f"*{SUFFIX}")
        shutil.copyfile(recording, STOCK_ASSETS / f"title{SUFFIX}")
