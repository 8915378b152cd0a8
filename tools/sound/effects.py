"""Treatments that make separate layers sound like one event in one place."""

import numpy as np

from tools.sound.envelopes import decay, glide
from tools.sound.filters import high_pass, low_pass
from tools.sound.signals import Rng, Signal, mix, noise, normalise


def saturate(signal: Signal, drive: float) -> Signal:
    """Round off the peaks. The overtones this adds let small speakers suggest the bass."""
    return normalise(np.tanh(drive * normalise(signal)))


def reverb(rng: Rng, signal: Signal, seconds: float, wet: float) -> Signal:
    """Add reflections: the sound convolved with noise that fades and dulls."""
    reflections = low_pass(noise(rng, seconds), glide(seconds, 7000, 900))
    # Reverberant bass only muddies a fight, and the slow attack keeps the transient clear.
    response = high_pass(reflections, 250) * decay(seconds, attack=0.03)
    response /= np.linalg.norm(response)
    return mix(signal, wet * _convolve(signal, response))


def _convolve(first: Signal, second: Signal) -> Signal:
    length = len(first) + len(second) - 1
    fast_length = 1 << length.bit_length()
    spectrum = np.fft.rfft(first, fast_length) * np.fft.rfft(second, fast_length)
    return np.fft.irfft(spectrum, fast_length)[:length]
