"""Every projectile in flight, as arrays whose slots are reused."""

import numpy as np

from game.content.rows import WeaponRow
from game.sim.boxes import Floats, Ints
from game.sim.projectiles.flight import Flight, Launch
from game.sim.projectiles.kinds import PROJECTILE_KINDS

_FIRST_CAPACITY = 32

# What every kind of projectile has.
_SLOT = np.dtype(
    [
        ("live", bool),
        ("kind", int),
        ("owner", int),
        ("mask", int),
        ("damage", int),
        ("pierce_left", int),
        ("start", float, 2),
        ("target", float, 2),
        ("arc_height", float),
        ("launch_tick", int),
        ("flight_ticks", float),
        ("end_t", float),
    ]
)


class Pool:
    def __init__(self) -> None:
        self.slots = np.zeros(_FIRST_CAPACITY, _SLOT)
        self.launches: dict[int, Launch] = {}  # By slot, for the live ones.
        self.hits: dict[int, set[int]] = {}  # Whom each has hit.
        self._free = list(reversed(range(_FIRST_CAPACITY)))

    def __len__(self) -> int:
        return len(self.launches)

    @property
    def capacity(self) -> int:
        return len(self.slots)

    def add(self, launch: Launch, flight: Flight, row: WeaponRow, mask: int) -> int:
        if not self._free:
            self._grow()
        slot = self._free.pop()
        # Writing the whole record leaves nothing of the slot's last projectile.
        self.slots[slot] = (
            True,
            list(PROJECTILE_KINDS).index(row.kind),
            launch.owner,
            mask,
            row.damage,
            row.pierce_count,
            flight.start,
            flight.target,
            row.arc_height,
            launch.tick,
            flight.ticks,
            flight.end_t,
        )
        self.launches[slot] = launch
        self.hits[slot] = set()
        return slot

    def remove(self, slot: int) -> None:
        self.slots["live"][slot] = False
        del self.launches[slot], self.hits[slot]
        self._free.append(slot)

    def live(self) -> Ints:
        return np.flatnonzero(self.slots["live"])

    def progress(self, slots: Ints, age_ticks: Floats) -> Floats:
        """Each projectile's t at the given age, held at the end of its flight."""
        t: Floats = age_ticks / self.slots["flight_ticks"][slots]
        end_t: Floats = self.slots["end_t"][slots]
        return np.clip(t, 0, end_t)

    def locate(self, slots: Ints, t: Floats) -> tuple[Floats, Floats]:
        """Ground points and heights, with one call for each kind."""
        points, heights = np.empty((len(slots), 2)), np.empty(len(slots))
        kinds = self.slots["kind"][slots]
        start, target, arc_height = (self.slots[name] for name in ("start", "target", "arc_height"))
        for index, kind in enumerate(PROJECTILE_KINDS.values()):
            chosen = np.flatnonzero(kinds == index)
            if len(chosen):
                own = slots[chosen]
                located = kind.motion(start[own], target[own], arc_height[own], t[chosen])
                points[chosen], heights[chosen] = located
        return points, heights

    def _grow(self) -> None:
        capacity = self.capacity
        self.slots = np.concatenate([self.slots, np.zeros(capacity, _SLOT)])
        self._free += reversed(range(capacity, 2 * capacity))
