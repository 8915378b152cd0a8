"""Draws the palette that maps are painted with, and overview pictures of the maps."""
