"""Projectiles' poses: worked out by the rules when recording, and only looked up when playing."""

import numpy as np

from game.replay.schema import COURSE_POSES, Course
from game.sim.boxes import Floats, Ints
from game.sim.fighter import World
from game.sim.projectiles.flight import Launch, plan_flight
from game.sim.projectiles.kinds import PROJECTILE_KINDS, straight
from game.sim.projectiles.pool import Pool

_POSE_TS = np.linspace(0, 1, COURSE_POSES)
_SHORTEST_T = 1e-6


def chart_course(launch: Launch, world: World) -> Course:
    row = world.catalogue.weapons[launch.weapon].row
    flight = plan_flight(launch, row, world.arena)
    start, target = np.array([flight.start], float), np.array([flight.target])
    motion = PROJECTILE_KINDS[row.kind].motion
    points, heights = motion(start, target, np.array([row.arc_height]), _POSE_TS)
    # Taken from the straight line, most of these are 0 and the rest repeat from shot to shot.
    poses = np.column_stack([points - straight(start, target, _POSE_TS), heights])
    return Course(
        start=flight.start,
        target=flight.target,
        ticks=flight.ticks,
        end_t=max(flight.end_t, _SHORTEST_T),
        poses=poses.round().astype(int).tolist(),
    )


class CoursePool(Pool):
    """A Pool whose projectiles follow recorded poses, whatever their kind would do today."""

    def __init__(self) -> None:
        super().__init__()
        self.courses: dict[Launch, Course] = {}

    def remove(self, slot: int) -> None:
        self.courses.pop(self.launches[slot], None)
        super().remove(slot)

    def locate(self, slots: Ints, t: Floats) -> tuple[Floats, Floats]:
        distinct, which = np.unique(slots, return_inverse=True)
        poses = np.array([self.courses[self.launches[slot]].poses for slot in distinct.tolist()])
        place = t * (COURSE_POSES - 1)
        before = np.minimum(place.astype(int), COURSE_POSES - 2)
        earlier, later = poses[which, before], poses[which, before + 1]
        pose = earlier + (later - earlier) * (place - before)[:, None]
        line = straight(self.slots["start"][slots], self.slots["target"][slots], t)
        return line + pose[:, :2], pose[:, 2]
