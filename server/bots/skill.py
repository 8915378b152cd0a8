"""How good a bot is. Every level sees the same things; they differ in hands and nerves."""

from dataclasses import dataclass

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
    "easy": Skill(to_ticks(0.8), 3, 9.0, 0.10, pause_chance=0.22, dodges=0.45),
    "normal": Skill(to_ticks(0.42), 2, 4.5, 0.2, pause_chance=0.08, dodges=0.8),
    "hard": Skill(to_ticks(0.24), 1, 2.2, 0.35, pause_chance=0.0, dodges=1.0),
}
