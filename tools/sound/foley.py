"""Small physical noises for recipes to layer. Each peaks at 1."""

import numpy as np

from tools.sound.envelopes import contour, decay, fade, glide, settle
from tools.sound.filters import band_pass, low_pass
from tools.sound.signals import Rng, Signal, cycles, delay, mix, noise, normalise, sine, vary

# The overtones of a solid object are not whole multiples, so it has a size but no note.
METAL_OVERTONES = (1.0, 1.59, 2.37, 3.14, 4.21)
WOOD_OVERTONES = (1.0, 1.83, 2.76, 4.1)


def burst(rng: Rng, seconds: float, centre: float, q: float = 0.8) -> Signal:
    """A puff of noise: a crack when short and high, a blast when long and low."""
    return normalise(band_pass(noise(rng, seconds), centre, q) * decay(seconds))


def blast(rng: Rng, seconds: float, bright: float, dull: float) -> Signal:
    """Noise that loses its treble as it dies, like an explosion."""
    roar = low_pass(noise(rng, seconds), glide(seconds, bright, dull * 2, dull))
    return normalise(roar * decay(seconds))


def thump(seconds: float, start: float, end: float) -> Signal:
    """The weight of an impact: a low tone that drops in pitch."""
    return normalise(sine(settle(seconds, start, end), seconds) * decay(seconds))


def clack(rng: Rng, pitch: float, seconds: float = 0.06) -> Signal:
    """Metal meeting metal."""
    ring = _ring(rng, pitch, seconds, METAL_OVERTONES)
    return normalise(mix(burst(rng, 0.025, pitch * 2), 0.7 * ring))


def knock(rng: Rng, pitch: float, seconds: float = 0.08) -> Signal:
    """A blow on wood."""
    ring = _ring(rng, pitch, seconds, WOOD_OVERTONES)
    return normalise(mix(0.6 * burst(rng, 0.02, pitch * 3), ring))


def whoosh(rng: Rng, seconds: float, *centres: float, q: float = 2.0) -> Signal:
    """Moving air, swept through the given frequencies."""
    sweep = glide(seconds, *centres)
    air = low_pass(band_pass(noise(rng, seconds), sweep, q), sweep * 3)
    return normalise(fade(air, 0.2 * seconds, 0.75 * seconds))


def scrape(rng: Rng, seconds: float, start: float, end: float) -> Signal:
    """One part sliding along another, catching as it goes."""
    roughness = np.abs(low_pass(noise(rng, seconds), 180))
    return normalise(whoosh(rng, seconds, start, end, q=3.0) * roughness)


def rustle(rng: Rng, seconds: float) -> Signal:
    """Cloth and straps."""
    folds = np.abs(low_pass(noise(rng, seconds), 45))
    return normalise(whoosh(rng, seconds, 1100, 1800, 900, q=0.7) * folds)


def debris(rng: Rng, seconds: float, pitch: float, pieces: int) -> Signal:
    """Scattered grit or sparks, thinning out."""
    grains = []
    for progress in rng.uniform(0, 1, pieces) ** 1.5:
        grain = burst(rng, 0.015, vary(rng, pitch, 0.5), q=2.5)
        grains.append(delay(progress * seconds, (1 - progress) ** 2 * grain))
    return normalise(mix(*grains))


def twang(rng: Rng, pitch: float, seconds: float) -> Signal:
    """A released string. It starts sharp, and its high harmonics die first."""
    bend = settle(seconds, pitch * 1.35, pitch)
    harmonics = []
    for number in range(1, 13):
        envelope = decay(seconds / number**0.5)
        tone = sine(bend * number, seconds)[: len(envelope)]
        harmonics.append(vary(rng, 1 / number, 0.4) * tone * envelope)
    return normalise(mix(*harmonics))


def creak(rng: Rng, seconds: float, slips_per_second: float, pitch: float) -> Signal:
    """Wood under growing strain: it sticks and slips ever faster, and each slip rings."""
    unsteadiness = 1 + 0.3 * normalise(low_pass(noise(rng, seconds), 60))
    rate = glide(seconds, slips_per_second, 2.5 * slips_per_second) * unsteadiness
    slips = np.diff(np.floor(cycles(rate, seconds)), prepend=-1.0)
    slips *= rng.uniform(0.6, 1.0, len(slips))
    tightening = glide(seconds, pitch, 1.3 * pitch)
    wood = mix(*(band_pass(slips, tightening * ratio, 12) / ratio for ratio in WOOD_OVERTONES))
    straining = low_pass(wood, 6 * pitch) * contour(seconds, 0.45, 0.7, 1.0)
    return normalise(fade(straining, 0.001, 0.03))


def _ring(rng: Rng, pitch: float, seconds: float, overtones: tuple[float, ...]) -> Signal:
    modes = []
    for ratio in overtones:
        life = seconds / ratio**0.5
        modes.append(sine(vary(rng, pitch * ratio, 0.03), life) * decay(life) / ratio**0.7)
    return normalise(mix(*modes))
