"""Compiles a map made in the Tiled editor into an Arena. Start reading at `loader.py`."""

from game.content.tiled.loader import load_arena

__all__ = ["load_arena"]
