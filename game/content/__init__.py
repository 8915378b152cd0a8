"""Typed game data, and the loaders that read it from tables, sheets and maps."""
