"""Sounds a Scene."""
