"""Which fighters each player may be told of. What is never sent, no cheat can show."""

from typing import NamedTuple

import numpy as np

from game.sim.boxes import NO_TEAM, Bools, Floats, Ints
from server.match.chronicle import Moment
from server.match.sightlines import Sightlines
from server.match.viewer import in_view


class Eyes(NamedTuple):
    ids: Ints
    teams: Ints
    points: Floats
    alive: Bools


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
