"""Projectiles as one viewer sees them.

Others are drawn in the past, and you in the present. So another's arrow leaves their bow in their
time and gains on yours early in its flight: what you see hit you is what hits you. Your own leaves
at once and falls back to their time, so that it hits them where you see them.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.client.cues import Ending, Landed
from game.client.figures import Me
from game.content.measures import TICK_RATE
from game.content.rows import WeaponRow
from game.net.events import T_STEPS, Spent
from game.sim.boxes import HURTBOX_RADIUS, can_hurt, layer_of, mask_of
from game.sim.fighter import World
from game.sim.projectiles.flight import HITS_BELOW_HEIGHT, Flight, Launch, plan_flight
from game.sim.projectiles.pool import Pool

MAX_FLIGHTS = 2000
CONFIRM_WITHIN_TICKS = 20

_TRAIL_TICKS = np.array([0, 0.5, 2, 4, 6, 8, 10, 12, 14])


class Missile(NamedTuple):
    launch: Launch
    row: WeaponRow
    landing: tuple[float, float]
    progress: float  # From 0 at the launch to 1 at the landing.
    path: list[list[float]]  # Ground x, y and height: where it is, then ever further behind.


@dataclass(slots=True)
class _Track:
    slot: int
    launch: Launch
    row: WeaponRow
    flight: Flight
    confirmed: bool
    spent_t: float | None = None
    slide_ticks: float | None = None
    over: bool = False


class Flights:
    def __init__(self, world: World, viewer_id: int) -> None:
        self.world = world
        self.viewer_id = viewer_id
        self.friendly_fire = False
        self.pool = Pool()
        self._tracks: dict[tuple[int, int], _Track] = {}

    def predict(self, launch: Launch) -> None:
        self._add(launch, confirmed=False)

    def confirm(self, launch: Launch) -> None:
        predicted = self._tracks.get((launch.owner, launch.shot))
        if predicted and not predicted.confirmed:
            # It is already in the air on screen; another launch record would make it jump.
            predicted.confirmed = True
        elif len(self._tracks) < MAX_FLIGHTS:
            self._add(launch, confirmed=True)

    def plan(self, launch: Launch, row: WeaponRow) -> Flight:
        """A replay overrides this with the flight that was recorded."""
        return plan_flight(launch, row, self.world.arena)

    def spend(self, spent: Spent) -> None:
        if track := self._tracks.get((spent.owner, spent.shot)):
            track.spent_t = spent.t / T_STEPS

    def drop_unconfirmed(self, server_tick: int, alive: bool) -> None:
        """The server has passed these launches by: the archer died first, say."""
        for key, track in list(self._tracks.items()):
            overdue = server_tick > track.launch.tick + CONFIRM_WITHIN_TICKS
            if not track.confirmed and (overdue or not alive):
                self._remove(key)

    def advance(
        self, others_tick: float, own_tick: float, me: Me | None
    ) -> tuple[list[Missile], list[Landed]]:
        aged = [
            (track, age)
            for track in self._tracks.values()
            if not track.over and (age := self._age(track, others_tick, own_tick, me)) >= 0
        ]
        missiles, landings = [], []
        for (track, age), path in zip(aged, self._paths(aged), strict=True):
            flight, t = track.flight, age / track.flight.ticks
            end_t = flight.end_t if track.spent_t is None else track.spent_t
            if me and self._stops_in(me, track, *path[0]):
                track.spent_t = end_t = t
            if t >= end_t:
                track.over = True
                landings.append(self._landing(track, end_t, own_tick))
            else:
                landing = self._point(track, flight.end_t) if track.row.splash else flight.target
                missiles.append(Missile(track.launch, track.row, landing, t / flight.end_t, path))
        # A predicted one is kept until its confirmation comes, or that would launch it again.
        for key in [key for key, track in self._tracks.items() if track.over and track.confirmed]:
            self._remove(key)
        return missiles, landings

    def _age(self, track: _Track, others_tick: float, own_tick: float, me: Me | None) -> float:
        launch, lag = track.launch, max(0.0, own_tick - others_tick)
        if launch.owner == self.viewer_id:
            age = max(0.0, own_tick - launch.tick)
            if track.slide_ticks is None:  # Fixed, or each late snapshot would make it stutter.
                track.slide_ticks = lag
            return age - min(track.slide_ticks, age / 2)
        age = others_tick - launch.tick
        if age >= 0 and track.slide_ticks is None:
            distance = math.inf  # One that cannot hurt the viewer need not leap from the bow.
            if me and self._may_hurt(launch, me):
                distance = math.hypot(me.x - launch.x, me.y - launch.y)
            ticks_to_me = (distance - 2 * HURTBOX_RADIUS) / track.row.speed * TICK_RATE
            track.slide_ticks = max(1.0, min(lag, ticks_to_me - lag))
        return age + lag * min(1.0, age / (track.slide_ticks or 1))

    def _paths(self, aged: list[tuple[_Track, float]]) -> list[list[list[float]]]:
        if not aged:
            return []
        slots = np.repeat([track.slot for track, _ in aged], len(_TRAIL_TICKS))
        ages = (np.array([age for _, age in aged])[:, None] - _TRAIL_TICKS).ravel()
        points, heights = self.pool.locate(slots, self.pool.progress(slots, ages))
        return list(np.column_stack([points, heights]).reshape(len(aged), -1, 3).tolist())

    def _may_hurt(self, launch: Launch, me: Me) -> bool:
        return bool(can_hurt(mask_of(launch.team, self.friendly_fire), layer_of(me.team)))

    def _stops_in(self, me: Me, track: _Track, x: float, y: float, height: float) -> bool:
        """Only for show: word of the hit comes a round trip after the viewer has seen it."""
        return (
            track.row.pierce_count == 1
            and track.launch.owner != me.id
            and height < HITS_BELOW_HEIGHT
            and self._may_hurt(track.launch, me)
            and math.hypot(x - me.x, y - me.y) <= HURTBOX_RADIUS
        )

    def _landing(self, track: _Track, t: float, tick: float) -> Landed:
        x, y = self._point(track, t)
        supported, platform = self.world.ground.footing(x, y, round(tick))
        if track.spent_t is not None:
            ending = Ending.FIGHTER
        elif track.flight.end_t < 1:
            ending = Ending.WALL
        else:
            ending = Ending.GROUND if supported else Ending.SKY
        return Landed(track.row, track.launch.team, x, y, track.launch.aim, ending, platform)

    def _point(self, track: _Track, t: float) -> tuple[float, float]:
        points, _ = self.pool.locate(np.array([track.slot]), np.array([t]))
        return float(points[0, 0]), float(points[0, 1])

    def _add(self, launch: Launch, confirmed: bool) -> None:
        key = launch.owner, launch.shot
        if key in self._tracks:
            self._remove(key)
        row = self.world.catalogue.weapons[launch.weapon].row
        flight = self.plan(launch, row)
        slot = self.pool.add(launch, flight, row, mask_of(launch.team))
        self._tracks[key] = _Track(slot, launch, row, flight, confirmed)

    def _remove(self, key: tuple[int, int]) -> None:
        self.pool.remove(self._tracks.pop(key).slot)
