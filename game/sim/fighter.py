"""A fighter's tick: the one function that the server runs and that a client predicts with."""

from dataclasses import dataclass

from game.content.bundle import Content
from game.content.measures import to_ticks
from game.sim.arsenal import Arsenal
from game.sim.body import FALL, Body
from game.sim.catalogue import Catalogue, Weapon
from game.sim.command import Command
from game.sim.firing import step_arsenal
from game.sim.ground import Ground
from game.sim.legs import step_legs
from game.sim.movement import step_body

MAX_FIGHTERS = 512
EXPOSED_TICKS = to_ticks(0.4)


class World:
    """What stays fixed through a match."""

    def __init__(self, content: Content, seed: int) -> None:
        self.content = content
        self.seed = seed
        self.arena = content.arena
        self.catalogue = Catalogue(content.tables)
        self.ground = Ground(content.arena, seed)


@dataclass(slots=True, eq=False)
class Fighter:
    id: int
    team: int
    body: Body
    arsenal: Arsenal


def step_fighter(fighter: Fighter, command: Command, world: World, tick: int) -> Weapon | None:
    """Returns the weapon if it attacks on this tick. What the attack does is up to the caller."""
    body = fighter.body
    step_body(body, command, world.ground, tick)
    step_legs(body, command, world.catalogue)
    if body.gait is FALL:
        return None
    weapon = step_arsenal(fighter.arsenal, command, world.catalogue)
    if weapon:
        body.exposed_ticks = EXPOSED_TICKS
    return weapon
