"""One person's window on a match, and what they have yet to be told."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.net.changes import Baselines
from game.net.events import Event
from game.net.messages import MAX_EVENTS, NOBODY
from game.sim.boxes import Bools, Floats, Ints, pairs_in
from game.sim.fighter import MAX_FIGHTERS
from server.match.roster import Player

# The margin covers the camera's lean, and how far things move while a snapshot is on its way.
VIEW_MARGIN = 4 * TILE

_HALF_VIEW = np.array([VIEW_WIDTH / 2, VIEW_HEIGHT / 2], np.float32).reshape(2, 1, 1)


@dataclass(slots=True, eq=False)
class Viewer:
    player: Player
    x: float
    y: float
    following: int = NOBODY
    rows: bytes = b""  # For the next snapshot, as are the two below.
    radar: bytes | None = None
    fresh: list[Event] = field(default_factory=list)
    baselines: Baselines = field(default_factory=Baselines)
    _sent: deque[tuple[int, Event]] = field(default_factory=lambda: deque(maxlen=MAX_EVENTS))

    def events_for(self, tick: int, acknowledged_tick: int) -> list[tuple[int, Event]]:
        """Every event not yet acknowledged, each with the ticks since it was first sent."""
        sent = self._sent
        while sent and sent[0][0] <= acknowledged_tick:
            sent.popleft()
        if self.fresh:
            for event in self.fresh:
                sent.append((tick, event))
            self.fresh.clear()
        return [(tick - first_sent, event) for first_sent, event in sent] if sent else []


class Told:
    """Which viewers know of which things, for what is told once, on first coming into view."""

    def __init__(self) -> None:
        self._known = np.zeros((0, MAX_FIGHTERS), bool)

    def reset(self, thing: int, known_to: list[int]) -> None:
        if thing >= len(self._known):
            self._known = np.pad(self._known, ((0, thing + 1), (0, 0)))
        self._known[thing] = False
        self._known[thing, known_to] = True

    def forget_viewer(self, viewer_id: int) -> None:
        self._known[:, viewer_id] = False

    def who_knows(self, thing: int) -> list[int]:
        return list(np.flatnonzero(self._known[thing]).tolist())

    def untold(self, things: Ints, viewer_ids: Ints) -> Bools:
        """A row for each viewer and a column for each thing."""
        return ~self._known[things][:, viewer_ids].T

    def tell(self, things: Ints, viewer_ids: Ints, chosen: Bools) -> Iterator[tuple[int, int]]:
        """Marks some of the untold as told, and lists them as (viewer, thing)."""
        viewer, thing = pairs_in(chosen)
        self._known[things[thing], viewer_ids[viewer]] = True
        return zip(viewer_ids[viewer].tolist(), things[thing].tolist(), strict=True)


def in_view(eyes: Floats, points: Floats, margin: float = VIEW_MARGIN) -> Bools:
    """A row for each eye and a column for each point."""
    # Single precision still holds any position exactly, and halves the work on all the pairs.
    eye = eyes.T.astype(np.float32, "C")[:, :, None]
    point = points.T.astype(np.float32, "C")[:, None]
    reach = _HALF_VIEW + margin
    within = (eye - reach <= point) & (point <= eye + reach)  # By axis.
    inside: Bools = within[0] & within[1]
    return inside
