"""Writes and reads recordings of Frames. docs/replays.md describes the format."""

from game.replay.errors import ReplayError
from game.replay.folder import SUFFIX
from game.replay.reader import Summary, describe

__all__ = ["SUFFIX", "ReplayError", "Summary", "describe"]
