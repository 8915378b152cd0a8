"""Siege: everyone together against growing waves of the units in units.csv."""

import math
from collections.abc import Iterable

from msgspec.structs import replace

from game.content.arena import WALKABLE
from game.content.bundle import Content
from game.content.measures import to_ticks
from game.net.messages import Banner, Mark, Marker
from game.sim.catalogue import Unit
from server.match.combatant import Combatant
from server.match.modes.base import Mode, Objective, Outcome
from server.match.prize import resupply
from server.match.roster import Player

Point = tuple[float, float]

DEFENDERS, HORDE = 1, 2
FIRST_REST_TICKS = to_ticks(4)
REST_TICKS = to_ticks(10)
REVIVE_REACH = 64
REVIVE_TICKS = to_ticks(2)
MOST_UNITS_AT_ONCE = 96
HEALTH_PER_KILL = 15  # Someone alone has nobody to revive them, and needs a way back.

_ARRIVAL_INTERVAL_TICKS = to_ticks(1.5)
_ARRIVAL_DISTANCE = 1000  # Just out of everyone's view.
_WAVES_TO_FULL_TOUGHNESS = 10
_KEEP_TOGETHER_WITHIN = 320


class Siege(Mode):
    name = "siege"
    teams = (DEFENDERS,)
    default_minutes = 30
    default_score_limit = 8  # Waves.

    @staticmethod
    def lack(content: Content) -> str | None:
        has_units = any(row.first_wave == 1 and row.count for row in content.tables.units)
        return None if has_units else "a row of units.csv whose first_wave is 1"

    def set_up(self) -> None:
        self.wave = 0
        self.waves_cleared = 0
        self.units: dict[int, Combatant] = {}
        self.fallen: dict[Player, Marker] = {}
        self._to_come: list[Unit] = []
        self._is_fighting = False
        self._next_wave_tick: int | None = None
        self._last_places: dict[str, Point] = {}  # Of each person who has played, by identity.

    def step(self) -> None:
        if self._is_fighting:
            self._fight()
        elif self._next_wave_tick is None:
            self._next_wave_tick = self.battle.tick + (
                REST_TICKS if self.wave else FIRST_REST_TICKS
            )
        elif self.battle.tick >= self._next_wave_tick and self._defenders():
            self._begin_wave()

    def on_admit(self, player: Player) -> None:
        """Only a newcomer enters a wave on their feet, so leaving is no way to get up again."""
        if self._is_fighting and (player.is_bot or player.identity in self._last_places):
            spawn = self.random.choice(self.battle.world.arena.spawns)
            self._lay_down(player, self._last_places.get(player.identity, (spawn.x, spawn.y)))

    def on_kill(self, killer: Player | None, victim: Combatant) -> None:
        if killer and (fighter := self.battle.fighters.get(killer.id)):
            fighter.health = min(fighter.max_health, fighter.health + HEALTH_PER_KILL)

    def on_exit(self, fighter: Combatant, player: Player | None) -> None:
        if player is None:
            self._dismiss(fighter.id)
            return
        place = self._resting_place(fighter)
        if not player.is_bot:
            self._last_places[player.identity] = place
        if self._is_fighting:
            self._lay_down(player, place)

    def finish(self) -> None:
        self._is_fighting = False
        for unit_id in list(self.units):
            self._dismiss(unit_id)
        self._to_come.clear()
        self.fallen.clear()

    def scores(self) -> tuple[int, int]:
        return self.wave, len(self.units) + len(self._to_come)

    def leader(self) -> Outcome:
        return Outcome(HORDE)  # Time is on the besiegers' side.

    def outcome(self) -> Outcome | None:
        if self.waves_cleared == self.score_limit:
            return Outcome(DEFENDERS)
        coming_back = any(player.respawn_tick is not None for player in self.players.playing())
        all_down = self._is_fighting and not (self._defenders() or coming_back)
        return Outcome(HORDE) if all_down else None

    def markers(self) -> Iterable[Marker]:
        return self.fallen.values()

    def objective(self, fighter: Combatant) -> Objective | None:
        here = fighter.body.x, fighter.body.y

        def nearest(places: list[Point]) -> Point:
            return min(places, key=lambda place: math.dist(here, place))

        defenders = self._defenders()
        if fighter.team == HORDE:  # The horde always knows where its quarry is.
            return Objective(*nearest(_places(defenders))) if defenders else None
        if self.fallen:
            place = nearest([(marker.x, marker.y) for marker in self.fallen.values()])
            return Objective(*place, urgent=math.dist(here, place) < 2 * REVIVE_REACH)
        people = {player.id for player in self.players.people()}
        leaders = [each for each in defenders if each.id in people] or defenders[:1]
        place = nearest(_places(leaders))
        return Objective(*place) if math.dist(here, place) > _KEEP_TOGETHER_WITHIN else None

    def _defenders(self) -> list[Combatant]:
        return [each for each in self.battle.fighters.values() if each.team == DEFENDERS]

    def _begin_wave(self) -> None:
        self.wave += 1
        self._is_fighting, self._next_wave_tick = True, None
        self.unit_toughness = min(1.0, (self.wave - 1) / _WAVES_TO_FULL_TOUGHNESS)
        crowd = max(1, len(self.players.playing())) / 2
        for unit in self.battle.world.catalogue.units.values():
            row = unit.row
            if 0 < row.first_wave <= self.wave:
                count = row.count + row.added_per_wave * (self.wave - row.first_wave)
                self._to_come += [unit] * math.ceil(count * crowd)
        self.random.shuffle(self._to_come)
        self.banners.append(Banner("wave", (str(self.wave), str(self.score_limit)), HORDE))

    def _fight(self) -> None:
        if self.battle.tick % _ARRIVAL_INTERVAL_TICKS == 0:
            for unit in self.units.values():
                resupply(unit, self.battle.world.catalogue)
            for _ in range(1 + len(self.players.playing()) // 3):
                if self._to_come and len(self.units) < MOST_UNITS_AT_ONCE:
                    self._bring_on(self._to_come.pop())
        self._tend_fallen()
        if not self.units and not self._to_come:
            self._end_wave()

    def _bring_on(self, unit: Unit) -> None:
        defenders = _places(self._defenders())

        def unfitness(place: Point) -> float:
            distance = min((math.dist(place, other) for other in defenders), default=0)
            too_near = max(0, _ARRIVAL_DISTANCE - distance)
            return distance + 5 * too_near + self.random.uniform(0, 500)

        spawns = self.battle.world.arena.spawns
        candidates = self.random.sample(spawns, min(len(spawns), 64))
        x, y = min(((spawn.x, spawn.y) for spawn in candidates), key=unfitness)
        fighter = self.battle.spawn(self.players.lend_id(), HORDE, unit, x, y)
        fighter.protected_until = 0
        self.units[fighter.id] = fighter

    def _dismiss(self, unit_id: int) -> None:
        del self.units[unit_id]
        self.battle.fighters.pop(unit_id, None)
        self.battle.commands.pop(unit_id, None)
        self.players.return_id(unit_id)

    def _resting_place(self, fighter: Combatant) -> Point:
        """Someone lost to the sky waits at the nearest spawn, where they can be reached."""
        arena, place = self.battle.world.arena, (fighter.body.x, fighter.body.y)
        if arena.tile_at(*place) in WALKABLE:
            return place
        return min(((s.x, s.y) for s in arena.spawns), key=lambda spawn: math.dist(spawn, place))

    def _lay_down(self, player: Player, place: Point) -> None:
        player.respawn_tick = player.respawn_at = None
        x, y = map(round, place)
        self.fallen[player] = Marker(Mark.FALLEN, DEFENDERS, player.id, x, y)

    def _tend_fallen(self) -> None:
        tick = self.battle.tick
        for player, marker in list(self.fallen.items()):
            place = marker.x, marker.y
            helpers = (
                each
                for each in self._defenders()
                if math.dist(place, (each.body.x, each.body.y)) <= REVIVE_REACH
            )
            helper = next(helpers, None)
            if self.players.get(player.id) is not player or player.spectating:
                del self.fallen[player]
            elif helper is None:
                self.fallen[player] = replace(marker, mark=Mark.FALLEN, until_tick=0)
            elif marker.mark is Mark.FALLEN:
                until_tick = tick + REVIVE_TICKS
                self.fallen[player] = replace(marker, mark=Mark.REVIVING, until_tick=until_tick)
            elif tick >= marker.until_tick:
                self._raise(player, place)
                if medic := self.players.get(helper.id):
                    medic.score.feats += 1
                    self.players.touch(medic)

    def _raise(self, player: Player, place: Point) -> None:
        del self.fallen[player]
        player.respawn_tick, player.respawn_at = self.battle.tick, place

    def _end_wave(self) -> None:
        self.waves_cleared, self._is_fighting = self.wave, False
        for player, marker in list(self.fallen.items()):
            self._raise(player, (marker.x, marker.y))
        for fighter in self._defenders():
            fighter.health = fighter.max_health
            resupply(fighter, self.battle.world.catalogue)
        if self.waves_cleared < self.score_limit:
            self.banners.append(Banner("wave_cleared", (str(self.wave),), DEFENDERS))


def _places(fighters: list[Combatant]) -> list[Point]:
    return [(fighter.body.x, fighter.body.y) for fighter in fighters]
