"""Seeded bot matches with no network, for tuning: `python -m tools.trials --help`."""
