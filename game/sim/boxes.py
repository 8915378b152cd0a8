"""Hurtboxes, hitboxes and their layers.

Teams are layers: a hurtbox is on its team's bit, and an attack's mask holds the bits that it
hurts. `can_hurt` is the only test of friend or foe that bullets, projectiles and blades make.
"""

import math
from operator import attrgetter
from typing import NamedTuple, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.content.arena import Arena
from game.content.rows import WeaponRow
from game.sim import angles
from game.sim.sight import clear_line

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Bits = TypeVar("Bits", int, Ints)

HURTBOX_RADIUS = 18
NO_TEAM = 0  # In a free-for-all.
_ALL_LAYERS = 0b111


def layer_of(team: int) -> int:
    return 1 << team


def mask_of(team: int, friendly_fire: bool = False) -> int:
    if friendly_fire or team == NO_TEAM:
        return _ALL_LAYERS
    return _ALL_LAYERS & ~layer_of(team)


def can_hurt(mask: Bits, layer: Bits) -> Bits:
    """Nonzero where an attack with this mask hurts a hurtbox on this layer."""
    return mask & layer


class Hurtboxes(NamedTuple):
    """One column for each fighter. A layer of 0 is no hurtbox at all.

    The other arrays have a row for each attack, or a single row that all attacks share.
    """

    ids: Ints
    x: Floats
    y: Floats
    layer: Ints
    ducked: Bools


class Sweeps(NamedTuple):
    """Straight paths, one for each attack. (dx, dy) are unit vectors."""

    x: Floats
    y: Floats
    dx: Floats
    dy: Floats
    length: Floats
    mask: Ints
    owner: Ints


class Contact(Struct, gc=False):
    attack: int
    fighter: int
    distance: float
    ducked: bool


def sweep(paths: Sweeps, boxes: Hurtboxes) -> list[Contact]:
    """Every hurtbox that each path may hurt and touches, nearest first."""
    to_x, to_y = boxes.x - paths.x[:, None], boxes.y - paths.y[:, None]
    dx, dy = paths.dx[:, None], paths.dy[:, None]
    ahead, aside = to_x * dx + to_y * dy, to_x * dy - to_y * dx
    # A box round each path leaves so few pairs that the exact test can take them one by one.
    attacks, columns = pairs_in(
        (np.abs(aside) <= HURTBOX_RADIUS)
        & (ahead >= -HURTBOX_RADIUS)
        & (ahead <= paths.length[:, None] + HURTBOX_RADIUS)
        & (can_hurt(paths.mask[:, None], boxes.layer) != 0)
    )
    contacts = []
    for attack, column in zip(attacks.tolist(), columns.tolist(), strict=True):
        fighter, middle = boxes.ids.item(column), ahead.item(attack, column)
        half_chord = math.sqrt(HURTBOX_RADIUS**2 - aside.item(attack, column) ** 2)
        distance = middle - half_chord if middle > half_chord else 0.0
        touches = middle + half_chord >= 0 and distance <= paths.length.item(attack)
        if touches and fighter != paths.owner.item(attack):
            ducked = boxes.ducked.item(attack % len(boxes.ducked), column)
            contacts.append(Contact(attack, fighter, distance, ducked))
    return sorted(contacts, key=attrgetter("distance"))


def pairs_in(table: Bools) -> tuple[Ints, Ints]:
    """The rows and columns that are set: `np.nonzero`, but several times as fast."""
    (places,) = table.ravel().nonzero()
    rows = places // table.shape[1]
    return rows, places - rows * table.shape[1]


class Hitbox(NamedTuple):
    """A sector of a circle: a blade's sweep, or with a half_arc of pi, a splash."""

    x: float
    y: float
    radius: float
    facing: float = 0
    half_arc: float = math.pi


def blade_hitbox(row: WeaponRow, x: float, y: float, aim: int) -> Hitbox:
    return Hitbox(x, y, row.max_range, angles.to_radians(aim), math.radians(row.spread))


def overlap(hitbox: Hitbox, mask: int, owner: int, boxes: Hurtboxes, arena: Arena) -> list[int]:
    """The fighters that a hitbox may hurt and touches, other than through a wall."""
    to_x, to_y = boxes.x[0] - hitbox.x, boxes.y[0] - hitbox.y
    hurts = can_hurt(np.full_like(boxes.ids, mask), boxes.layer[0]) != 0
    in_range = np.hypot(to_x, to_y) <= hitbox.radius + HURTBOX_RADIUS
    touched = []
    for column in np.flatnonzero(hurts & in_range & (boxes.ids != owner)):
        dx, dy = float(to_x[column]), float(to_y[column])
        if _within_arc(hitbox, dx, dy) and clear_line(
            arena, hitbox.x, hitbox.y, hitbox.x + dx, hitbox.y + dy
        ):
            touched.append(int(boxes.ids[column]))
    return touched


def _within_arc(hitbox: Hitbox, dx: float, dy: float) -> bool:
    distance = math.hypot(dx, dy)
    if distance <= HURTBOX_RADIUS:
        return True
    off_centre = abs(math.remainder(math.atan2(dy, dx) - hitbox.facing, math.tau))
    return off_centre <= hitbox.half_arc + math.asin(HURTBOX_RADIUS / distance)
