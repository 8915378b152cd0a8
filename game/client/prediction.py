"""The player's own fighter: run ahead of the server, and put right by each snapshot."""

import math
from collections.abc import Iterable

from game.client.outbox import Issued
from game.content.measures import TILE
from game.net.errors import PeerError
from game.net.frame import NO_WEAPON, FighterRow, check_indices, pack_row, unpack_rows
from game.sim.arsenal import Arsenal
from game.sim.body import Body
from game.sim.catalogue import Weapon
from game.sim.command import Command
from game.sim.fighter import Fighter, World, step_fighter

SMOOTHING_PER_SECOND = 12


class Prediction:
    def __init__(self, world: World) -> None:
        self.world = world
        self.fighter: Fighter | None = None
        self.corrections = 0
        self.error = 0.0, 0.0  # Drawn position minus true position; it fades after a correction.
        self._confirmed: FighterRow | None = None
        self._tick = 0
        self._rows: list[FighterRow] = []

    @property
    def rows(self) -> tuple[FighterRow, FighterRow]:
        """The fighter on the last two ticks, to draw between."""
        return self._rows[0], self._rows[-1]

    def step(self, command: Command, tick: int) -> Weapon | None:
        assert self.fighter
        attack = step_fighter(self.fighter, command, self.world, tick)
        self._tick = tick
        self._rows = [self._rows[-1], self._row()]
        return attack

    def reconcile(
        self, own: tuple[Body, Arsenal], row: FighterRow, tick: int, later: Iterable[Issued]
    ) -> None:
        """Takes the server's state, and replays the commands that it had not yet run.

        The replay is silent: their flashes and sounds were made when they first ran.
        """
        self._check(*own)
        predicted, predicted_tick = self.fighter, self._tick
        self.fighter = Fighter(row.id, row.team, *own)
        self._confirmed, self._tick = row, tick
        replay = list(later)
        for issued in replay[:-1]:
            step_fighter(self.fighter, issued.command, self.world, issued.tick)
            self._tick = issued.tick
        self._rows = [self._row()]
        if replay:
            self.step(replay[-1].command, replay[-1].tick)
        if predicted is None:
            self.error = 0.0, 0.0
        elif predicted_tick == self._tick:
            self._absorb(predicted.body, self.fighter.body)

    def fade_error(self, seconds: float) -> None:
        kept = math.exp(-seconds * SMOOTHING_PER_SECOND)
        self.error = self.error[0] * kept, self.error[1] * kept

    def _absorb(self, wrong: Body, right: Body) -> None:
        if (wrong.fine_x, wrong.fine_y) != (right.fine_x, right.fine_y):
            self.corrections += 1
            dx, dy = wrong.x - right.x, wrong.y - right.y
            glides = math.hypot(dx, dy) < TILE
            self.error = (self.error[0] + dx, self.error[1] + dy) if glides else (0.0, 0.0)

    def _row(self) -> FighterRow:
        """The same row that onlookers get, but with the position unrounded."""
        fighter, confirmed, world = self.fighter, self._confirmed, self.world
        assert fighter and confirmed
        protected = confirmed.protected and fighter.arsenal.shots == confirmed.shots
        packed = pack_row(fighter, confirmed.health, protected, world, self._tick)
        body = fighter.body
        x, y = world.ground.to_local(body.platform, body.x, body.y, self._tick)
        return unpack_rows(packed, world)[fighter.id]._replace(x=x, y=y)

    def _check(self, body: Body, arsenal: Arsenal) -> None:
        for weapon in arsenal.weapons:
            check_indices(self.world, NO_WEAPON if weapon is None else weapon, body.platform)
        if NO_WEAPON in arsenal.weapons:
            raise PeerError("a weapon is not in the match's content")
        if len(arsenal.reserves) != len(self.world.catalogue.ammo_indices):
            raise PeerError("the reserves do not fit the match's content")
