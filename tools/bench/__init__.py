"""Benchmarks: `python -m tools.bench CASE [--json] [--seconds N]`. The cases are in cases/."""
