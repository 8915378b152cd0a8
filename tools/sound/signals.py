"""Raw sources, and the mixing of them. Times are in seconds and pitches in hertz."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 44_100

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator
# A setting that is either steady or has one value for each sample.
Control: TypeAlias = float | Signal


def sample_count(seconds: float) -> int:
    return round(seconds * SAMPLE_RATE)


def seconds_of(signal: Signal) -> float:
    return len(signal) / SAMPLE_RATE


def timeline(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(sample_count(seconds), dtype=np.float64) / SAMPLE_RATE


def silence(seconds: float) -> Signal:
    return np.zeros(sample_count(seconds))


def noise(rng: Rng, seconds: float) -> Signal:
    return rng.uniform(-1.0, 1.0, sample_count(seconds))


def cycles(pitch: Control, seconds: float) -> Signal:
    """Cycles completed by each sample. Summing the pitch keeps a glide free of jumps."""
    steps = np.broadcast_to(pitch, sample_count(seconds)) / SAMPLE_RATE
    completed: Signal = np.cumsum(steps) - steps
    return completed


def sine(pitch: Control, seconds: float) -> Signal:
    return np.sin(2 * np.pi * cycles(pitch, seconds))


def vary(rng: Rng, value: float, spread: float = 0.06) -> float:
    """Nudge a value, so that the variants of a sound are not mistaken for a repeat."""
    return value * rng.uniform(1 - spread, 1 + spread)


def normalise(signal: Signal) -> Signal:
    """Scale to a peak of 1, so that the gains in a recipe compare like with like."""
    return signal / float(np.abs(signal).max())


def delay(seconds: float, signal: Signal) -> Signal:
    return np.pad(signal, (sample_count(seconds), 0))


def mix(*layers: Signal) -> Signal:
    """Add layers that start together and may differ in length."""
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total
