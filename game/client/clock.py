"""A tick clock that steers itself by measurements of the link."""

import math
from collections import deque

from game.content.measures import TICK_RATE

_WINDOW = 90  # About three seconds of samples.
_SAMPLES_PER_OUTLIER = 40
_STEERING_PER_SECOND = 1.5
_JUMP_BEYOND_TICKS = 8
_SURPRISES_TO_START_OVER = 3


class SteeredClock:
    """Reads `now * TICK_RATE + offset`.

    Each sample is an offset that would have been just in time. The clock makes for nearly the
    worst recent one, plus a margin, by running a little fast or slow. A positive margin is for a
    clock that must be early enough, and a negative one for a clock that must be late enough.
    """

    def __init__(self, margin_ticks: float) -> None:
        self.offset = 0.0
        self._margin = margin_ticks
        self._target = 0.0
        self._samples: deque[float] = deque(maxlen=_WINDOW)
        self._surprises = 0
        self._read_at = 0.0

    @property
    def is_set(self) -> bool:
        return bool(self._samples)

    def guess(self, offset: float) -> None:
        """Something to run on until the first sample."""
        self.offset = self._target = offset

    def note(self, sample: float) -> None:
        surprising = abs(sample + self._margin - self._target) > 2 * _JUMP_BEYOND_TICKS
        self._surprises = self._surprises + 1 if surprising else 0
        if self._surprises == _SURPRISES_TO_START_OVER:  # Not jitter: the server's time has moved.
            self._samples.clear()
            self._surprises = 0
        if not self._samples:
            self.offset = sample + self._margin
        self._samples.append(sample)
        worst_first = sorted(self._samples, reverse=self._margin > 0)
        self._target = worst_first[len(worst_first) // _SAMPLES_PER_OUTLIER] + self._margin

    def read(self, now: float) -> float:
        error = self._target - self.offset
        if abs(error) > _JUMP_BEYOND_TICKS:
            self.offset = self._target
        else:
            self.offset -= error * math.expm1(-max(0, now - self._read_at) * _STEERING_PER_SECOND)
        self._read_at = now
        return now * TICK_RATE + self.offset
