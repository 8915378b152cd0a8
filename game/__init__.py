"""Everything that a player's machine runs, and the rules that it shares with the server."""
