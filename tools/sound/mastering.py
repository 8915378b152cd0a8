"""The last step for every sound: clean ends, no offset, and its level in the mix."""

import math

import numpy as np

from tools.sound.envelopes import fade
from tools.sound.filters import high_pass
from tools.sound.signals import Signal, normalise, sample_count, seconds_of

# A little under -3 dBFS, so that rounding to 16 bits cannot cross it.
PEAK_CEILING_DB = -3.1
# The ear adds up energy over about this long, and hears little of the deep bass.
LOUDNESS_WINDOW = 0.1
LOUDNESS_LOW_CUT = 150.0
RUMBLE_CUT = 35.0
# Fractions of the peak below which a sound has not yet begun, or is over.
ONSET_LEVEL = 0.02
TAIL_LEVEL = 0.003


def peak_db(signal: Signal) -> float:
    return 20 * math.log10(np.abs(signal).max())


def loudness_db(signal: Signal) -> float:
    """The RMS level of the loudest moment. Peaks alone would rate a tick as loud as a horn."""
    window = sample_count(LOUDNESS_WINDOW)
    heard = high_pass(np.pad(signal, window), LOUDNESS_LOW_CUT)
    energy = np.cumsum(heard**2)
    return 10 * math.log10((energy[window:] - energy[:-window]).max() / window)


def master_one_shot(signal: Signal, loudness: float) -> Signal:
    trimmed = _trim(high_pass(signal, RUMBLE_CUT))
    faded = fade(trimmed, attack=0.0004, release=min(0.03, seconds_of(trimmed) / 10))
    return _set_level(_remove_offset(faded), loudness)


def master_loop(signal: Signal, loudness: float) -> Signal:
    """A loop is neither trimmed nor faded, as either would be heard at the seam."""
    return _set_level(signal - float(signal.mean()), loudness)


def _trim(signal: Signal) -> Signal:
    level = np.abs(normalise(signal))
    start = np.flatnonzero(level > ONSET_LEVEL)[0]
    end = np.flatnonzero(level > TAIL_LEVEL)[-1]
    return signal[start : end + 1]


def _remove_offset(signal: Signal) -> Signal:
    """Subtract the mean as an arch, since a constant would lift the ends off zero."""
    arch = np.hanning(len(signal))
    return signal - arch * float(signal.sum() / arch.sum())


def _set_level(signal: Signal, loudness: float) -> Signal:
    gain_db = min(loudness - loudness_db(signal), PEAK_CEILING_DB - peak_db(signal))
    return signal * 10 ** (gain_db / 20)
