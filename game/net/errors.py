"""The one error for everything that the other end can do wrong."""


class PeerError(Exception):
    """The peer broke the protocol. The message says how."""
