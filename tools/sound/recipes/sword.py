"""The sword: air parted by the edge and pushed by the flat, and a faint ring of steel."""

from tools.sound.foley import clack, whoosh
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix, vary


def sword_fire(rng: Rng) -> Signal:
    seconds = vary(rng, 0.22, 0.1)
    edge = whoosh(rng, seconds, 1100, vary(rng, 3200, 0.15), 1300, 600, q=4.0)
    flat = whoosh(rng, seconds, 300, vary(rng, 700), 350, 200)
    steel = delay(0.04, clack(rng, vary(rng, 2600), 0.3))
    return mix(edge, 0.7 * flat, 0.15 * steel)


RECIPES = (Recipe("sword_fire", sword_fire, loudness=-20, variants=3),)
