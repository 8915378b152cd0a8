"""Synthesises every sound of the game. `python -m tools.sound` rewrites assets/sounds/.

From the bottom up: `signals`, `envelopes`, `filters` and `effects` are the raw materials,
`foley` and `instruments` are small sounds made of them, `recipes` layer those into the game's
sounds, `score` reads written music, and `mastering` brings each sound to its place in the mix.
"""
