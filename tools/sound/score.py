"""Written music, and the closing of it into a loop."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tools.sound.instruments import note
from tools.sound.signals import Signal, sample_count

REST = "-"


class Note(NamedTuple):
    pitch: float
    start: int  # In beats, as is the length.
    length: int


def read_bar(text: str, beats: int) -> list[Note]:
    """Read a bar such as "D5:3 E5 -:2": D for three beats, E for one, then two beats' rest."""
    notes = []
    start = 0
    for word in text.split():
        name, _, written_length = word.partition(":")
        length = int(written_length or 1)
        if name != REST:
            notes.append(Note(note(name), start, length))
        start += length
    if start != beats:
        raise ValueError(f"{text!r} has {start} beats, not {beats}")
    return notes


def loop(seconds: float, sounds: Iterable[tuple[float, Signal]]) -> Signal:
    """Mix sounds, each from its start time. What rings past the end is heard at the beginning."""
    total = np.zeros(sample_count(seconds))
    for start, sound in sounds:
        places = (sample_count(start) + np.arange(len(sound))) % len(total)
        np.add.at(total, places, sound)
    return total
