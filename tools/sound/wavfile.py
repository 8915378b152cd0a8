"""Signals to and from 16-bit mono WAV files."""

import wave
from pathlib import Path

import numpy as np

from tools.sound.signals import SAMPLE_RATE, Signal

SOUNDS_FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
FULL_SCALE = 32_767


def write_wav(path: Path, signal: Signal) -> None:
    samples = np.round(signal * FULL_SCALE).astype(np.int16)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(samples.itemsize)
        file.setframerate(SAMPLE_RATE)
        file.writeframes(samples.tobytes())


def read_wav(path: Path) -> Signal:
    with wave.open(str(path), "rb") as file:
        frames = file.readframes(file.getnframes())
    return np.frombuffer(frames, dtype=np.int16).astype(np.float64) / FULL_SCALE
