"""Brains that turn what a fighter can see into Commands."""
