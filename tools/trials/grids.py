"""The trials. Each yields the rows of a table, its heading first."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from statistics import median
from typing import NamedTuple, get_args

from game.net.messages import Stage
from game.sim.arsenal import Phase
from server.bots.skill import SKILLS
from server.bots.style import Style
from server.host.settings import ModeName, Settings
from server.match.modes.siege import DEFENDERS, Siege
from tools.testbed import GOOD, Bed, stock_content
from tools.trials.bout import Bout
from tools.trials.novice import Novice
from tools.trials.tally import FALL

Rows = Iterator[Sequence[object]]


class Venue(NamedTuple):
    bots: int
    short_kill_limit: int  # For trials of many matches.


VENUES = {
    "crucible": Venue(bots=6, short_kill_limit=20),
    "ruins": Venue(bots=8, short_kill_limit=20),
    "terraces": Venue(bots=12, short_kill_limit=10),
    "expanse": Venue(bots=16, short_kill_limit=5),
}
STARTING_WEAPONS = "rifle", "pistol", "longbow", "sword"


def modes(maps: Sequence[str], matches: int = 1) -> Rows:
    """Every mode runs to its end, at its own limits, and on to the next match."""
    yield "map", "mode", "bots", "minutes", "score", "captures", "waves cleared", "moves on"
    for name, mode, seed in product(maps, get_args(ModeName), range(matches)):
        bout = Bout(name, mode, VENUES[name].bots, seed).play()
        rules = bout.match.mode
        yield (
            *(name, mode, VENUES[name].bots, f"{bout.minutes:.1f}"),
            "" if isinstance(rules, Siege) else "{}-{}".format(*rules.scores()),
            bout.banners.count("flag_captured") if mode == "ctf" else "",
            rules.waves_cleared if isinstance(rules, Siege) else "",
            "yes" if bout.moves_on() else "NO",
        )


def footing(maps: Sequence[str], matches: int = 1) -> Rows:
    """Ten minutes of team deathmatch: who gets stuck, who falls, and what is ridden."""
    yield "map", "bots", "stuck", "longest still (s)", "deaths", "falls", "rides"
    for name, seed in product(maps, range(matches)):
        bots = VENUES[name].bots
        tally = (
            Bout(name, "tdm", bots, seed, score_limit=10_000, time_limit_minutes=10).play().tally
        )
        rides = ", ".join(f"{count} {kind}" for kind, count in tally.rides.most_common())
        still = f"{tally.longest_still_seconds:.1f}"
        yield name, bots, tally.stuck or 0, still, tally.deaths.total(), len(tally.falls), rides


def skill(maps: Sequence[str], matches: int = 10) -> Rows:
    """Each level against the one below, changing sides every match."""
    yield "map", "pairing", "wins", "kills"
    for name, (worse, better) in product(maps, pairwise(SKILLS)):
        wins, kills = 0, Counter[bool]()
        for seed in range(matches):
            side = 1 + seed % 2
            match = _short_match(
                name, seed, (better, worse) if side == 1 else (worse, better)
            ).match
            wins += match.outcome.team == side
            kills.update({team == side: points for team, points in match.mode.points.items()})
        yield name, f"{better} v {worse}", f"{wins} of {matches}", f"{kills[True]}-{kills[False]}"


def sides(maps: Sequence[str], matches: int = 40) -> Rows:
    """Equal bots: wins by side, and kills by weapon."""
    yield "map", "Blue", "Orange", "deaths", *STARTING_WEAPONS, "found weapons", "falls"
    for name in maps:
        wins, deaths = Counter[int | None](), Counter[str]()
        for seed in range(matches):
            bout = _short_match(name, seed)
            wins[bout.match.outcome.team] += 1
            deaths += bout.tally.deaths
        starting, total = [deaths[weapon] for weapon in STARTING_WEAPONS], deaths.total()
        counts = *starting, total - sum(starting) - deaths[FALL], deaths[FALL]
        yield name, wins[1], wins[2], total, *(f"{count / total:.0%}" for count in counts)


def weapons(maps: Sequence[str], matches: int = 4) -> Rows:
    """A side that has one weapon only, against a side with all: its share of the kills."""
    yield "map", *STARTING_WEAPONS
    for name in maps:
        shares = []
        for weapon in STARTING_WEAPONS:
            points = Counter[int]()
            for seed in range(matches):
                points.update(_short_match(name, seed, lone_weapon=weapon).match.mode.points)
            shares.append(f"{points[1] / points.total():.0%}")
        yield name, *shares


def siege(maps: Sequence[str], matches: int = 10) -> Rows:
    """A siege on normal: a hard bot stands in for a player, alone or with normal allies."""
    yield "map", "defenders", "wins", "median waves cleared", "median minutes"
    for name, defenders in product(maps, (1, 4)):
        bouts = [_siege(name, defenders, seed) for seed in range(matches)]
        wins = sum(bout.match.outcome.team == DEFENDERS for bout in bouts)
        waves = [b.match.mode.waves_cleared for b in bouts if isinstance(b.match.mode, Siege)]
        minutes = median(bout.minutes for bout in bouts)
        yield name, defenders, f"{wins} of {matches}", f"{median(waves):g}", f"{minutes:.1f}"


def novice(maps: Sequence[str], matches: int = 6) -> Rows:
    """A clumsy scripted session against one bot, first to five kills."""
    yield "map", "bot", "novice's wins", "kills"
    for name, level in product(maps, SKILLS):
        scores = [duel_with_novice(name, level, seed) for seed in range(matches)]
        wins = sum(ours > theirs for ours, theirs in scores)
        ours, theirs = map(sum, zip(*scores, strict=True))
        yield name, level, f"{wins} of {matches}", f"{ours}-{theirs}"


TRIALS: dict[str, Callable[..., Rows]] = {
    trial.__name__: trial for trial in (modes, footing, skill, sides, weapons, siege, novice)
}


def duel_with_novice(map_name: str, level: str, seed: int, kills: int = 5) -> tuple[int, int]:
    """The novice's kills, and the bot's."""
    bed = Bed(stock_content(map_name), Settings(bots=2, score_limit=kills, versus_bots=True), seed)
    bed.room.squad.configure(fill_to=2, difficulty=level)
    bed.join("Novice", GOOD).pilot = Novice(bed.room.squad.atlas, seed)
    bed.run_until(lambda: bed.room.match.stage is Stage.RESULTS, seconds=660)
    return bed.room.match.mode.scores()


def _short_match(
    name: str, seed: int, skills: tuple[str, str] = ("normal", "normal"), lone_weapon: str = ""
) -> Bout:
    bots, kills = VENUES[name]
    bout = Bout(name, "tdm", bots, seed, score_limit=kills)
    bout.set_levels(lambda player: skills[player.team - 1])
    while bout.match.is_live:
        bout.step()
        if lone_weapon:
            _disarm_blue(bout, but_for=lone_weapon)
    return bout


def _disarm_blue(bout: Bout, but_for: str) -> None:
    kept = bout.match.world.catalogue.weapons_by_name[but_for]
    for fighter in bout.match.battle.fighters.values():
        arsenal = fighter.arsenal
        if fighter.team == 1:
            arsenal.weapons = [index if index == kept.index else None for index in arsenal.weapons]
            if arsenal.held != kept.row.slot - 1:
                arsenal.held = kept.row.slot - 1
                arsenal.enter(Phase.IDLE)


def _siege(name: str, defenders: int, seed: int) -> Bout:
    bout = Bout(name, "siege", defenders, seed)
    bout.set_levels(lambda player: "hard" if player.id == 1 else "normal")
    bout.room.squad.styles[1] = Style.GUNNER
    return bout.play()
