"""The menu's theme: 32 bars of six-eight in D, like the stings.

A flute states the tune and answers it, a horn takes the middle, and the flute returns to end on
the victory fanfare's flat sixth and flat seventh. The last bar leads back into the first.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from tools.sound.effects import reverb
from tools.sound.foley import knock, whoosh
from tools.sound.instruments import bass, bell, drum, flute, harp, horn, note, pad, phrase
from tools.sound.recipe import Recipe
from tools.sound.score import loop, read_bar
from tools.sound.signals import Rng, Signal, mix, vary

BEAT_SECONDS = 0.24  # A beat here is an eighth note.
BEATS_PER_BAR = 6
BAR_SECONDS = BEATS_PER_BAR * BEAT_SECONDS
# Each note of the tune is held this far into the next, which joins them.
SLUR_SECONDS = 0.05

# Sounds, each with its start in beats from the beginning of the bar.
Part: TypeAlias = Iterator[tuple[int, Signal]]


class Chord(NamedTuple):
    bass: str
    harp: str
    pad: str


class Section(NamedTuple):
    lead: Callable[[Rng, float, float], Signal]
    drums: float  # Their gain.
    bars: tuple[tuple[str, str], ...]  # A chord, and the tune over it.


# From one chord to the next the pad moves by small steps, and the harp often adds a ninth.
CHORDS = {
    "D": Chord("D2:3 A2:2 D3", "D3 A3 D4 E4 F#4 A3", "A3 D4 F#4"),
    "Em": Chord("E2:3 B2:2 E2", "E3 B3 E4 G4 E4 B3", "B3 E4 G4"),
    "G": Chord("G2:3 D3:2 G2", "G3 D4 G4 A4 B4 D4", "B3 D4 G4"),
    "A": Chord("A2:3 E2:2 A2", "A3 C#4 E4 B4 A4 E4", "A3 C#4 E4"),
    "Bb": Chord("Bb2:3 F2:2 Bb2", "Bb3 D4 F4 C5 Bb4 F4", "Bb3 D4 F4"),
    "Bm": Chord("B2:3 F#2:2 B2", "F#3 B3 D4 F#4 B4 D4", "B3 D4 F#4"),
    "C": Chord("C3:3 G2:2 C3", "C3 G3 C4 D4 E4 G3", "C4 E4 G4"),
}

OPENING = (
    ("D", "D5:3 A4 D5 E5"),
    ("D", "F#5:2 G5 A5:3"),
)
CALL = (
    *OPENING,
    ("C", "G5:2 E5 C5:2 E5"),
    ("G", "D5:5 -"),
    ("Bm", "D5:3 B4 D5 F#5"),
    ("G", "G5:2 A5 B5:3"),
    ("Em", "G5:2 F#5 E5:2 D5"),
    ("A", "E5:5 -"),
)
ANSWER = (
    *OPENING,
    ("C", "G5:2 A5 C6:2 G5"),
    ("G", "B5:5 -"),
    ("Em", "B5:2 A5 G5:2 E5"),
    ("D", "A5:2 F#5 D5:2 F#5"),
    ("A", "E5:3 A4:2 C#5"),
    ("D", "D5:5 -"),
)
MIDDLE = (
    ("Bm", "F#4:3 B4:3"),
    ("G", "D5:3 B4:2 G4"),
    ("D", "A4:4 G4 F#4"),
    ("A", "E4:5 -"),
    ("Bm", "F#4:3 B4:2 C#5"),
    ("G", "D5:3 B4:2 D5"),
    ("Em", "E5:3 B4:3"),
    ("A", "C#5:3 E5:3"),
)
HOMECOMING = (
    *CALL[:4],
    ("Bb", "F5:3 D5 F5 Bb5"),
    ("C", "G5:3 E5 G5 C6"),
    ("D", "D6:6"),
    ("A", "-:3 A5 E5 C#5"),
)


def _soft_horn(rng: Rng, pitch: float, seconds: float) -> Signal:
    return 1.45 * horn(rng, pitch, seconds, brightness=2.5)


def _flute_and_bell(rng: Rng, pitch: float, seconds: float) -> Signal:
    return mix(flute(rng, pitch, seconds), 0.25 * bell(2 * pitch, 1.0))


SECTIONS = (
    Section(flute, drums=0.5, bars=CALL),
    Section(flute, drums=0.8, bars=ANSWER),
    Section(_soft_horn, drums=0.6, bars=MIDDLE),
    Section(_flute_and_bell, drums=1.0, bars=HOMECOMING),
)
LOOP_SECONDS = BAR_SECONDS * sum(len(section.bars) for section in SECTIONS)


def menu_music(rng: Rng) -> Signal:
    distant: list[tuple[float, Signal]] = []
    near: list[tuple[float, Signal]] = []
    bars = ((section, place) for section in SECTIONS for place in range(len(section.bars)))
    for number, (section, place) in enumerate(bars):
        chord_name, tune = section.bars[place]
        chord = CHORDS[chord_name]
        is_last = place == len(section.bars) - 1
        distant += _in_bar(number, _melody(rng, section, tune), _harmony(rng, chord))
        near += _in_bar(number, _bass_line(chord), _percussion(rng, section.drums, is_last))
    sky = reverb(rng, loop(LOOP_SECONDS, distant), 2.2, wet=0.25)
    return loop(LOOP_SECONDS, [(0.0, sky), *near])


def _in_bar(number: int, *parts: Part) -> list[tuple[float, Signal]]:
    start = number * BAR_SECONDS
    return [(start + beat * BEAT_SECONDS, sound) for part in parts for beat, sound in part]


def _melody(rng: Rng, section: Section, tune: str) -> Part:
    for pitch, start, length in read_bar(tune, BEATS_PER_BAR):
        tone = section.lead(rng, pitch, length * BEAT_SECONDS + SLUR_SECONDS)
        yield start, _accent(rng, start) * tone


def _harmony(rng: Rng, chord: Chord) -> Part:
    yield 0, 0.55 * phrase(partial(pad, rng, seconds=BAR_SECONDS + 0.4), chord.pad, spacing=0.0)
    for pitch, start, _ in read_bar(chord.harp, BEATS_PER_BAR):
        yield start, 0.6 * _accent(rng, start) * harp(pitch)


def _bass_line(chord: Chord) -> Part:
    for pitch, start, length in read_bar(chord.bass, BEATS_PER_BAR):
        yield start, 0.8 * bass(pitch, length * BEAT_SECONDS)


def _percussion(rng: Rng, gain: float, with_fill: bool) -> Part:
    """A drum, a wood block and a shaker. A fill announces the next section."""
    yield 0, 0.7 * gain * drum(rng, note("D2"), 0.4)
    yield 3, 0.45 * gain * knock(rng, 620)
    for beat in range(BEATS_PER_BAR):
        shake = whoosh(rng, 0.07, 5000, 6500, q=1.5)
        yield beat, 0.2 * gain * _accent(rng, beat) * shake
    if with_fill:
        for beat in (4, 5):
            yield beat, 0.5 * gain * drum(rng, note("A2"), 0.25)


def _accent(rng: Rng, beat: int) -> float:
    """Six-eight leans on its first and fourth beats."""
    return vary(rng, 1.0 if beat % 3 == 0 else 0.8)


RECIPES = (Recipe("menu_music", menu_music, loudness=-24, loops=True),)
