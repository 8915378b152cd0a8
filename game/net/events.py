"""Things that happen once. Snapshots repeat them until they are acknowledged."""

from typing import Annotated

from msgspec import Meta, Struct

from game.content.arena import MAX_PICKUPS
from game.sim.command import Angle, Byte
from game.sim.projectiles.flight import FighterId, Launch, Team, Tick, WholeUnits

T_STEPS = 1000


class _Event(Struct, frozen=True, array_like=True, gc=False):
    pass


class Launched(_Event, frozen=True, tag=1):
    launch: Launch


class Spent(_Event, frozen=True, tag=2):
    """A projectile used up its piercing before the end of its flight."""

    owner: FighterId
    shot: Byte
    t: Annotated[int, Meta(ge=0, le=T_STEPS)]


class Hit(_Event, frozen=True, tag=3):
    """Sent to the attacker and the victim only."""

    attacker: FighterId
    victim: FighterId
    weapon: Byte
    damage: Byte
    heading: Angle  # The way that the attack was travelling.
    nth_victim: Byte  # Of this projectile or bullet.
    fatal: bool


class Died(_Event, frozen=True, tag=4):
    fighter: FighterId
    team: Team
    x: WholeUnits  # Relative to the platform, if there is one.
    y: WholeUnits
    platform: Byte
    heading: Angle
    fell: bool


class Taken(_Event, frozen=True, tag=5):
    pickup: Annotated[int, Meta(ge=0, lt=MAX_PICKUPS)]
    tick: Tick


class Heard(_Event, frozen=True, tag=6):
    """An attack by someone unseen, placed only roughly."""

    weapon: Byte
    x: WholeUnits
    y: WholeUnits


Event = Launched | Spent | Hit | Died | Taken | Heard
