"""The wind round the ruins."""

import numpy as np

from tools.sound.filters import band_pass, low_pass
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, mix, noise, normalise, sample_count, timeline

LOOP_SECONDS = 8.0
WARM_UP_SECONDS = 0.5


def wind(rng: Rng) -> Signal:
    gusts = _gusts(rng)
    draught = _gusts(rng)
    rumble = _looping_air(rng, 130 + 25 * draught, q=0.8)
    rush = _looping_air(rng, 520 + 220 * gusts, q=1.0) * (0.7 + 0.3 * gusts)
    whistle = _looping_air(rng, 880 + 170 * draught, q=14.0) * (0.55 + 0.45 * gusts)
    return mix(0.6 * rumble, rush, 0.3 * whistle)


def _gusts(rng: Rng) -> Signal:
    """A slow wander within -1 and 1. It is made of whole cycles, so it ends where it began."""
    angle = 2 * np.pi * timeline(LOOP_SECONDS) / LOOP_SECONDS
    swells = (np.sin(count * angle + rng.uniform(0, 2 * np.pi)) / count for count in (1, 2, 3, 5))
    return normalise(mix(*swells))


def _looping_air(rng: Rng, centre: Signal, q: float) -> Signal:
    """Filtered noise with no seam: the filters hear the loop's end before its beginning."""
    warm_up = sample_count(WARM_UP_SECONDS)
    source = np.pad(noise(rng, LOOP_SECONDS), (warm_up, 0), mode="wrap")
    sweep = np.pad(centre, (warm_up, 0), mode="wrap")
    air = low_pass(band_pass(source, sweep, q), sweep * 4)
    return normalise(air[warm_up:])


RECIPES = (Recipe("wind", wind, loudness=-36, loops=True),)
