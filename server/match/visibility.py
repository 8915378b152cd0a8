"""What each player may be told of. What is never sent, no cheat can show."""

from typing import NamedTuple

import numpy as np

from game.sim.boxes import NO_TEAM, Bools, Floats, Ints
from game.sim.fighter import MAX_FIGHTERS
from game.sim.projectiles.flight import CLEARS_WALLS_ABOVE
from game.sim.projectiles.pool import Pool
from server.match.chronicle import Moment
from server.match.sightlines import Sightlines
from server.match.viewer import in_view

# A client draws a projectile ahead of its snapshots, so it is told of one this early.
_LOOK_AHEAD_TICKS = 0, 8, 16, 24

_TEAMS = np.array([[NO_TEAM], [1], [2]])


class Eyes(NamedTuple):
    ids: Ints
    teams: Ints
    points: Floats
    alive: Bools  # Or looking through the eyes of a team-mate who is.


def spotted_by_enemies(moment: Moment, sightlines: Sightlines) -> Bools:
    """The fighters that someone of the other team has on screen and in plain sight."""
    (ones,), (twos,) = (moment.teams == 1).nonzero(), (moment.teams == 2).nonzero()
    spotted = np.zeros(len(moment.ids), bool)
    if len(ones) and len(twos):
        these, those = moment.points.take(ones, axis=0), moment.points.take(twos, axis=0)
        facing = sightlines.plainly_sees(these, those, in_view(these, those, margin=0))
        spotted[ones], spotted[twos] = facing.any(axis=1), facing.any(axis=0)
    return spotted


def who_sees_whom(eyes: Eyes, moment: Moment, spotted: Bools, sightlines: Sightlines) -> Bools:
    """A row for each viewer and a column for each fighter. The dead see what their team sees."""
    known_to_teams = (moment.teams == _TEAMS) | spotted
    known_to_teams[NO_TEAM] = False
    known = known_to_teams.take(eyes.teams, axis=0)
    known |= eyes.ids.astype(np.int16)[:, None] == moment.ids.astype(np.int16)
    near = in_view(eyes.points, moment.points)
    seen: Bools = near & known
    # The cheap test settles most pairs, and leaves few for the thorough one.
    for test in (sightlines.plainly_sees, sightlines.might_see):
        if (in_doubt := near & ~seen & eyes.alive[:, None]).any():
            seen |= test(eyes.points, moment.points, in_doubt)
    return seen


def who_sees_places(eyes: Eyes, places: Floats, asked: Bools, sightlines: Sightlines) -> Bools:
    """A row for each viewer and a column for each place. Pairs not asked about are False."""
    near = in_view(eyes.points, places)
    return sightlines.might_see(eyes.points, places, asked & near & eyes.alive[:, None])


def who_sees_projectiles(
    eyes: Eyes, moment: Moment, seen: Bools, pool: Pool, asked: Bools, sightlines: Sightlines
) -> Bools:
    """A column for each live one. A launch says exactly where its archer stood, so one from a
    hidden archer is kept back until it is about to show."""
    slots = pool.live()
    ages = (moment.tick - pool.slots["launch_tick"][slots]).astype(float)

    def places(ticks_ahead: int) -> Floats:
        return pool.locate(slots, pool.progress(slots, ages + ticks_ahead))[0]

    near = asked & in_view(eyes.points, places(0))
    if not near.any():
        return near
    seen_by_id = np.zeros((len(eyes.ids), MAX_FIGHTERS), bool)
    seen_by_id[:, moment.ids] = seen
    over_walls = pool.slots["arc_height"][slots] > CLEARS_WALLS_ABOVE
    shown: Bools = near & (over_walls | seen_by_id[:, pool.slots["owner"][slots]])
    for ticks_ahead in _LOOK_AHEAD_TICKS:
        if (hidden := near & ~shown).any():
            shown |= who_sees_places(eyes, places(ticks_ahead), hidden, sightlines)
    return shown
