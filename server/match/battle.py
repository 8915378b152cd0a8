"""The fighting itself: one tick of moving, attacking, being hurt and dying."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.measures import to_ticks
from game.net.events import Hit
from game.sim.arsenal import new_arsenal
from game.sim.body import FALL, Body
from game.sim.boxes import layer_of, mask_of
from game.sim.catalogue import Unit, Weapon
from game.sim.command import Command
from game.sim.fighter import World, step_fighter
from game.sim.firing import hitbox_is_live
from game.sim.movement import FALL_TICKS
from game.sim.projectiles.flight import launch_from
from server.match.attacks import Attack, judge_shots, judge_swing
from server.match.combatant import Blow, Combatant
from server.match.history import History
from server.match.pickups import Pickups
from server.match.volleys import Volleys

PROTECTION_TICKS = to_ticks(1.5)
FALL_CREDIT_TICKS = to_ticks(5)

_STAND_STILL = Command()


class Death(NamedTuple):
    victim: Combatant
    blow: Blow | None  # None for a fall that nobody helped along.
    fell: bool


class Battle:
    def __init__(self, world: World, tick: int, friendly_fire: bool = False) -> None:
        self.world = world
        self.tick = tick
        self.friendly_fire = friendly_fire
        self.fighters: dict[int, Combatant] = {}  # The living.
        self.commands: dict[int, Command] = {}  # What each will do on the next tick.
        self.history = History(world.ground)
        self.volleys = Volleys(world)
        self.pickups = Pickups(world)
        # What the latest tick brought:
        self.attacks: list[tuple[Combatant, Weapon]] = []
        self.hits: list[Hit] = []
        self.deaths: list[Death] = []

    def spawn(
        self, fighter_id: int, team: int, unit: Unit, x: float, y: float, shots: int = 0
    ) -> Combatant:
        last = self.commands.get(fighter_id, _STAND_STILL)
        body = Body(0, 0, aim=last.aim, legs=last.aim, jump_presses=last.jump_presses)
        body.place(x, y)
        fighter = self.fighters[fighter_id] = Combatant(
            id=fighter_id,
            team=team,
            body=body,
            arsenal=new_arsenal(self.world.catalogue, unit, shots, last),
            unit=unit,
            health=unit.row.health,
            layer=layer_of(team),
            mask=mask_of(team, self.friendly_fire),
            protected_until=self.tick + PROTECTION_TICKS,
        )
        return fighter

    def remove(self, fighter_id: int) -> None:
        self.fighters.pop(fighter_id, None)
        self.commands.pop(fighter_id, None)
        self.volleys.forget(fighter_id)

    def step(self, harmless: bool = False) -> None:
        self.tick += 1
        self.attacks, self.hits, self.deaths = [], [], []
        self.volleys.launched, self.volleys.spent = [], []
        shots, swings = self._move_fighters()
        self.history.record(self.fighters, self.tick)
        # Everyone attacks before anyone is hurt, so the order of fighters decides nothing.
        for blow in list(self._judge(shots, swings)):
            if not harmless:
                self._deal(blow)
        self._end_falls()
        self.pickups.step(self.fighters.values(), self.tick)

    def _move_fighters(self) -> tuple[list[Attack], list[Attack]]:
        world, tick = self.world, self.tick
        shots, swings = [], []
        for fighter in self.fighters.values():
            command = self.commands.get(fighter.id, _STAND_STILL)
            if weapon := step_fighter(fighter, command, world, tick):
                fighter.protected_until = 0
                self.attacks.append((fighter, weapon))
                if weapon.row.kind == "bullet":
                    shots.append(Attack(fighter, weapon, command))
                elif weapon.row.kind == "blade":
                    fighter.swing_victims = set()
                else:
                    self.volleys.launch(launch_from(fighter, weapon, command, tick), fighter.mask)
            if fighter.swing_victims is not None:
                swings += self._follow_through(fighter, command)
        return shots, swings

    def _follow_through(self, fighter: Combatant, command: Command) -> list[Attack]:
        """A swing goes on hurting for as long as its hitbox is on."""
        arsenal = fighter.arsenal
        held = arsenal.weapon(self.world.catalogue)
        is_live = held and hitbox_is_live(held, arsenal.phase, arsenal.phase_ticks)
        if held and is_live and fighter.body.gait is not FALL:
            return [Attack(fighter, held, command)]
        fighter.swing_victims = None
        return []

    def _judge(self, shots: list[Attack], swings: list[Attack]) -> Iterator[Blow]:
        if shots:
            yield from judge_shots(shots, self.history, self.world.arena)
        for swing in swings:
            yield from judge_swing(swing, self.history, self.world.arena)
        if self.volleys.pool:
            yield from self.volleys.step(self.history.hurtboxes([0]), self.tick)

    def _deal(self, blow: Blow) -> None:
        victim = self.fighters.get(blow.victim)
        if victim is None or self.tick < victim.protected_until:
            return
        damage = min(blow.damage, victim.health)
        victim.health -= damage
        victim.last_hurt = self.tick, blow
        victim.hurt_by[blow.attacker] = self.tick
        self.hits.append(
            Hit(
                attacker=blow.attacker,
                victim=victim.id,
                weapon=blow.weapon.index,
                damage=damage,
                heading=blow.heading,
                nth_victim=blow.nth_victim,
                fatal=not victim.health,
            )
        )
        if not victim.health:
            self._kill(Death(victim, blow, fell=victim.body.gait is FALL))

    def _end_falls(self) -> None:
        for fighter in list(self.fighters.values()):
            if fighter.body.gait is FALL and fighter.body.gait_ticks >= FALL_TICKS:
                hurt_tick, blow = fighter.last_hurt or (0, None)
                fell_tick = self.tick - FALL_TICKS
                pushed = fell_tick - hurt_tick <= FALL_CREDIT_TICKS
                self._kill(Death(fighter, blow if pushed else None, fell=True))

    def _kill(self, death: Death) -> None:
        del self.fighters[death.victim.id]
        self.deaths.append(death)
