"""Floods a server of its own on loopback, while people play on it: `python -m tools.flood`."""
