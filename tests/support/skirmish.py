"""The server's Battle with no network round it, and fighters that a test works by hand."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.content.arena import Arena
from game.content.bundle import PLAYER_UNIT, Content, Tables
from game.content.measures import to_ticks
from game.net.events import Hit
from game.sim import angles
from game.sim.arsenal import Phase, add_ammo, give_weapon
from game.sim.catalogue import Catalogue, Weapon
from game.sim.command import Command, next_press, pack_aim, pack_move
from game.sim.fighter import Fighter, World
from server.match.battle import Battle, Death
from tests.support.field import LANE, field
from tools.testbed import stock_tables


def arm(fighter: Fighter, catalogue: Catalogue, weapon_name: str) -> None:
    """Puts a weapon in hand, ready, with something to fire."""
    arsenal, weapon = fighter.arsenal, catalogue.weapons_by_name[weapon_name]
    give_weapon(arsenal, catalogue, weapon)
    arsenal.held = weapon.row.slot - 1
    arsenal.enter(Phase.IDLE)
    if weapon.row.ammo_type and not arsenal.reserve(weapon):
        add_ammo(arsenal, catalogue, weapon.row.ammo_type, 12)


def set_ammo(fighter: Fighter, catalogue: Catalogue, ammo: int, reserve: int) -> None:
    arsenal = fighter.arsenal
    arsenal.magazines[arsenal.held] = ammo
    arsenal.reserves[arsenal.weapon(catalogue).ammo_index] = reserve


class Puppet:
    def __init__(self, battle: Battle, fighter_id: int) -> None:
        self.id = fighter_id
        self.fighter = battle.fighters[fighter_id]
        self.body, self.arsenal = self.fighter.body, self.fighter.arsenal
        self.attack_ticks: list[int] = []
        self._battle = battle
        self._catalogue = battle.world.catalogue

    @property
    def command(self) -> Command:
        return self._battle.commands.get(self.id, Command())

    @property
    def place(self) -> tuple[float, float]:
        return self.body.x, self.body.y

    @property
    def is_alive(self) -> bool:
        return self.id in self._battle.fighters

    @property
    def damage_taken(self) -> int:
        return self.fighter.max_health - self.fighter.health

    @property
    def weapon(self) -> Weapon:
        return self.arsenal.weapon(self._catalogue)

    @property
    def phase(self) -> Phase:
        return self.arsenal.phase

    @property
    def rounds(self) -> tuple[int, int]:
        """In the magazine, and in reserve."""
        return self.arsenal.magazines[self.arsenal.held], self.arsenal.reserve(self.weapon)

    @rounds.setter
    def rounds(self, rounds: tuple[int, int]) -> None:
        set_ammo(self.fighter, self._catalogue, *rounds)

    def reserve_of(self, ammo_type: str) -> int:
        return self.arsenal.reserves[self._catalogue.ammo_indices[ammo_type]]

    def hold(self, **fields: Any) -> None:
        self._battle.commands[self.id] = replace(self.command, **fields)

    def press(self, button: str) -> None:
        counter = f"{button}_presses"
        self.hold(**{counter: next_press(getattr(self.command, counter))})

    def move(self, x: float, y: float = 0) -> None:
        move_x, move_y = pack_move(x, y)
        self.hold(move_x=move_x, move_y=move_y)

    def face(self, degrees: float) -> None:
        self.hold(aim=angles.from_degrees(degrees))

    def aim_at(self, x: float, y: float = LANE) -> None:
        aim, distance = pack_aim(x - self.body.x, y - self.body.y)
        self.hold(aim=aim, aim_distance=distance)


class Skirmish:
    def __init__(
        self,
        tables: Tables | None = None,
        arena: Arena | None = None,
        friendly_fire: bool = False,
    ) -> None:
        self.world = World(Content(tables or stock_tables(), arena or field()), seed=1)
        self.catalogue = self.world.catalogue
        self.battle = Battle(self.world, 0, friendly_fire=friendly_fire)
        self.pool = self.battle.volleys.pool
        self.puppets: list[Puppet] = []
        self.hits: list[Hit] = []
        self.deaths: list[Death] = []

    @property
    def tick(self) -> int:
        return self.battle.tick

    @property
    def victims(self) -> list[int]:
        return [hit.victim for hit in self.hits]

    def add(
        self,
        weapon: str | None = None,
        x: float = 300,
        y: float = LANE,
        team: int = 1,
        unit: str = PLAYER_UNIT,
    ) -> Puppet:
        """A fighter who faces right, with no spawn protection."""
        fighter = self.battle.spawn(len(self.puppets) + 1, team, self.catalogue.units[unit], x, y)
        fighter.protected_until = 0
        if weapon:
            arm(fighter, self.catalogue, weapon)
        self.puppets.append(Puppet(self.battle, fighter.id))
        return self.puppets[-1]

    def enemy(self, x: float, y: float = LANE) -> Puppet:
        return self.add(x=x, y=y, team=2)

    def step(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            shots = [puppet.arsenal.shots for puppet in self.puppets]
            self.battle.step()
            self.hits += self.battle.hits
            self.deaths += self.battle.deaths
            for puppet, before in zip(self.puppets, shots, strict=True):
                if puppet.arsenal.shots != before:
                    puppet.attack_ticks.append(self.tick)

    def run(self, seconds: float) -> None:
        self.step(to_ticks(seconds))

    def until(self, condition: Callable[[], object], seconds: float = 10) -> int:
        """Returns how many ticks it took."""
        for ticks in range(1, to_ticks(seconds) + 1):
            self.step()
            if condition():
                return ticks
        raise TimeoutError(f"not within {seconds} virtual seconds")

    def attack(self, puppet: Puppet) -> int:
        """Clicks once, and returns the ticks from the clip's start to the attack."""
        attacks = len(puppet.attack_ticks)
        puppet.press("fire")
        return self.until(lambda: len(puppet.attack_ticks) > attacks) - 1

    def play_out(self, puppet: Puppet) -> None:
        """One attack, until the weapon is at rest and nothing is in the air."""
        self.attack(puppet)
        self.until(lambda: puppet.phase is not Phase.FIRING and not self.pool)
