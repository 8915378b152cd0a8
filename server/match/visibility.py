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


class Eyes(NamedTuple):
    ids: Ints
    teams: Ints
    points: Floats
    alive: Bools  # Or looking through the eyes of a team-mate who is.


def spotted_by_enemies(moment: Moment, sightlines: Sightlines) -> Bools:
    """The fighters that someone of the other team has on screen and in plain sight."""
    ones, twos = np.flatnonzero(moment.teams == 1), np.flatnonzero(moment.teams == 2)
    one, two = np.nonzero(in_view(moment.points[ones], moment.points[twos], margin=0))
    one, two = ones[one], twos[two]
    facing = sightlines.plainly_sees(moment.points[one], moment.points[two])
    spotted = np.zeros(len(moment.ids), bool)
    spotted[one[facing]] = spotted[two[facing]] = True
    return spotted


def who_sees_whom(eyes: Eyes, moment: Moment, spotted: Bools, sightlines: Sightlines) -> Bools:
    """A row for each viewer and a column for each fighter. The dead see what their team sees."""
    near = in_view(eyes.points, moment.points)
    has_team = (eyes.teams != NO_TEAM)[:, None]
    known = has_team & (spotted | (eyes.teams[:, None] == moment.teams))
    seen: Bools = near & (known | (eyes.ids[:, None] == moment.ids))

    # The cheap test settles most pairs, and leaves few for the thorough one.
    for test in (sightlines.plainly_sees, sightlines.might_see):
        viewer, fighter = np.nonzero(near & ~seen & eyes.alive[:, None])
        if len(viewer):
            seen[viewer, fighter] = test(eyes.points[viewer], moment.points[fighter])
    return seen


def who_sees_places(eyes: Eyes, places: Floats, asked: Bools, sightlines: Sightlines) -> Bools:
    """A row for each viewer and a column for each place. Pairs not asked about are False."""
    seen = np.zeros_like(asked)
    viewer, place = np.nonzero(asked & in_view(eyes.points, places) & eyes.alive[:, None])
    if len(viewer):
        seen[viewer, place] = sightlines.might_see(eyes.points[viewer], places[place])
    return seen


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
