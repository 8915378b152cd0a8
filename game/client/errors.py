"""What a session raises. Each message is one sentence, fit to show a player."""


class ConnectError(Exception):
    """The server could not be joined."""


class NoAnswerError(ConnectError):
    """Nothing answered at this address; another address or another try may do better."""


class DisconnectedError(ConnectError):
    """The session was in a match, and has ended."""
