"""The benchmarks' one error."""


class BenchError(Exception):
    """A measurement could not be made. The message says why, in a sentence."""
