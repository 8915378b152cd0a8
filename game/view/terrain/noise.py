"""Randomness that depends only on position, so that any chunk can be baked at any time."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]  # One number a pixel, indexed by [y, x].


def roll(column: int, row: int, purpose: str) -> float:
    """A number from 0 up to 1, always the same for one place and purpose."""
    # Python's own hash of a string differs from run to run.
    bits = column * 0x9E3779B1 + row * 0x85EBCA77 + int.from_bytes(purpose.encode()) % 0xFFFFFFFB
    bits = (bits ^ bits >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    bits = (bits ^ bits >> 13) * 0x297A2D39 & 0xFFFFFFFF
    return (bits ^ bits >> 16) / 2**32


def pick(column: int, row: int, purpose: str, count: int) -> int:
    return int(roll(column, row, purpose) * count)


def blending(samples: int, knots: int) -> Field:
    """A matrix that stretches a ring of `knots` values smoothly over `samples` values."""
    positions = (np.arange(samples) + 0.5) * knots / samples - 0.5
    before = np.floor(positions).astype(np.intp)
    along = positions - before
    eased = along * along * (3 - 2 * along)
    weights = np.zeros((samples, knots), np.float32)
    weights[np.arange(samples), before % knots] += 1 - eased
    weights[np.arange(samples), (before + 1) % knots] += eased
    return weights


def value_noise(size: tuple[int, int], knots: tuple[int, int], seed: int) -> Field:
    """Smooth hills from -1 to 1 that wrap around at the edges."""
    values = np.random.default_rng(seed).uniform(-1, 1, knots[::-1]).astype(np.float32)
    return blending(size[1], knots[1]) @ values @ blending(size[0], knots[0]).T


def fractal_noise(size: tuple[int, int], knots: tuple[int, int], octaves: int, seed: int) -> Field:
    """Value noise with ever finer and fainter copies on top."""
    total = np.zeros(size[::-1], np.float32)
    for octave in range(octaves):
        finer = (math.ceil(knots[0] * 2.1**octave), math.ceil(knots[1] * 2.1**octave))
        total += value_noise(size, finer, seed * 16 + octave) * 0.5**octave
    return total / np.float32(1.5)


def smoothstep(field: Field, low: float, high: float) -> Field:
    along: Field = np.clip((field - low) / (high - low), 0, 1)
    return along * along * (3 - 2 * along)
