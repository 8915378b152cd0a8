"""Getting about the menus. The notes are in D, to sit with the music: up for yes, down for no."""

from tools.sound.effects import reverb, saturate
from tools.sound.filters import low_pass
from tools.sound.foley import burst, clack, knock, scrape
from tools.sound.instruments import bell, blip, note, phrase
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix


def ui_move(rng: Rng) -> Signal:
    """Over before a held key repeats."""
    return mix(blip(note("D6"), 0.05), 0.2 * burst(rng, 0.01, 2400, q=2.0))


def ui_accept(rng: Rng) -> Signal:
    rising = mix(phrase(blip, "A5 D6", spacing=0.06), delay(0.06, 0.5 * bell(note("D6"), 0.3)))
    return reverb(rng, rising, 0.25, wet=0.15)


def ui_back(rng: Rng) -> Signal:
    return reverb(rng, phrase(blip, "D5 A4", spacing=0.06), 0.2, wet=0.12)


def ui_error(rng: Rng) -> Signal:
    """Two low buzzes, each a clashing semitone."""
    clash = phrase(lambda pitch: blip(pitch, 0.14), "A3 Bb3", spacing=0.0)
    buzz = mix(low_pass(saturate(clash, 5.0), 1800), 0.3 * knock(rng, 300))
    return mix(buzz, delay(0.13, buzz))


def shutter(rng: Rng) -> Signal:
    """A camera's blades, opening and closing."""
    opening = mix(clack(rng, 2600, 0.025), 0.5 * knock(rng, 620, 0.03))
    closing = mix(clack(rng, 1900, 0.045), 0.7 * knock(rng, 430, 0.05))
    spring = scrape(rng, 0.07, 3000, 4500)
    return mix(0.8 * opening, delay(0.01, 0.2 * spring), delay(0.08, closing))


RECIPES = (
    Recipe("ui_move", ui_move, loudness=-34),
    Recipe("ui_accept", ui_accept, loudness=-25),
    Recipe("ui_back", ui_back, loudness=-27),
    Recipe("ui_error", ui_error, loudness=-25),
    Recipe("shutter", shutter, loudness=-27),
)
