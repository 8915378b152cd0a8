"""How a server is set up."""

from dataclasses import dataclass, field

MOST_PLAYERS = 256


@dataclass(frozen=True)
class Settings:
    mode: str = "tdm"
    bots: int = 0  # Bots fill the match up to this many fighters.
    difficulty: str = "normal"
    max_players: int = 16
    password: str = field(default="", repr=False)
