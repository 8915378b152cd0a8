"""The staff and its bolt. They share one warbling voice, which no other weapon has."""

import numpy as np

from tools.sound.effects import reverb, saturate
from tools.sound.envelopes import contour, decay, fade, glide
from tools.sound.foley import blast, burst, clack, debris, thump, whoosh
from tools.sound.instruments import bell, note, phrase
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, cycles, delay, mix, sine, vary


def staff_windup(rng: Rng) -> Signal:
    seconds = 0.2
    charge = _warble(seconds, 260, 880) * contour(seconds, 0.3, 0.55, 1.0)
    return mix(fade(charge, 0.005, 0.02), 0.5 * whoosh(rng, seconds, 3500, 900)[::-1])


def staff_fire(rng: Rng) -> Signal:
    seconds = 0.36
    bolt = mix(
        0.5 * burst(rng, 0.02, 2800),
        _warble(seconds, vary(rng, 1100), 380, 240, 180) * decay(seconds),
        0.6 * thump(0.14, 260, 90),
        0.25 * whoosh(rng, 0.26, 2600, 700),
    )
    return reverb(rng, saturate(bolt, 1.5), 0.35, wet=0.25)


def staff_reload(rng: Rng) -> Signal:
    """The spent crystal vents, and a new charge gathers."""
    vent = mix(0.7 * bell(note("A5"), 0.2), 0.6 * whoosh(rng, 0.3, 3000, 600))
    seconds = 0.85
    pulse = 0.7 + 0.3 * sine(glide(seconds, 6, 20), seconds)
    gathering = _warble(seconds, 147, 440) * pulse * contour(seconds, 0.15, 0.5)
    return mix(vent, delay(0.15, fade(gathering, 0.1, 0.08)))


def staff_loaded(rng: Rng) -> Signal:
    chime = phrase(lambda pitch: bell(pitch, 0.3), "A5 E6", spacing=0.07)
    return mix(0.8 * clack(rng, 1700), 0.5 * thump(0.08, 330, 180), chime)


def bolt_burst(rng: Rng) -> Signal:
    pop = mix(
        blast(rng, 0.2, 6000, 500),
        0.7 * thump(0.16, 300, 80),
        0.5 * _warble(0.22, 700, 160) * decay(0.22),
    )
    embers = delay(0.03, 0.3 * debris(rng, 0.3, 3800, pieces=20))
    return reverb(rng, mix(saturate(pop, 2.0), embers), 0.35, wet=0.25)


def _warble(seconds: float, *pitches: float) -> Signal:
    """A glide, phase-modulated at one and a half times its pitch for a hollow, glassy tone."""
    pitch = glide(seconds, *pitches) * (1 + 0.04 * sine(31, seconds))
    return np.sin(2 * np.pi * cycles(pitch, seconds) + 1.3 * sine(pitch * 1.5, seconds))


RECIPES = (
    Recipe("staff_windup", staff_windup, loudness=-26),
    Recipe("staff_fire", staff_fire, loudness=-18, variants=3),
    Recipe("staff_reload", staff_reload, loudness=-29),
    Recipe("staff_loaded", staff_loaded, loudness=-25),
    Recipe("bolt_burst", bolt_burst, loudness=-20),
)
