"""Curves over time, for a sound's level, pitch or brightness."""

import numpy as np

from tools.sound.signals import Signal, sample_count, timeline

# A decay falls by this many factors of e: 52 dB, where cutting it off cannot be heard.
DECAY_DEPTH = 6.0


def decay(seconds: float, attack: float = 0.0005) -> Signal:
    """Struck, then dying away."""
    time = timeline(seconds)
    rise = np.minimum(time / attack, 1.0)
    fall = np.exp(-DECAY_DEPTH * time / seconds) - np.exp(-DECAY_DEPTH)
    envelope: Signal = rise * fall
    return envelope


def contour(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    progress = np.linspace(0, len(values) - 1, sample_count(seconds))
    return np.interp(progress, np.arange(len(values)), values)


def glide(seconds: float, *pitches: float) -> Signal:
    """A contour for frequencies, which the ear hears as ratios."""
    return np.exp(contour(seconds, *np.log(pitches)))


def settle(seconds: float, start: float, end: float) -> Signal:
    """Leave `start` at once and ease into `end`, as the pitch of a drum skin does."""
    return end + (start - end) * np.exp(-10 * timeline(seconds) / seconds)


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Take both ends to zero: a sound that starts or stops elsewhere clicks."""
    faded = signal.copy()
    rise = _smooth_ramp(attack)
    fall = _smooth_ramp(release)[::-1]
    faded[: len(rise)] *= rise
    faded[len(faded) - len(fall) :] *= fall
    return faded


def _smooth_ramp(seconds: float) -> Signal:
    return np.sin(np.linspace(0, np.pi / 2, sample_count(seconds))) ** 2
