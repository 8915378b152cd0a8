"""Runs a server for many virtual hours, with players coming and going: `python -m tools.soak`."""
