"""A tick clock that steers itself by measurements of the link."""

import math
from collections import deque

from game.content.measures import TICK_RATE

_WINDOW = 90  # About three seconds of samples.
_SAMPLES_PER_OUTLIER = 40
_SAMPLES_FOR_FIRST_OUTLIER = 6  # Or one burst of loss on joining would set the clock for seconds.
_STEERING_PER_SECOND = 1.5
_JUMP_BEYOND_TICKS = 8
_SURPRISES_TO_START_OVER = 3
_DRIFT_GAIN = 0.02  # A steady drift is learnt in a few seconds.
_DRIFT_VOTE_TICKS = 0.5  # No sample counts for more, so that a lost packet is not taken for drift.
_MOST_DRIFT_TICKS_PER_SECOND = 0.02 * TICK_RATE


class SteeredClock:
    """Reads `now * TICK_RATE + offset`.

    Each sample is an offset that would have been just in time. The clock makes for nearly the
    worst recent one, plus a margin, by running a little fast or slow. A positive margin is for a
    clock that must be early enough, and a negative one for a clock that must be late enough.

    If this machine's time runs faster or slower than the server's, old samples go stale. So the
    clock also learns that drift, and carries itself and its samples along with it.
    """

    def __init__(self, margin_ticks: float) -> None:
        self.offset = 0.0
        self._margin = margin_ticks
        self._target = 0.0
        self._samples: deque[float] = deque(maxlen=_WINDOW)  # Less the drift up to their time.
        self._drift_ticks_per_second = 0.0
        self._drifted = 0.0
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
        self._samples.append(sample - self._drifted)
        worst_first = sorted(self._samples, reverse=self._margin > 0)
        count = len(worst_first)
        outliers = max(count // _SAMPLES_PER_OUTLIER, count >= _SAMPLES_FOR_FIRST_OUTLIER)
        nearly_worst = worst_first[outliers]
        self._target = nearly_worst + self._drifted + self._margin
        if count == _WINDOW:
            self._learn_drift(self._samples[-1] - worst_first[_WINDOW // 2])

    def read(self, now: float) -> float:
        seconds = max(0, now - self._read_at)
        self._follow_drift(seconds)
        error = self._target - self.offset
        if abs(error) > _JUMP_BEYOND_TICKS:
            self.offset = self._target
        else:
            self.offset -= error * math.expm1(-seconds * _STEERING_PER_SECOND)
        self._read_at = now
        return now * TICK_RATE + self.offset

    def _learn_drift(self, ticks_above_median: float) -> None:
        """New samples keep falling to one side of the older ones until the drift is right."""
        vote = _within(ticks_above_median, _DRIFT_VOTE_TICKS)
        drift = self._drift_ticks_per_second + _DRIFT_GAIN * vote
        self._drift_ticks_per_second = _within(drift, _MOST_DRIFT_TICKS_PER_SECOND)

    def _follow_drift(self, seconds: float) -> None:
        ticks = self._drift_ticks_per_second * seconds
        self._drifted += ticks
        self._target += ticks
        self.offset += ticks


def _within(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
