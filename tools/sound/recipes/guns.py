"""Gunshots: a crack, a body that gives each gun its size, and a tail off the ruins."""

from tools.sound.effects import reverb, saturate
from tools.sound.filters import low_pass
from tools.sound.foley import blast, burst, clack, knock, scrape, thump
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix, vary


def rifle_fire(rng: Rng) -> Signal:
    """Dry and dark, and all but over in 0.1 s, so that a long burst stays a row of beats."""
    shot = mix(
        0.8 * burst(rng, 0.02, vary(rng, 3200)),
        blast(rng, 0.13, vary(rng, 4200), 450),
        0.6 * burst(rng, 0.11, vary(rng, 520), q=1.5),
        0.8 * thump(0.11, vary(rng, 280), 85),
    )
    bolt = delay(0.045, 0.12 * clack(rng, vary(rng, 1500), 0.04))
    return reverb(rng, mix(low_pass(saturate(shot, 3.0), 7500), bolt), 0.3, wet=0.2)


def pistol_fire(rng: Rng) -> Signal:
    """A higher, snappier pop than the rifle, with more of an echo."""
    shot = mix(
        burst(rng, 0.03, vary(rng, 4200)),
        burst(rng, 0.13, vary(rng, 1350), q=1.4),
        0.5 * blast(rng, 0.1, 7000, 900),
        0.6 * thump(0.09, vary(rng, 520), 160),
    )
    slide = delay(0.06, 0.15 * clack(rng, vary(rng, 2300)))
    return reverb(rng, mix(low_pass(saturate(shot, 3.5), 9000), slide), 0.42, wet=0.3)


def shotgun_fire(rng: Rng) -> Signal:
    shot = mix(
        0.8 * burst(rng, 0.04, vary(rng, 2600)),
        1.6 * blast(rng, 0.45, vary(rng, 5000), 300),
        1.2 * burst(rng, 0.4, vary(rng, 380)),
        0.7 * thump(0.3, vary(rng, 210), 60),
    )
    boom = reverb(rng, low_pass(saturate(shot, 5.5), 7000), 0.7, wet=0.3)
    return mix(boom, delay(0.35, 0.6 * _pump(rng)))


def _pump(rng: Rng) -> Signal:
    back = mix(0.5 * scrape(rng, 0.07, 1900, 1000), delay(0.04, 0.8 * clack(rng, 800)))
    home = mix(clack(rng, 1150), 0.6 * knock(rng, 260))
    return mix(back, delay(0.11, 0.5 * scrape(rng, 0.06, 1100, 2200)), delay(0.155, home))


RECIPES = (
    Recipe("rifle_fire", rifle_fire, loudness=-18, variants=3),
    Recipe("pistol_fire", pistol_fire, loudness=-17, variants=3),
    Recipe("shotgun_fire", shotgun_fire, loudness=-13, variants=3),
)
