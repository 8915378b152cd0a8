"""Shots meeting the ruins."""

from tools.sound.effects import reverb, saturate
from tools.sound.envelopes import decay, glide
from tools.sound.foley import blast, burst, debris, knock, thump, twang
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix, sine, vary


def ricochet(rng: Rng) -> Signal:
    """Mostly a chip of stone: ten of these a second could not all whine loudly."""
    seconds = vary(rng, 0.2, 0.2)
    pitch = vary(rng, 3000, 0.25)
    tumble = 1 + 0.03 * sine(95, seconds)
    whine = sine(glide(seconds, pitch, pitch / 2) * tumble, seconds) * decay(seconds, attack=0.02)
    return mix(
        burst(rng, 0.03, vary(rng, 2600, 0.2)),
        0.5 * knock(rng, vary(rng, 850, 0.2), 0.035),
        0.22 * whine,
        delay(0.015, 0.25 * debris(rng, 0.12, 3200, pieces=7)),
    )


def arrow_land(rng: Rng) -> Signal:
    seconds = 0.3
    quiver = twang(rng, vary(rng, 210), seconds) * (0.5 + 0.5 * sine(vary(rng, 34), seconds))
    return mix(
        0.6 * burst(rng, 0.02, 2400),
        knock(rng, vary(rng, 360, 0.12), 0.07),
        0.5 * thump(0.07, 220, 110),
        delay(0.015, 0.35 * quiver),
    )


def splash(rng: Rng) -> Signal:
    impact = mix(
        0.7 * knock(rng, 240, 0.1),
        blast(rng, 0.45, 2400, 140),
        0.6 * burst(rng, 0.35, 220),
        thump(0.45, 150, 48),
    )
    rubble = delay(0.08, 0.2 * debris(rng, 0.55, 1600, pieces=30))
    return reverb(rng, mix(saturate(impact, 3.0), rubble), 0.5, wet=0.25)


RECIPES = (
    Recipe("ricochet", ricochet, loudness=-33, variants=3),
    Recipe("arrow_land", arrow_land, loudness=-27, variants=2),
    Recipe("splash", splash, loudness=-15),
)
