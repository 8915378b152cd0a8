"""The interface's palette, and the teams' colours."""

from functools import cache, lru_cache

Colour = tuple[int, int, int]

INK: Colour = (16, 15, 30)
PANEL: Colour = (22, 22, 42)
SLATE: Colour = (62, 62, 92)
MUTED: Colour = (165, 165, 192)
PAPER: Colour = (246, 240, 226)
WHITE: Colour = (255, 255, 255)
GOLD: Colour = (255, 209, 102)
GREEN: Colour = (112, 222, 132)
RED: Colour = (255, 84, 84)
BLUE: Colour = (66, 153, 255)
ORANGE: Colour = (255, 122, 51)


def shown_team(team: int, fighter_id: int, viewer_id: int) -> int:
    """In a free-for-all you are drawn as the first team, and everyone else as the second."""
    return team or (1 if fighter_id == viewer_id else 2)


def team_colour(team: int) -> Colour:
    return (GOLD, BLUE, ORANGE)[team]


@cache
def team_text_colour(team: int) -> Colour:
    return mix(team_colour(team), WHITE, 0.25)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    return (
        round(one[0] + (other[0] - one[0]) * share),
        round(one[1] + (other[1] - one[1]) * share),
        round(one[2] + (other[2] - one[2]) * share),
    )


@lru_cache(maxsize=256)
def from_hex(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue
