"""Instant shots. The server deals damage with these traces, and clients draw tracers with them."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct, field

from game.content.arena import Arena
from game.content.measures import TILE
from game.content.rows import WeaponRow
from game.sim import angles, noise
from game.sim.body import JUMP, RUN, Gait
from game.sim.boxes import HURTBOX_RADIUS, Contact, Hurtboxes, Sweeps, sweep
from game.sim.sight import Span, distance_to_view_edge, trace

COVER_REACH = 1.5 * TILE
MOVING_SPREAD = 1.5
CROUCHED_SPREAD = 0.6


class Shot(Struct, frozen=True, gc=False):
    """A pull of the trigger, from the centre of the body so that no barrel pokes through a wall."""

    owner: int
    number: int
    row: WeaponRow
    mask: int
    x: float
    y: float
    aim: int
    gait: Gait
    crouched: bool


class Bullet(Struct):
    shot: Shot
    dx: float
    dy: float
    length: float
    covers: list[Span]
    stopped: bool  # By a wall, cover or a fighter, and not by running out of range.
    victims: list[int] = field(default_factory=list)

    @property
    def end(self) -> tuple[float, float]:
        return self.shot.x + self.dx * self.length, self.shot.y + self.dy * self.length


def spread_degrees(row: WeaponRow, gait: Gait, crouched: bool) -> float:
    moving = gait is RUN or gait is JUMP
    return row.spread * (MOVING_SPREAD if moving else 1) * (CROUCHED_SPREAD if crouched else 1)


def trace_bullets(shot: Shot, arena: Arena) -> list[Bullet]:
    """Each pellet's path as far as the map lets it go."""
    row = shot.row
    spread = math.radians(spread_degrees(row, shot.gait, shot.crouched))
    bullets = []
    for pellet in range(row.pellets):
        # Each pellet has its own slice of the cone, so a blast never clumps by luck.
        across = (pellet + noise.uniform(shot.owner, shot.number, pellet)) / row.pellets
        heading = angles.to_radians(shot.aim) + spread * (2 * across - 1)
        dx, dy = math.cos(heading), math.sin(heading)
        reach = min(row.max_range, distance_to_view_edge(dx, dy))
        length, covers = trace(arena, shot.x, shot.y, dx, dy, reach)
        if shot.crouched and covers:
            length = covers[0][0]
        bullets.append(Bullet(shot, dx, dy, length, covers, stopped=length < reach))
    return bullets


def strike(bullets: Sequence[Bullet], boxes: Hurtboxes) -> None:
    """Fills in each bullet's victims, and cuts it short where it stops."""
    paths = np.array([(b.shot.x, b.shot.y, b.dx, b.dy, b.length) for b in bullets]).T
    masks, owners = np.array([(b.shot.mask, b.shot.owner) for b in bullets]).T
    x, y, dx, dy, length = paths
    for contact in sweep(Sweeps(x, y, dx, dy, length, masks, owners), boxes):
        bullet = bullets[contact.attack]
        pierce_count = bullet.shot.row.pierce_count
        if contact.distance > bullet.length or len(bullet.victims) == pierce_count:
            continue
        shelter = _shelter(bullet, contact)
        if shelter is not None:
            bullet.length, bullet.stopped = shelter, True
            continue
        bullet.victims.append(contact.fighter)
        if len(bullet.victims) == pierce_count:
            bullet.length, bullet.stopped = contact.distance, True


def _shelter(bullet: Bullet, contact: Contact) -> float | None:
    """The distance to the cover that this fighter is ducked behind, if there is any."""
    if contact.ducked:
        centre = contact.distance + HURTBOX_RADIUS
        for enters, leaves in bullet.covers:
            if enters < centre and centre - leaves <= COVER_REACH:
                return enters
    return None
