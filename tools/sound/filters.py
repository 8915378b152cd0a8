"""Two-pole filters whose cutoff may move while the sound plays."""

import numpy as np

from tools.sound.signals import SAMPLE_RATE, Control, Signal

# The sharpest corner that does not ring.
FLAT_Q = 0.707


def low_pass(signal: Signal, cutoff: Control) -> Signal:
    low, _ = _state_variable_filter(signal, cutoff, FLAT_Q)
    return low


def band_pass(signal: Signal, centre: Control, q: float = 1.0) -> Signal:
    """Keep a band about `centre / q` wide: a high q whistles, a low one hisses."""
    _, band = _state_variable_filter(signal, centre, q)
    return band


def high_pass(signal: Signal, cutoff: Control) -> Signal:
    low, band = _state_variable_filter(signal, cutoff, FLAT_Q)
    return signal - low - band


def _state_variable_filter(signal: Signal, cutoff: Control, q: float) -> tuple[Signal, Signal]:
    """The low and middle bands, from two trapezoidal integrators in a feedback loop.

    Unlike a biquad, this form stays stable however fast its cutoff is swept.
    """
    gains = np.tan(np.pi * np.broadcast_to(cutoff, len(signal)) / SAMPLE_RATE)
    damping = 1 / q
    band_state = low_state = 0.0
    lows: list[float] = []
    bands: list[float] = []
    # Each sample depends on the last, so numpy cannot help, and plain floats are faster.
    for sample, gain in zip(signal.tolist(), gains.tolist(), strict=True):
        band = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + damping))
        low = low_state + gain * band
        band_state = 2 * band - band_state
        low_state = 2 * low - low_state
        lows.append(low)
        bands.append(band)
    return np.array(lows), damping * np.array(bands)
