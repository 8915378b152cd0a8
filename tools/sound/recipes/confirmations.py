"""What the shooter hears on a hit. Pure tones stand out from the noise of their own gun."""

from functools import partial

from tools.sound.effects import reverb, saturate
from tools.sound.foley import burst, knock, thump
from tools.sound.instruments import bell, note, phrase
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, mix


def hit(rng: Rng) -> Signal:
    return mix(0.5 * burst(rng, 0.008, 5000), bell(note("D7"), 0.08), 0.4 * knock(rng, 800, 0.03))


def kill(rng: Rng) -> Signal:
    punch = saturate(mix(thump(0.16, 260, 75), 0.6 * burst(rng, 0.03, 2500)), 2.0)
    chime = phrase(lambda pitch: bell(pitch, 0.55), "D6 A6", spacing=0.075)
    return reverb(rng, mix(0.7 * punch, chime, 0.35 * bell(note("D5"))), 0.4, wet=0.2)


def pierce(rng: Rng, pitch: float) -> Signal:
    return mix(0.5 * burst(rng, 0.015, 3 * pitch), 0.5 * knock(rng, pitch / 3), bell(pitch, 0.3))


RECIPES = (
    Recipe("hit", hit, loudness=-23),
    Recipe("kill", kill, loudness=-16),
    # One arrow through three fighters climbs a chord.
    Recipe("pierce_1", partial(pierce, pitch=note("A5")), loudness=-21),
    Recipe("pierce_2", partial(pierce, pitch=note("D6")), loudness=-20),
    Recipe("pierce_3", partial(pierce, pitch=note("A6")), loudness=-19),
)
