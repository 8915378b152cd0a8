"""One match on one map: warm-up, play, overtime and results, round a Battle."""

from random import Random

from game.content.bundle import PLAYER_UNIT
from game.content.measures import to_ticks
from game.net.messages import NOBODY, Banner, News, Stage, Standing
from game.sim.fighter import World
from server.match.battle import Battle, Death
from server.match.modes.base import DRAW, Mode, Outcome
from server.match.prize import give_prize
from server.match.roster import Player, Players, Score
from server.match.rules import Rules
from server.match.scoring import credit_attacks, credit_death, report_death
from server.match.spawning import choose_spawn
from server.match.teams import Teams

RESPAWN_TICKS = to_ticks(3)
OVERTIME_TICKS = to_ticks(120)
RESULTS_TICKS = to_ticks(14)
RELEASED_WARMUP_TICKS = to_ticks(3)
MOST_SPAWNS_PER_TICK = 32  # A full server starting at once would overrun the tick.

_REGROUP_TICKS = to_ticks(0.3)  # Off the map for long enough that no client draws the move.


class Match:
    def __init__(
        self,
        world: World,
        mode_type: type[Mode],
        players: Players,
        tick: int,
        rules: Rules,
        held: bool = False,
    ) -> None:
        self.world = world
        self.players = players
        self.battle = Battle(world, tick, rules.friendly_fire)
        self.random = Random(world.seed)
        self.mode = mode_type(self.battle, players, self.random, rules)
        self.teams = Teams(players, self.mode.teams, rules.versus_bots)
        self.stage = Stage.WARMUP
        self.ends_tick: int | None = tick + to_ticks(rules.warmup_seconds)
        self.outcome = DRAW
        self._news: list[News] = []
        self._announced: Standing | None = None
        for player in players:
            player.is_ready, player.respawn_tick, player.respawn_at = False, None, None
            player.score = Score()
            players.touch(player)
            self._balance(player)
        if held:
            self.hold_warmup(True)
        elif not rules.warmup_seconds:
            self._begin_play()

    @property
    def tick(self) -> int:
        return self.battle.tick

    @property
    def is_live(self) -> bool:
        return self.stage in (Stage.PLAY, Stage.OVERTIME)

    @property
    def is_over(self) -> bool:
        return self.stage is Stage.RESULTS and self._time_is_up()

    def join(self, name: str, is_bot: bool) -> Player:
        player = self.players.add(name, is_bot)
        player.team = self.teams.side_for(player)
        return player

    def restore(self, player: Player, earlier: Player) -> None:
        """Gives someone who has come back their side and their score."""
        player.team = earlier.team
        player.score = earlier.score
        player.owed_prize = earlier.owed_prize
        player.respawn_tick = earlier.respawn_tick

    def admit(self, player: Player) -> None:
        """Lets a player spawn, now that they have the content."""
        if not player.is_ready:
            player.is_ready = True
            if not player.spectating:
                player.respawn_tick = max(self.tick, player.respawn_tick or 0)
                self.mode.on_admit(player)

    def withdraw(self, player: Player) -> None:
        """Takes a fighter off the map. The wait is a death's, so that it is no escape."""
        if fighter := self.battle.fighters.get(player.id):
            player.shots = fighter.arsenal.shots
            player.respawn_tick = self.tick + (RESPAWN_TICKS if self.is_live else _REGROUP_TICKS)
            self.mode.on_exit(fighter, player)
        self.battle.remove(player.id)
        self.players.touch(player)

    def leave(self, player: Player) -> None:
        self.withdraw(player)
        self.players.remove(player)

    def award_prize(self, player: Player) -> None:
        """For opening the vault. It stays owed until a fighter has it in a match that counts."""
        fighter = self.battle.fighters.get(player.id)
        player.owed_prize = fighter is None or not self.is_live
        if fighter:
            give_prize(fighter, self.world.catalogue)

    def hold_warmup(self, held: bool) -> None:
        if self.stage is Stage.WARMUP:
            self.ends_tick = None if held else self.tick + RELEASED_WARMUP_TICKS

    def step(self) -> None:
        battle = self.battle
        battle.step(harmless=self.stage is Stage.RESULTS)
        if self.is_live:
            credit_attacks(battle, self.players)
        for death in battle.deaths:
            self._record(death)
        self._respawn()
        if self.is_live:
            self.mode.step()
            self._judge()
        elif self.stage is Stage.WARMUP and self._time_is_up():
            self._begin_play()

    def standing(self) -> Standing:
        return Standing(
            stage=self.stage,
            ends_tick=self.ends_tick,
            scores=self.mode.scores(),
            score_limit=self.mode.score_limit,
            winner=self.outcome.team,
            champion=self.outcome.player.id if self.outcome.player else NOBODY,
            markers=tuple(self.mode.markers()),
            friendly_fire=self.battle.friendly_fire,
        )

    def take_news(self) -> list[News]:
        """What everyone should be told, since the last call."""
        roster = self.players.take_changes()
        news: list[News] = [*([roster] if roster else []), *self._news, *self.mode.banners]
        self._news, self.mode.banners = [], []
        if (standing := self.standing()) != self._announced:
            self._announced = standing
            news.append(standing)
        return news

    def _time_is_up(self) -> bool:
        return self.ends_tick is not None and self.tick >= self.ends_tick

    def _begin_play(self) -> None:
        for player in self.players.playing():
            self.withdraw(player)
            if player.is_ready:
                player.respawn_tick = self.tick + _REGROUP_TICKS
        self.stage, self.ends_tick = Stage.PLAY, self.tick + self.mode.time_limit_ticks
        self._news.append(Banner(f"start_{self.mode.name}", (str(self.mode.score_limit),)))

    def _judge(self) -> None:
        mode = self.mode
        outcome: Outcome | None = mode.outcome()
        if outcome is None and (self._time_is_up() or self.stage is Stage.OVERTIME):
            outcome = mode.leader()
        if outcome is None and self._time_is_up():
            if self.stage is Stage.PLAY:
                self.stage, self.ends_tick = Stage.OVERTIME, self.tick + OVERTIME_TICKS
                self._news.append(Banner("overtime"))
                return
            outcome = DRAW
        if outcome is not None:
            self.outcome = outcome
            self.stage, self.ends_tick = Stage.RESULTS, self.tick + RESULTS_TICKS
            mode.finish()
            for player in self.players:
                self.players.touch(player)

    def _record(self, death: Death) -> None:
        victim = self.players.get(death.victim.id)
        if victim:
            victim.shots = death.victim.arsenal.shots
            victim.respawn_tick = self.tick + RESPAWN_TICKS
        if self.is_live:
            killer = credit_death(death, self.players, self.tick)
            self.mode.on_kill(killer, death.victim)
            self.mode.on_exit(death.victim, victim)
        self._news.append(report_death(death, self.players, self.battle))

    def _respawn(self) -> None:
        tick = self.tick
        due = [
            player
            for player in self.players
            if player.respawn_tick is not None and tick >= player.respawn_tick
            if player.is_ready and not player.spectating
        ]
        for player in due[:MOST_SPAWNS_PER_TICK]:
            self._spawn(player)

    def _spawn(self, player: Player) -> None:
        battle, catalogue = self.battle, self.world.catalogue
        self._balance(player)
        place = player.respawn_at
        if place is None:
            spawn = choose_spawn(
                self.world.arena, player.team, battle.fighters.values(), self.random
            )
            place = spawn.x, spawn.y
        unit = catalogue.units[PLAYER_UNIT]
        battle.spawn(player.id, player.team, unit, *place, player.shots)
        player.respawn_tick = player.respawn_at = None
        if player.owed_prize:
            self.award_prize(player)

    def _balance(self, player: Player) -> None:
        if not player.spectating and self.teams.should_move(player):
            player.team = self.teams.side_for(player)
            self.players.touch(player)
