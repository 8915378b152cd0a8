"""Pickups, chat, the countdown and the vault. Their notes are in D, like the stings'."""

from tools.sound.effects import reverb
from tools.sound.foley import clack, debris, knock, scrape, thump
from tools.sound.instruments import bell, blip, note, phrase, sparkle
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix


def pickup_ammo(rng: Rng) -> Signal:
    return mix(
        clack(rng, 1200),
        0.5 * knock(rng, 300),
        0.4 * debris(rng, 0.12, 3400, pieces=10),
        delay(0.07, 0.7 * clack(rng, 1800, 0.1)),
        delay(0.07, 0.5 * blip(note("A5"), 0.2)),
    )


def pickup_health(rng: Rng) -> Signal:
    rising = phrase(lambda pitch: blip(pitch, 0.35), "D5 F#5 A5 D6", spacing=0.06)
    return reverb(rng, rising, 0.4, wet=0.3)


def pickup_weapon(rng: Rng) -> Signal:
    grab = mix(
        clack(rng, 800, 0.09), 0.7 * thump(0.12, 240, 100), 0.4 * scrape(rng, 0.14, 900, 3000)
    )
    shine = mix(0.7 * clack(rng, 1400), phrase(bell, "D5 A5 E6", spacing=0.03))
    return reverb(rng, mix(grab, delay(0.11, shine)), 0.35, wet=0.2)


def chat(rng: Rng) -> Signal:
    return reverb(rng, phrase(blip, "E5 A5", spacing=0.05), 0.15, wet=0.1)


def countdown(rng: Rng) -> Signal:
    return mix(0.5 * knock(rng, 1320, 0.03), blip(note("A5"), 0.14))


def vault_open(rng: Rng) -> Signal:
    """Three tumblers, one for each digit; the bolt; the treasure."""
    tumblers = (delay(0.09 * index, 0.6 * clack(rng, 1300 + 300 * index)) for index in range(3))
    bolt = mix(clack(rng, 480, 0.22), 0.8 * thump(0.25, 170, 65))
    chord = phrase(lambda pitch: bell(pitch, 0.9), "D5 F#5 A5 D6 F#6", spacing=0.06)
    treasure = mix(chord, delay(0.15, 0.35 * sparkle(rng, 0.75, count=14)))
    lock = mix(*tumblers, delay(0.24, 0.4 * scrape(rng, 0.16, 600, 1400)), delay(0.37, bolt))
    return reverb(rng, mix(lock, delay(0.48, treasure)), 0.7, wet=0.3)


RECIPES = (
    Recipe("pickup_ammo", pickup_ammo, loudness=-24),
    Recipe("pickup_health", pickup_health, loudness=-22),
    Recipe("pickup_weapon", pickup_weapon, loudness=-21),
    Recipe("chat", chat, loudness=-29),
    Recipe("countdown", countdown, loudness=-26),
    Recipe("vault_open", vault_open, loudness=-18),
)
