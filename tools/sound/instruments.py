"""Pitched voices, for the music and the sounds that carry a message. Each peaks at 1."""

from collections.abc import Callable

from tools.sound.envelopes import contour, decay, fade, settle
from tools.sound.filters import band_pass, low_pass
from tools.sound.foley import blast, thump
from tools.sound.signals import (
    Control,
    Rng,
    Signal,
    delay,
    mix,
    noise,
    normalise,
    sine,
    timeline,
    vary,
)

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def note(name: str) -> float:
    """The pitch of a note such as "A4", "F#5" or "Bb2"."""
    letter, accidental, octave = name[0], name[1:-1], int(name[-1])
    semitones = SEMITONES_FROM_A[letter] + ACCIDENTALS[accidental] + 12 * (octave - 4)
    return 440 * 2 ** (semitones / 12)


def phrase(voice: Callable[[float], Signal], notes: str, spacing: float) -> Signal:
    """Play notes such as "D4 F#4 A4" in turn. With no spacing they are a chord."""
    tones = (voice(note(name)) for name in notes.split())
    return normalise(mix(*(delay(index * spacing, tone) for index, tone in enumerate(tones))))


def blip(pitch: float, seconds: float = 0.15) -> Signal:
    """A soft wooden note, like a marimba's."""
    body = sine(pitch, seconds) * decay(seconds, attack=0.002)
    mallet = sine(pitch * 4, seconds / 4) * decay(seconds / 4)
    return normalise(mix(body, 0.2 * mallet))


def bell(pitch: float, seconds: float = 0.5) -> Signal:
    """A glassy chime. The slightly mistuned partial beats against the first, and shimmers."""
    partials = []
    for ratio, gain in ((1.0, 1.0), (1.004, 0.3), (2.0, 0.35), (3.01, 0.15), (4.17, 0.08)):
        life = seconds / ratio**0.7
        partials.append(gain * sine(pitch * ratio, life) * decay(life, attack=0.001))
    return normalise(mix(*partials))


def horn(rng: Rng, pitch: float, seconds: float, brightness: float = 5.0) -> Signal:
    """A brass section: players a little out of tune, scooping up to the note."""
    scoop = 1 - 0.04 * decay(seconds) ** (seconds / 0.15)
    harmonics: list[Signal] = []
    for tuning, gain in ((1.0, 1.0), (0.996, 0.4), (1.005, 0.4)):
        vibrato = 1 + 0.003 * sine(vary(rng, 5.2, 0.15), seconds)
        played = pitch * tuning * scoop * vibrato
        harmonics += [gain * sine(played * number, seconds) / number for number in range(1, 21)]
    # What makes it brass is that it brightens as it gets louder.
    breath = fade(contour(seconds, 1.0, 0.8, 0.85, 0.7), 0.03, 0.45 * seconds)
    tone = low_pass(mix(*harmonics), pitch * (1 + brightness * breath))
    return normalise(tone * breath)


def flute(rng: Rng, pitch: float, seconds: float) -> Signal:
    """A breathy, almost pure note. Its vibrato grows as it is held."""
    depth = 0.005 * (timeline(seconds) / 0.7).clip(max=1.0)
    played = pitch * (1 + depth * sine(vary(rng, 5.0), seconds))
    tone = _harmonics(played, seconds, 1.0, 0.3, 0.12, 0.04)
    breath = low_pass(band_pass(noise(rng, seconds), 2 * pitch, q=2.0), 4000)
    blown = mix(tone, 0.3 * breath) * contour(seconds, 1.0, 0.95, 0.7)
    return normalise(fade(blown, 0.035, 0.3 * seconds))


def harp(pitch: float, seconds: float = 1.4) -> Signal:
    """A gently plucked string, left to ring. Its high harmonics die first."""
    harmonics = []
    for number in range(1, 9):
        life = seconds / number**0.7
        harmonics.append(sine(pitch * number, life) * decay(life, attack=0.003) / number**1.4)
    return normalise(mix(*harmonics))


def pad(rng: Rng, pitch: float, seconds: float) -> Signal:
    """Distant strings, a little out of tune with each other, swelling in and out."""
    players = (
        gain * _harmonics(vary(rng, pitch * tuning, 0.001), seconds, 1.0, 0.5, 0.25, 0.15, 0.08)
        for tuning, gain in ((1.0, 1.0), (0.996, 0.4), (1.004, 0.4))
    )
    return normalise(fade(mix(*players), 0.2 * seconds, 0.3 * seconds))


def bass(pitch: float, seconds: float) -> Signal:
    """A round plucked note, with enough harmonics for small speakers."""
    tone = _harmonics(pitch, seconds, 1.0, 0.55, 0.25, 0.1) * contour(seconds, 1.0, 0.6, 0.4)
    return normalise(fade(tone, 0.012, 0.06))


def drum(rng: Rng, pitch: float, seconds: float = 0.7) -> Signal:
    """A big war drum."""
    overtone = sine(settle(seconds, pitch * 2.1, pitch * 1.5), seconds) * decay(seconds)
    skin = blast(rng, 0.2, 2500, 200)
    return normalise(mix(thump(seconds, pitch * 1.6, pitch), 0.4 * overtone, 0.5 * skin))


def sparkle(rng: Rng, seconds: float, count: int) -> Signal:
    """Tiny bells from a pentatonic scale, in which no two notes clash."""
    scale = [note(name) for name in ("A6", "B6", "D7", "E7", "F#7", "A7")]
    glints = []
    for index in range(count):
        progress = index / count
        glint = (1 - 0.8 * progress) * bell(float(rng.choice(scale)), 0.25)
        glints.append(delay(vary(rng, progress * seconds, 0.1), glint))
    return normalise(mix(*glints))


def _harmonics(pitch: Control, seconds: float, *gains: float) -> Signal:
    return mix(*(gain * sine(pitch * number, seconds) for number, gain in enumerate(gains, 1)))
