"""One match on one map: teams, respawns, the score and the clock, round a Battle."""

from random import Random

from game.content.bundle import PLAYER_UNIT
from game.content.measures import to_ticks
from game.net.messages import NOBODY, Kill, News, Stage, Standing
from game.sim.fighter import World
from server.match.battle import Battle, Death
from server.match.modes.base import Mode
from server.match.roster import Player, Players
from server.match.spawning import choose_spawn

RESPAWN_TICKS = to_ticks(3)
RESULTS_TICKS = to_ticks(10)


class Match:
    def __init__(self, world: World, mode: Mode, players: Players, tick: int) -> None:
        self.world = world
        self.mode = mode
        self.players = players
        self.battle = Battle(world, tick)
        self.random = Random(world.seed)
        self.stage = Stage.PLAY
        self.ends_tick = tick + to_ticks(mode.time_limit_seconds)
        self._news: list[News] = []
        self._announced: Standing | None = None
        for player in players:
            player.kills = player.deaths = 0
            player.respawn_tick = None
            players.touch(player)

    @property
    def tick(self) -> int:
        return self.battle.tick

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.RESULTS and self.tick >= self.ends_tick

    def join(self, name: str, is_bot: bool) -> Player:
        """A person goes to the side with fewer people, since bots will even out the numbers."""

        def crowding(team: int) -> tuple[int, int]:
            side = [player for player in self.players if player.team == team]
            people = sum(not player.is_bot for player in side)
            return (len(side), people) if is_bot else (people, len(side))

        team = min(self.mode.teams, key=crowding)
        player = self.players.add(name, is_bot)
        player.team = team
        return player

    def admit(self, player: Player) -> None:
        """Lets a player spawn, unless they are in the match already."""
        if player.respawn_tick is None and player.id not in self.battle.fighters:
            player.respawn_tick = self.tick

    def leave(self, player: Player) -> None:
        self.battle.remove(player.id)
        self.players.remove(player)

    def step(self) -> None:
        self.battle.step(harmless=self.stage is Stage.RESULTS)
        for death in self.battle.deaths:
            self._record(death)
        self._respawn()
        if self.stage is Stage.PLAY and (self.mode.is_decided() or self.tick >= self.ends_tick):
            self.stage, self.ends_tick = Stage.RESULTS, self.tick + RESULTS_TICKS

    def standing(self) -> Standing:
        scores = self.mode.scores
        winner = self.mode.leader() if self.stage is Stage.RESULTS else None
        return Standing(self.stage, self.ends_tick, (scores[1], scores[2]), winner)

    def take_news(self) -> list[News]:
        """What everyone should be told, since the last call."""
        roster = self.players.take_changes()
        news: list[News] = [roster, *self._news] if roster else self._news
        self._news = []
        if (standing := self.standing()) != self._announced:
            self._announced = standing
            news.append(standing)
        return news

    def _record(self, death: Death) -> None:
        victim = self.players.get(death.victim.id)
        assert victim
        blow = death.blow
        killer = self.players.get(blow.attacker) if blow else None
        victim.shots = death.victim.arsenal.shots
        victim.respawn_tick = self.tick + RESPAWN_TICKS
        if self.stage is Stage.PLAY:
            self.mode.score_kill(killer, victim)
            victim.deaths += 1
            self.players.touch(victim)
            if killer:
                killer.kills += 1
                self.players.touch(killer)
        self._news.append(
            Kill(
                killer=killer.id if killer else NOBODY,
                victim=victim.id,
                weapon=blow.weapon.index if blow and not death.fell else None,
                nth_victim=blow.nth_victim if blow else 1,
                respawn_tick=victim.respawn_tick,
            )
        )

    def _respawn(self) -> None:
        battle = self.battle
        for player in self.players:
            if player.respawn_tick is not None and self.tick >= player.respawn_tick:
                player.respawn_tick = None
                fighters = battle.fighters.values()
                spawn = choose_spawn(self.world.arena, player.team, fighters, self.random)
                unit = self.world.catalogue.units[PLAYER_UNIT]
                battle.spawn(player.id, player.team, unit, spawn.x, spawn.y, player.shots)
