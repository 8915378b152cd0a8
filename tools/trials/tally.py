"""What an onlooker counts during a match."""

import math
from collections import Counter
from dataclasses import dataclass, field

from game.content.measures import TICK_RATE, TILE, to_ticks
from game.sim.body import NO_PLATFORM, Gait
from server.bots.crossings import Cell, Point, cell_at
from server.match.battle import Battle
from server.match.combatant import Combatant

STUCK_TICKS = to_ticks(5)
FALL = "fall"

_SAMPLE_INTERVAL_TICKS = 6


@dataclass
class Tally:
    deaths: Counter[str] = field(default_factory=Counter)  # By weapon, or FALL.
    falls: list[Cell] = field(default_factory=list)
    stuck: list[Cell] = field(default_factory=list)
    longest_still_ticks: int = 0
    rides: Counter[str] = field(default_factory=Counter)  # By kind of platform.
    _anchors: dict[Combatant, tuple[Point, int]] = field(default_factory=dict)
    _aboard: dict[Combatant, str] = field(default_factory=dict)

    @property
    def longest_still_seconds(self) -> float:
        return self.longest_still_ticks / TICK_RATE

    def note(self, battle: Battle) -> None:
        for death in battle.deaths:
            self.deaths[death.blow.weapon.row.name if death.blow and not death.fell else FALL] += 1
            if death.fell:
                self.falls.append(cell_at(death.victim.body.x, death.victim.body.y))
        if battle.tick % _SAMPLE_INTERVAL_TICKS == 0:
            for fighter in battle.fighters.values():
                self._note_stillness(fighter, battle.tick)
                self._note_ride(fighter, battle)

    def _note_stillness(self, fighter: Combatant, tick: int) -> None:
        """Stuck is staying within a tile of one spot for STUCK_TICKS, whatever the reason."""
        here = fighter.body.x, fighter.body.y
        anchor, since_tick = self._anchors.setdefault(fighter, (here, tick))
        if math.dist(here, anchor) > TILE:
            self._anchors[fighter] = here, tick
            return
        self.longest_still_ticks = max(self.longest_still_ticks, tick - since_tick)
        if tick - since_tick == STUCK_TICKS:
            self.stuck.append(cell_at(*here))

    def _note_ride(self, fighter: Combatant, battle: Battle) -> None:
        """A ride counts once the rider is ashore again."""
        body = fighter.body
        if body.gait in (Gait.JUMP, Gait.FALL) or body.overhang_ticks:
            return
        if body.platform != NO_PLATFORM:
            platform = battle.world.ground.platforms[body.platform]
            self._aboard[fighter] = type(platform).__name__.lower()
        elif kind := self._aboard.pop(fighter, None):
            self.rides[kind] += 1
