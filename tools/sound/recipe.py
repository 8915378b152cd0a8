"""A recipe: how one of the game's sounds is made, and how loud it is."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.sound.mastering import master_loop, master_one_shot
from tools.sound.signals import Rng, Signal


@dataclass(frozen=True)
class Recipe:
    name: str
    synthesise: Callable[[Rng], Signal]
    loudness: float  # In dBFS, as measured by `mastering.loudness_db`.
    variants: int = 1
    loops: bool = False

    @property
    def variant_numbers(self) -> range:
        return range(1, self.variants + 1)

    def file_name(self, variant: int) -> str:
        return f"{self.name}.{variant}.wav"

    def render(self, variant: int) -> Signal:
        # Seeded by name, so that adding or changing one recipe leaves the others as they were.
        rng = np.random.default_rng(zlib.crc32(self.file_name(variant).encode()))
        master = master_loop if self.loops else master_one_shot
        return master(self.synthesise(rng), self.loudness)
