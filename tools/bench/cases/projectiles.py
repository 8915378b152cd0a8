"""The cost of a tick with 250 to 2,000 projectiles kept in flight among 64 fighters."""

import argparse
import statistics
import time
from collections.abc import Iterator
from random import Random

from game.content.bundle import PLAYER_UNIT, Content
from game.content.measures import TICK_RATE, to_ticks
from game.sim import angles
from game.sim.boxes import Hurtboxes
from game.sim.command import Command, pack_move
from game.sim.fighter import World
from game.sim.projectiles.flight import launch_from
from game.sim.projectiles.kinds import PROJECTILE_KINDS
from server.match.battle import Battle
from server.match.combatant import Blow
from server.match.volleys import Volleys
from tools.bench.report import Figures, Report, tick_figures
from tools.testbed import arena_from_sketch, stock_tables

DEFAULT_SECONDS = 5
COUNTS = (250, 500, 1000, 2000)
FIGHTERS = 64

_WARM_UP_SECONDS = 2  # The first volley leaves all at once; this lets its ages spread out.
_TURN_PER_TICK = angles.from_degrees(3)
_WALL, _OPEN = "#" * 42, "#" + "." * 40 + "#"
_SPAWNS, _PILLARS = "#" + "..1....2.." * 4 + "#", "#" + "....#....." * 4 + "#"
_HALL = " ".join([_WALL, *[_OPEN, _SPAWNS, _PILLARS] * 8, _WALL])


def add_options(parser: argparse.ArgumentParser) -> None:
    """It has none of its own."""


def run(options: argparse.Namespace) -> Report:
    return {str(count): _measure(count, options.seconds) for count in COUNTS}


class _TimedVolleys(Volleys):
    step_seconds = 0.0

    def step(self, boxes: Hurtboxes, tick: int) -> Iterator[Blow]:
        began = time.perf_counter()
        blows = list(super().step(boxes, tick))
        self.step_seconds = time.perf_counter() - began
        return iter(blows)


class _Barrage:
    """Fighters who run in circles and never die, under every kind of projectile."""

    def __init__(self) -> None:
        world = World(Content(stock_tables(), arena_from_sketch(_HALL)), seed=1)
        self.battle = Battle(world, tick=0)
        self.volleys = self.battle.volleys = _TimedVolleys(world)
        self._random = Random(1)
        self._weapons = [
            weapon for weapon in world.catalogue.weapons if weapon.row.kind in PROJECTILE_KINDS
        ]
        unit = world.catalogue.units[PLAYER_UNIT]
        self._fighters = [
            self.battle.spawn(number, spawn.team, unit, spawn.x, spawn.y)
            for number, spawn in enumerate(world.arena.spawns[:FIGHTERS], start=1)
        ]

    def steer(self) -> None:
        for fighter in self._fighters:
            fighter.health = 1_000_000
            heading = fighter.id * 5000 + self.battle.tick * _TURN_PER_TICK
            aim = self._random.randrange(angles.FULL_TURN)
            move = pack_move(*angles.direction(heading))
            self.battle.commands[fighter.id] = Command(*move, aim=aim, aim_distance=200)

    def launch(self, count: int) -> None:
        battle = self.battle
        for fighter in self._random.choices(self._fighters, k=count):
            weapon = self._random.choice(self._weapons)
            launch = launch_from(fighter, weapon, battle.commands[fighter.id], battle.tick)
            self.volleys.launch(launch, fighter.mask)


def _measure(count: int, seconds: float) -> Figures:
    barrage = _Barrage()
    projectile_seconds, whole_seconds = [], []
    launches = hits = 0
    for tick in range(-to_ticks(_WARM_UP_SECONDS), to_ticks(seconds)):
        barrage.steer()
        missing = count - len(barrage.volleys.pool)
        began = time.perf_counter()
        barrage.launch(missing)
        launched = time.perf_counter()
        barrage.battle.step()
        if tick >= 0:
            whole_seconds.append(time.perf_counter() - began)
            projectile_seconds.append(launched - began + barrage.volleys.step_seconds)
            launches += missing
            hits += len(barrage.battle.hits)

    mean_seconds, ticks = statistics.fmean(projectile_seconds), len(whole_seconds)
    return {
        "projectiles_ms_per_tick": 1000 * mean_seconds,
        "us_per_projectile": 1e6 * mean_seconds / count,
        "battle_ms_per_tick": 1000 * statistics.fmean(whole_seconds),
        **tick_figures(whole_seconds),
        "launches_per_s": launches * TICK_RATE / ticks,
        "hits_per_s": hits * TICK_RATE / ticks,
    }
