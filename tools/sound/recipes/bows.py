"""Bows: a creak as long as the draw, then the limbs, the string and the arrow leaving."""

from tools.sound.effects import reverb, saturate
from tools.sound.envelopes import contour, decay, fade, glide
from tools.sound.foley import burst, creak, debris, knock, thump, twang, whoosh
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix, sine, vary


def longbow_windup(rng: Rng) -> Signal:
    return mix(creak(rng, 0.33, 55, 620), 0.4 * knock(rng, 900, 0.03))


def siege_bow_windup(rng: Rng) -> Signal:
    return mix(creak(rng, 0.5, 26, 300), 0.5 * creak(rng, 0.5, 70, 480), 0.5 * knock(rng, 320))


def storm_bow_windup(rng: Rng) -> Signal:
    seconds = 0.25
    whine = sine(glide(seconds, 700, 2100), seconds) * sine(120, seconds)
    charge = fade(whine * contour(seconds, 0.2, 1.0), 0.01, 0.03)
    sparks = debris(rng, 0.22, 4500, pieces=14)[::-1]
    return mix(creak(rng, seconds, 85, 900), 0.3 * charge, 0.4 * sparks)


def longbow_fire(rng: Rng) -> Signal:
    release = mix(
        0.5 * burst(rng, 0.015, 3000),
        0.7 * knock(rng, vary(rng, 430)),
        twang(rng, vary(rng, 165), 0.3),
    )
    flight = whoosh(rng, 0.24, vary(rng, 3400), 1300, q=3.0)
    return reverb(rng, mix(saturate(release, 1.8), 0.3 * flight), 0.25, wet=0.12)


def siege_bow_fire(rng: Rng) -> Signal:
    release = mix(
        0.5 * burst(rng, 0.025, 1800),
        0.9 * knock(rng, vary(rng, 210), 0.14),
        twang(rng, vary(rng, 82), 0.5),
        0.25 * thump(0.2, 170, 60),
    )
    flight = whoosh(rng, 0.45, 600, vary(rng, 1500), 800, q=3.0)
    return reverb(rng, mix(saturate(release, 3.2), 0.35 * flight), 0.3, wet=0.15)


def storm_bow_fire(rng: Rng) -> Signal:
    release = mix(0.6 * burst(rng, 0.02, 4200), twang(rng, vary(rng, 262), 0.26))
    seconds = 0.25
    # Multiplying by a low tone splits the zap into a rough, electric pair.
    zap = sine(glide(seconds, vary(rng, 3600), 1100, 600), seconds) * sine(120, seconds)
    shot = mix(
        saturate(mix(release, 0.8 * zap * decay(seconds)), 2.0),
        delay(0.02, 0.4 * debris(rng, 0.26, 4500, pieces=24)),
    )
    return reverb(rng, shot, 0.3, wet=0.2)


RECIPES = (
    Recipe("longbow_windup", longbow_windup, loudness=-29),
    Recipe("siege_bow_windup", siege_bow_windup, loudness=-27),
    Recipe("storm_bow_windup", storm_bow_windup, loudness=-28),
    Recipe("longbow_fire", longbow_fire, loudness=-18, variants=3),
    Recipe("siege_bow_fire", siege_bow_fire, loudness=-17, variants=3),
    Recipe("storm_bow_fire", storm_bow_fire, loudness=-17, variants=3),
)
