"""A fighter moving, arriving and coming to harm. There are no voices."""

from tools.sound.effects import reverb, saturate
from tools.sound.envelopes import contour, decay, fade, glide
from tools.sound.filters import high_pass, low_pass
from tools.sound.foley import blast, burst, clack, debris, rustle, thump, whoosh
from tools.sound.instruments import bell, pad, phrase, sparkle
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix, silence, sine, vary

HEARTBEAT_SECONDS = 0.8


def step(rng: Rng) -> Signal:
    """A boot on gritty stone: heel, then toe."""
    heel = mix(0.4 * thump(0.06, vary(rng, 190, 0.15), 95), burst(rng, 0.05, vary(rng, 550, 0.2)))
    toe = burst(rng, 0.06, vary(rng, 1200, 0.2), q=1.2)
    grit = debris(rng, 0.08, 3000, pieces=6)
    return mix(heel, delay(vary(rng, 0.03, 0.25), 0.35 * toe), 0.12 * grit)


def jump(rng: Rng) -> Signal:
    push = mix(0.6 * thump(0.07, 130, 220), 0.7 * burst(rng, 0.05, 900))
    return mix(push, 0.6 * whoosh(rng, 0.22, 450, 1700), 0.2 * rustle(rng, 0.16))


def land(rng: Rng) -> Signal:
    return mix(
        saturate(mix(thump(0.14, 180, 70), burst(rng, 0.1, 420)), 1.8),
        delay(0.025, 0.6 * step(rng)),
        delay(0.05, 0.12 * clack(rng, 1700)),
        0.15 * rustle(rng, 0.2),
    )


def fall(rng: Rng) -> Signal:
    """Lower, duller and quieter as the fighter drops away."""
    seconds = 0.7
    whistle = sine(glide(seconds, 950, 620, 240), seconds) * contour(seconds, 1.0, 0.6, 0.25, 0.0)
    return mix(
        0.5 * debris(rng, 0.15, 1800, pieces=8),
        whoosh(rng, seconds, 2000, 900, 280, q=3.0),
        0.3 * fade(whistle, 0.03, 0.1),
    )


def spawn(rng: Rng) -> Signal:
    arrival = mix(
        0.5 * whoosh(rng, 0.4, 500, 3500, q=3.0),
        0.4 * thump(0.3, 90, 220),
        phrase(lambda pitch: bell(pitch, 0.4), "D4 A4 D5 A5", spacing=0.055),
    )
    return reverb(rng, arrival, 0.5, wet=0.35)


def hurt(rng: Rng) -> Signal:
    """Low and dull, so that it is never mistaken for the bright tick of a hit given."""
    blow = mix(
        0.4 * burst(rng, 0.025, vary(rng, 1500)),
        0.9 * burst(rng, 0.13, vary(rng, 340, 0.15), q=1.5),
        thump(0.18, vary(rng, 230, 0.12), 70),
    )
    return saturate(blow, 2.8)


def death(rng: Rng) -> Signal:
    """The last blow, a sinking tone, then the body and its gear reaching the ground."""
    seconds = 0.65
    sinking = saturate(sine(glide(seconds, vary(rng, 300), 70), seconds), 2.0) * decay(seconds)
    collapse = mix(thump(0.22, 150, 55), blast(rng, 0.2, 1400, 180))
    return mix(
        hurt(rng),
        0.5 * sinking,
        delay(0.05, 0.2 * rustle(rng, 0.3)),
        delay(vary(rng, 0.24, 0.1), 0.6 * collapse),
        delay(vary(rng, 0.34), 0.25 * clack(rng, vary(rng, 950), 0.12)),
        delay(vary(rng, 0.45), 0.12 * clack(rng, vary(rng, 1300), 0.1)),
    )


def heartbeat(rng: Rng) -> Signal:
    """Lub, dub and the rest after them: played end to end, it is a pulse of 75 a minute."""
    beats = mix(_heart_thump(rng, 0.24, 62), delay(0.24, 0.7 * _heart_thump(rng, 0.19, 76)))
    whole = mix(beats, silence(HEARTBEAT_SECONDS))
    return high_pass(low_pass(whole, 500), 35)


def revive(rng: Rng) -> Signal:
    """The heart starts again, and a warm chord lifts the fighter to their feet."""
    warmth = phrase(lambda pitch: pad(rng, pitch, 0.8), "D4 A4 F#5", spacing=0.06)
    rising = phrase(bell, "A4 D5 F#5 A5 D6", spacing=0.085)
    lift = mix(
        0.7 * _heart_thump(rng, 0.2, 76),
        0.3 * whoosh(rng, 0.6, 400, 3000, q=3.0),
        0.6 * warmth,
        delay(0.1, rising),
        delay(0.45, 0.2 * sparkle(rng, 0.35, count=6)),
    )
    return reverb(rng, lift, 0.6, wet=0.3)


def _heart_thump(rng: Rng, seconds: float, pitch: float) -> Signal:
    blow = mix(thump(seconds, 2.4 * pitch, pitch), 0.3 * burst(rng, 0.08, 3 * pitch, q=1.5))
    return fade(saturate(blow, 2.5), 0.004, 0.05)


RECIPES = (
    Recipe("step", step, loudness=-37, variants=4),
    Recipe("jump", jump, loudness=-31),
    Recipe("land", land, loudness=-28),
    Recipe("fall", fall, loudness=-22),
    Recipe("spawn", spawn, loudness=-22),
    Recipe("hurt", hurt, loudness=-18, variants=3),
    Recipe("death", death, loudness=-18, variants=2),
    # Mastered as a loop, so that its rest is not trimmed away.
    Recipe("heartbeat", heartbeat, loudness=-27, loops=True),
    Recipe("revive", revive, loudness=-20),
)
