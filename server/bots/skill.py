"""How good a bot is. Every level sees the same things; they differ in hands and nerves."""

from dataclasses import astuple, dataclass

from game.content.measures import to_ticks


@dataclass(frozen=True)
class Skill:
    reaction_ticks: int  # From first seeing an enemy to firing.
    stale_looks: int  # It aims by where the enemy was, and was heading, this many looks ago.
    aim_error_degrees: float
    aim_easing: float  # The share of the way to its mark that the aim moves each tick.
    pause_chance: float  # At each look, of letting go of the trigger for a moment.
    dodges: float  # The share of a fight that it spends strafing.


SKILLS = {
    "easy": Skill(to_ticks(0.9), 3, 11.0, 0.09, pause_chance=0.3, dodges=0.4),
    "normal": Skill(to_ticks(0.42), 2, 4.5, 0.2, pause_chance=0.08, dodges=0.8),
    "hard": Skill(to_ticks(0.24), 1, 2.2, 0.35, pause_chance=0.0, dodges=1.0),
}
_RABBLE = Skill(to_ticks(1.2), 4, 15.0, 0.07, pause_chance=0.35, dodges=0.3)


def unit_skill(difficulty: str, toughness: float) -> Skill:
    """A mode's own fighters are many, so they start below a bot and rise to it at toughness 1."""
    ladder = [_RABBLE, *SKILLS.values()]
    rung = list(SKILLS).index(difficulty)
    low, high = astuple(ladder[rung]), astuple(ladder[rung + 1])
    reaction, stale, *rest = (a + (b - a) * toughness for a, b in zip(low, high, strict=True))
    return Skill(round(reaction), round(stale), *rest)
