"""Writes one recording on a thread of its own, so that no disk can hold up a tick or a frame."""

import logging
import time
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from game.replay.chunks import MAX_BLOCKS, MAX_CHUNK_BYTES, MAX_FILE_BYTES
from game.replay.encoder import Encoder
from game.replay.translation import Take
from game.sim.fighter import World

MOST_WAITING_TAKES = 900  # Half a minute of them.

log = logging.getLogger(__name__)


class Writer:
    """If the file cannot be written, it logs one line and takes no more.

    It finishes the `previous` match's Writer first, so waiting for the newest waits for them all.
    """

    def __init__(
        self,
        path: Path,
        world: World,
        mode: str,
        recorded_by: int | None,
        previous: "Writer | None" = None,
        afterwards: Callable[[], None] = lambda: None,
    ) -> None:
        self.path = path
        self.has_failed = False
        self._encoder = Encoder(world, mode, recorded_by, int(time.time()))
        self._afterwards = afterwards
        # `add` bounds this itself, so that there is always room for the None that ends it.
        self._waiting: SimpleQueue[Callable[[], Take] | None] = SimpleQueue()
        self._thread = Thread(target=self._run, args=[previous], name="recording", daemon=True)
        self._thread.start()

    def add(self, make_take: Callable[[], Take]) -> None:
        """`make_take` runs on the writer's thread, so it must read nothing that still changes."""
        if self._waiting.qsize() >= MOST_WAITING_TAKES:
            self._give_up("the disk cannot keep up")
        if not self.has_failed:
            self._waiting.put(make_take)

    def finish(self) -> None:
        """Returns at once; the thread goes on until the file is whole."""
        self._waiting.put(None)

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _run(self, previous: "Writer | None") -> None:
        if previous:
            previous.finish()
            previous.wait()
        try:
            self._write()
        except OSError as error:
            self._give_up(error.strerror or str(error))
        self._afterwards()

    def _write(self) -> None:
        takes = (make_take() for make_take in iter(self._waiting.get, None))
        first = next(takes, None)
        if first is None:
            return  # Nothing happened, so there is no file.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("xb") as file:
            for take in chain([first], takes):
                if data := self._encoder.add(take):
                    file.write(data)
                    file.flush()  # From here on, it survives a crash of this program.
                    if self._is_full(file.tell()):
                        self._give_up("it has reached the largest size that can be played")
                        break
            file.write(self._encoder.finish())

    def _is_full(self, size: int) -> bool:
        """Leaves room for the last block."""
        return size + 2 * MAX_CHUNK_BYTES > MAX_FILE_BYTES or self._encoder.blocks + 1 >= MAX_BLOCKS

    def _give_up(self, reason: str) -> None:
        if not self.has_failed:
            self.has_failed = True
            log.warning("The rest of this match is not saved to %s: %s", self.path, reason)
            self.finish()
