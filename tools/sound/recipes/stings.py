"""Horns and drums for the turns of a match. All are in D, so that two at once agree."""

from tools.sound.effects import reverb, saturate
from tools.sound.instruments import bell, drum, horn, note, phrase, sparkle
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix

BRIGHT = 6.0
MUTED = 2.5


def match_start(rng: Rng) -> Signal:
    call = mix(0.6 * _horns(rng, "A3 A3", 0.12, spacing=0.14), 0.5 * drum(rng, note("A2"), 0.3))
    answer = mix(_horns(rng, "D3 A3 D4 A4", 0.8), 0.7 * drum(rng, note("D2")))
    return _in_the_ruins(rng, mix(call, delay(0.28, answer)))


def victory(rng: Rng) -> Signal:
    """A run up to the flat sixth, flat seventh and tonic: the cadence of a won battle."""
    last_chord = mix(
        _horns(rng, "D3 A3 F#4 A4 D5", 1.3),
        0.6 * drum(rng, note("D2"), 1.0),
        0.15 * sparkle(rng, 1.0, count=12),
    )
    fanfare = mix(
        0.55 * _horns(rng, "D4 F#4 A4", 0.14, spacing=0.12),
        0.4 * drum(rng, note("D2")),
        delay(0.36, 0.8 * _horns(rng, "Bb2 D4 F4 Bb4", 0.36)),
        delay(0.70, 0.9 * _horns(rng, "C3 E4 G4 C5", 0.36)),
        delay(0.70, 0.4 * drum(rng, note("C2"))),
        delay(1.04, last_chord),
    )
    return _in_the_ruins(rng, fanfare)


def defeat(rng: Rng) -> Signal:
    """Muted horns sinking to D minor."""
    lament = mix(
        0.8 * _horns(rng, "G2 Bb3 G4", 0.55, brightness=MUTED),
        0.5 * drum(rng, note("G2")),
        delay(0.5, 0.8 * _horns(rng, "A2 A3 C#4 E4", 0.55, brightness=MUTED)),
        delay(1.0, _horns(rng, "D2 D3 F3 A3 D4", 1.35, brightness=MUTED)),
        delay(1.0, 0.6 * drum(rng, note("D2"), 1.2)),
    )
    return _in_the_ruins(rng, lament)


def flag_taken(rng: Rng) -> Signal:
    """An alarm, left unresolved."""
    alarm = _horns(rng, "E4 A4 E4 A4", 0.13, spacing=0.11)
    return _in_the_ruins(rng, mix(alarm, 0.5 * drum(rng, note("A2"), 0.3)))


def flag_captured(rng: Rng) -> Signal:
    chord = mix(
        _horns(rng, "D3 F#4 A4 D5", 0.65),
        0.6 * drum(rng, note("D2")),
        0.3 * bell(note("D6"), 0.8),
    )
    run = 0.6 * _horns(rng, "D4 F#4 A4", 0.11, spacing=0.09)
    return _in_the_ruins(rng, mix(run, delay(0.27, chord)))


def flag_returned(rng: Rng) -> Signal:
    """The alarm's last note, settling home."""
    settling = _horns(rng, "A4 D4", 0.24, spacing=0.16, brightness=MUTED)
    return _in_the_ruins(rng, mix(settling, 0.5 * phrase(bell, "A5 D5", spacing=0.16)))


def wave(rng: Rng) -> Signal:
    """The enemy's war horn: low and rasping, leaping a fifth."""
    call = mix(_horns(rng, "D2 D3", 0.55), delay(0.42, _horns(rng, "A2 A3", 1.1)))
    return _in_the_ruins(rng, mix(saturate(call, 2.0), 0.6 * drum(rng, note("D2"))))


def _horns(
    rng: Rng, notes: str, seconds: float, spacing: float = 0.0, brightness: float = BRIGHT
) -> Signal:
    return phrase(lambda pitch: horn(rng, pitch, seconds, brightness), notes, spacing)


def _in_the_ruins(rng: Rng, music: Signal) -> Signal:
    return reverb(rng, music, 0.9, wet=0.35)


RECIPES = (
    Recipe("match_start", match_start, loudness=-18),
    Recipe("victory", victory, loudness=-17),
    Recipe("defeat", defeat, loudness=-19),
    Recipe("flag_taken", flag_taken, loudness=-20),
    Recipe("flag_captured", flag_captured, loudness=-18),
    Recipe("flag_returned", flag_returned, loudness=-21),
    Recipe("wave", wave, loudness=-17),
)
