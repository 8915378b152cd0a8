"""Draws a Scene."""
