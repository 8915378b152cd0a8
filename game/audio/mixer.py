"""Plays sounds by name, and keeps their sum from clipping however many there are."""

import logging
import math
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import pygame

from game.content.library import Library
from game.hush import hushed

VOICES = 40
HEADROOM = 0.95

_RATE = 44_100
_BLOCK_SECONDS = 0.02
_LATENCY_SECONDS = 0.05  # The most by which what is heard trails our clock.
_RECOVERY_PER_SECOND = 3
_FADE_MS = 60
_VOICES_KEPT_FOR_IMPORTANT = 12

log = logging.getLogger(__name__)


class _Sample(NamedTuple):
    sound: pygame.mixer.Sound
    peaks_to_come: list[float]  # For each block, the loudest that it or any later one gets.


@dataclass(slots=True)
class _Voice:
    channel: pygame.mixer.Channel
    sample: _Sample
    left: float
    right: float
    started: float
    loops: bool
    is_music: bool
    owner: Hashable


class Mixer:
    """With no sound card it plays nothing, and says so once."""

    def __init__(self, library: Library) -> None:
        self.effects_volume = 1.0
        self.music_volume = 1.0
        self._files: dict[str, list[Path]] = defaultdict(list)
        self._samples: dict[Path, _Sample | None] = {}
        self._voices: dict[int, _Voice] = {}  # By channel.
        self._duck = 1.0
        self._now = 0.0
        self._random = Random()
        try:
            with hushed():
                pygame.mixer.init(_RATE, -16, 2, 512, allowedchanges=0)
        except pygame.error as error:
            log.warning("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(VOICES)
        self.use_library(library)

    def use_library(self, library: Library) -> None:
        if pygame.mixer.get_init():
            self._files.clear()
            for stem, path in library.files("sounds", ".wav").items():
                self._files[stem.partition(".")[0]].append(path)

    def preload(self) -> None:
        """Or each sound is read when it is first played, in the middle of a frame."""
        for paths in self._files.values():
            for path in paths:
                self._sample(path)

    def has(self, name: str) -> bool:
        return name in self._files

    def play(
        self,
        name: str,
        gain: float = 1,
        pan: float = 0,
        owner: Hashable = None,
        loops: bool = False,
        is_music: bool = False,
    ) -> None:
        """`pan` runs from -1, left, to 1. When voices run short, quieter sounds go unplayed."""
        free = [index for index in range(VOICES) if index not in self._voices]
        if name not in self._files or len(free) <= _VOICES_KEPT_FOR_IMPORTANT * (gain < 1):
            return
        sample = self._sample(self._random.choice(self._files[name]))
        if sample:
            left, right = gain * min(1, 1 - pan), gain * min(1, 1 + pan)
            channel = pygame.mixer.Channel(free[0])
            voice = _Voice(channel, sample, left, right, self._now, loops, is_music, owner)
            self._voices[free[0]] = voice
            self._limit(recovery=0)  # The others make room before the new one starts.
            channel.play(sample.sound, loops=-loops, fade_ms=800 * loops)
            self._apply(voice)

    def stop(self, owner: Hashable) -> None:
        """Fades, because a cut would click."""
        for voice in self._voices.values():
            if voice.owner == owner:
                voice.channel.fadeout(400 if voice.loops else _FADE_MS)
                voice.owner = None

    def is_playing(self, owner: Hashable) -> bool:
        return any(voice.owner == owner for voice in self._voices.values())

    def update(self, seconds: float) -> None:
        self._now += seconds
        self._voices = {i: voice for i, voice in self._voices.items() if voice.channel.get_busy()}
        self._limit(recovery=-math.expm1(-seconds * _RECOVERY_PER_SECOND))
        for voice in self._voices.values():
            self._apply(voice)

    def _limit(self, recovery: float) -> None:
        """Turns everything down by as much as the worst case needs: all peaks at once."""
        left = right = 0.0
        for voice in self._voices.values():
            age = 0 if voice.loops else max(0, self._now - voice.started - _LATENCY_SECONDS)
            peaks = voice.sample.peaks_to_come
            peak = peaks[min(int(age / _BLOCK_SECONDS), len(peaks) - 1)] * self._volume(voice)
            left, right = left + peak * voice.left, right + peak * voice.right
        allowed = HEADROOM / max(left, right, HEADROOM)
        self._duck, before = min(allowed, self._duck + (1 - self._duck) * recovery), self._duck
        if self._duck < before:
            for voice in self._voices.values():
                self._apply(voice)

    def _volume(self, voice: _Voice) -> float:
        return self.music_volume if voice.is_music else self.effects_volume

    def _apply(self, voice: _Voice) -> None:
        level = self._volume(voice) * self._duck
        voice.channel.set_volume(voice.left * level, voice.right * level)

    def _sample(self, path: Path) -> _Sample | None:
        if path not in self._samples:
            try:
                sound = pygame.mixer.Sound(path)
            except pygame.error as error:
                log.warning("%s cannot be played: %s", path, error)
                self._samples[path] = None
            else:
                self._samples[path] = _Sample(sound, _peaks_to_come(sound))
        return self._samples[path]


def _peaks_to_come(sound: pygame.mixer.Sound) -> list[float]:
    levels = np.abs(np.frombuffer(sound.get_raw() + bytes(4), np.int16).astype(np.int32))
    block_starts = np.arange(0, len(levels), 2 * round(_RATE * _BLOCK_SECONDS))
    peaks = np.maximum.reduceat(levels, block_starts) / 32768
    return list(np.maximum.accumulate(peaks[::-1])[::-1].tolist())
