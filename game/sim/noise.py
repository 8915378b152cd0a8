"""Randomness without state: every machine draws the same number for the same keys."""

_MASK = (1 << 64) - 1
_GOLDEN_RATIO = 0x9E3779B97F4A7C15


def uniform(*keys: int) -> float:
    """A number from 0 up to 1 that depends only on the keys."""
    state = 0
    for key in keys:
        state = (state + key + 1) * _GOLDEN_RATIO & _MASK
        state ^= state >> 29
        state = state * _GOLDEN_RATIO & _MASK
        state ^= state >> 32
    return (state >> 11) / (1 << 53)
