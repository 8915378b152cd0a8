"""Feeds made-up input to the decoders, the client and the server: `python -m tools.fuzz`."""
