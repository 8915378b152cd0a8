"""Projectiles on the server: flying them, and declaring what they hit. They never rewind."""

from collections.abc import Iterator

import numpy as np

from game.net.events import T_STEPS, Spent
from game.sim import angles
from game.sim.boxes import Floats, Hitbox, Hurtboxes, Ints, Sweeps, overlap, sweep
from game.sim.fighter import World
from game.sim.projectiles.flight import HITS_BELOW_HEIGHT, Launch, plan_flight
from game.sim.projectiles.pool import Pool
from server.match.combatant import Blow


class Volleys:
    def __init__(self, world: World) -> None:
        self.world = world
        self.pool = Pool()
        # What the latest tick brought, by slot:
        self.launched: list[tuple[int, Launch]] = []
        self.spent: list[tuple[int, Spent]] = []

    def launch(self, launch: Launch, mask: int) -> None:
        row = self.world.catalogue.weapons[launch.weapon].row
        flight = plan_flight(launch, row, self.world.arena)
        self.launched.append((self.pool.add(launch, flight, row, mask), launch))

    def forget(self, owner: int) -> None:
        """What a leaver had in the air hurts nobody."""
        self.pool.slots["mask"][self.pool.slots["owner"] == owner] = 0

    def step(self, boxes: Hurtboxes, tick: int) -> Iterator[Blow]:
        pool = self.pool
        slots = pool.live()
        age = (tick - pool.slots["launch_tick"][slots]).astype(float)
        t_before, t_after = pool.progress(slots, age - 1), pool.progress(slots, age)
        yield from self._sweep(slots, t_before, t_after, boxes)

        for slot in slots[t_after >= pool.slots["end_t"][slots]].tolist():
            if slot in pool.launches:
                yield from self._splash(slot, boxes)
                pool.remove(slot)

    def _sweep(
        self, slots: Ints, t_before: Floats, t_after: Floats, boxes: Hurtboxes
    ) -> Iterator[Blow]:
        """Tests the whole of this tick's travel, so that nothing tunnels however fast it flies."""
        pool = self.pool
        starts, start_heights = pool.locate(slots, t_before)
        ends, end_heights = pool.locate(slots, t_after)
        (moving,) = np.nonzero((ends != starts).any(axis=1))
        travel = ends[moving] - starts[moving]
        length = np.hypot(travel[:, 0], travel[:, 1])
        paths = Sweeps(
            x=starts[moving, 0],
            y=starts[moving, 1],
            dx=travel[:, 0] / length,
            dy=travel[:, 1] / length,
            length=length,
            mask=pool.slots["mask"][slots[moving]],
            owner=pool.slots["owner"][slots[moving]],
        )
        for contact in sweep(paths, boxes):
            index = moving[contact.attack]
            slot = int(slots[index])
            if slot not in pool.launches or contact.fighter in pool.hits[slot]:
                continue
            share = contact.distance / length[contact.attack]
            height = start_heights[index] + (end_heights[index] - start_heights[index]) * share
            if height < HITS_BELOW_HEIGHT:
                yield self._hit(slot, contact.fighter, angles.towards(*travel[contact.attack]))
                t = t_before[index] + (t_after[index] - t_before[index]) * share
                yield from self._pierce(slot, t, boxes)

    def _pierce(self, slot: int, t: float, boxes: Hurtboxes) -> Iterator[Blow]:
        pierce_left = self.pool.slots["pierce_left"]
        pierce_left[slot] -= 1
        if not pierce_left[slot]:
            launch = self.pool.launches[slot]
            self.spent.append((slot, Spent(launch.owner, launch.shot, round(t * T_STEPS))))
            self.pool.slots["end_t"][slot] = t  # It bursts where it stops.
            yield from self._splash(slot, boxes)
            self.pool.remove(slot)

    def _splash(self, slot: int, boxes: Hurtboxes) -> Iterator[Blow]:
        pool = self.pool
        launch = pool.launches[slot]
        radius = self.world.catalogue.weapons[launch.weapon].row.splash
        if not radius:
            return
        here = np.array([slot])
        # A hair short of the end, so that one stopped by a wall bursts outside it.
        points, _ = pool.locate(here, pool.slots["end_t"][here] - 1e-6)
        x, y = points[0].tolist()
        mask = int(pool.slots["mask"][slot])
        for victim in overlap(Hitbox(x, y, radius), mask, launch.owner, boxes, self.world.arena):
            if victim not in pool.hits[slot]:
                yield self._hit(slot, victim, launch.aim)

    def _hit(self, slot: int, victim: int, heading: int) -> Blow:
        launch, hits = self.pool.launches[slot], self.pool.hits[slot]
        hits.add(victim)
        weapon = self.world.catalogue.weapons[launch.weapon]
        damage = int(self.pool.slots["damage"][slot])
        return Blow(launch.owner, victim, weapon, damage, heading, min(len(hits), 255))
