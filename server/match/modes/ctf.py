"""Capture the flag: bring the enemy's flag to your own, while your own is home."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.content.arena import FlagStand
from game.content.bundle import Content
from game.content.measures import to_ticks
from game.net.messages import Banner, Mark, Marker
from game.sim.body import Gait
from server.match.combatant import Combatant
from server.match.modes.base import Mode, Objective
from server.match.roster import Player

REACH = 36
RETURN_TICKS = to_ticks(20)

_GUARD_DISTANCE = 260
_RESCUE_DISTANCE = 900  # A bot this near a dropped flag drops everything.
_DASH_DISTANCE = 700  # Likewise for a raider and the enemy's flag.


class Role(Enum):
    RAIDER = auto()  # Dashes for the flag from afar.
    FIGHTER = auto()  # Fights its way there.
    ESCORT = auto()  # Likewise, but stays with the carrier when the others hunt a thief.
    GUARD = auto()


_LINE_UP = Role.RAIDER, Role.FIGHTER, Role.RAIDER, Role.ESCORT, Role.GUARD


@dataclass(slots=True)
class Flag:
    stand: FlagStand
    marker: Marker  # Its whole state.

    @property
    def team(self) -> int:
        return self.stand.team


def _at_home(stand: FlagStand) -> Marker:
    return Marker(Mark.FLAG_HOME, stand.team, x=round(stand.x), y=round(stand.y))


class CaptureTheFlag(Mode):
    name = "ctf"
    default_minutes = 12
    default_score_limit = 3

    @staticmethod
    def lack(content: Content) -> str | None:
        return None if content.arena.flags else "a flag for each team"

    def set_up(self) -> None:
        stands = self.battle.world.arena.flags
        self.flags = {stand.team: Flag(stand, _at_home(stand)) for stand in stands}
        self._ranks: dict[int, dict[int, int]] = {team: {} for team in self.teams}

    def step(self) -> None:
        for flag in self.flags.values():
            if flag.marker.mark is Mark.FLAG_CARRIED:
                self._try_to_capture(flag, self.battle.fighters[flag.marker.fighter])
            elif flag.marker.mark is Mark.FLAG_DROPPED and self._is_lost(flag):
                self._send_home(flag)
            else:
                self._check_touches(flag)

    def on_exit(self, fighter: Combatant, player: Player | None) -> None:
        flag, body, tick = self.flags[_other(fighter.team)], fighter.body, self.battle.tick
        if flag.marker.fighter == fighter.id:
            x, y = self.battle.world.ground.to_local(body.platform, body.x, body.y, tick)
            flag.marker = Marker(
                Mark.FLAG_DROPPED,
                flag.team,
                x=round(x),
                y=round(y),
                platform=body.platform,
                until_tick=tick + RETURN_TICKS,
            )

    def markers(self) -> Iterator[Marker]:
        return (flag.marker for flag in self.flags.values())

    def objective(self, fighter: Combatant) -> Objective | None:
        """It goes by the markers, which every player is shown."""
        ours, theirs = self.flags[fighter.team], self.flags[_other(fighter.team)]
        here, home = (fighter.body.x, fighter.body.y), (ours.stand.x, ours.stand.y)
        role = self._role(fighter)
        for flag in (ours, theirs):
            is_loose = flag.marker.mark is Mark.FLAG_DROPPED
            if is_loose and math.dist(here, self._place(flag)) < _RESCUE_DISTANCE:
                return Objective(*self._place(flag), urgent=True)
        is_safe = ours.marker.mark is Mark.FLAG_HOME
        away = theirs.stand.x, theirs.stand.y  # A thief must end up there.
        if theirs.marker.fighter == fighter.id:
            mates = [each for each in self.players.playing() if each.team == fighter.team]
            if not is_safe and len(mates) == 1:
                return _stay_near(away, here)  # There is nobody else to send.
            must_go = is_safe or math.dist(here, home) > _GUARD_DISTANCE
            return Objective(*home, urgent=True) if must_go else None
        if role is Role.GUARD:
            return _stay_near(home, here)
        if theirs.marker.mark is Mark.FLAG_CARRIED:
            if role is not Role.ESCORT and not is_safe:
                return _stay_near(away, here)
            carrier = self.battle.fighters[theirs.marker.fighter].body
            return _stay_near((carrier.x, carrier.y), here)
        place = self._place(theirs)
        dashes_within = _DASH_DISTANCE if role is Role.RAIDER else _GUARD_DISTANCE
        return Objective(*place, urgent=math.dist(here, place) < dashes_within)

    def _role(self, fighter: Combatant) -> Role:
        ranks = self._ranks[fighter.team]
        return _LINE_UP[ranks.setdefault(fighter.id, len(ranks)) % len(_LINE_UP)]

    def _place(self, flag: Flag) -> tuple[float, float]:
        marker = flag.marker
        return self.battle.world.ground.to_world(
            marker.platform, marker.x, marker.y, self.battle.tick
        )

    def _is_lost(self, flag: Flag) -> bool:
        """It has lain too long, or has nothing under it."""
        tick = self.battle.tick
        supported, _ = self.battle.world.ground.footing(*self._place(flag), tick)
        return tick >= flag.marker.until_tick or not supported

    def _check_touches(self, flag: Flag) -> None:
        place = self._place(flag)
        for fighter in self.battle.fighters.values():
            body = fighter.body
            if math.dist(place, (body.x, body.y)) <= REACH and body.gait is not Gait.FALL:
                if fighter.team != flag.team:
                    flag.marker = Marker(Mark.FLAG_CARRIED, flag.team, fighter.id)
                    fighter.protected_until = 0
                    self._announce("flag_taken", fighter)
                    return
                if flag.marker.mark is Mark.FLAG_DROPPED:
                    flag.marker = _at_home(flag.stand)
                    self._announce("flag_returned", fighter)
                    return

    def _try_to_capture(self, flag: Flag, carrier: Combatant) -> None:
        own, body = self.flags[carrier.team], carrier.body
        if body.gait is Gait.FALL:
            self._send_home(flag)
        elif (
            own.marker.mark is Mark.FLAG_HOME
            and math.dist(self._place(own), (body.x, body.y)) <= REACH
        ):
            flag.marker = _at_home(flag.stand)
            self.points[carrier.team] += 1
            self._announce("flag_captured", carrier).score.feats += 1

    def _send_home(self, flag: Flag) -> None:
        flag.marker = _at_home(flag.stand)
        self.banners.append(Banner(f"flag_back_{flag.team}", team=flag.team))

    def _announce(self, key: str, fighter: Combatant) -> Player:
        player = self.players.get(fighter.id)
        assert player
        self.players.touch(player)
        self.banners.append(Banner(key, (player.name,), fighter.team))
        return player


def _other(team: int) -> int:
    return 3 - team


def _stay_near(place: tuple[float, float], here: tuple[float, float]) -> Objective | None:
    return Objective(*place) if math.dist(here, place) > _GUARD_DISTANCE else None
