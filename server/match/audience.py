"""Who is told what: each viewer gets the fighters and events in and around their view."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from game.content.measures import TILE, VIEW_HEIGHT, VIEW_WIDTH
from game.net.events import Died, Event, Launched, Taken
from game.net.frame import ROW_BYTES, pack_row
from game.sim.boxes import Bools, Floats, Ints
from game.sim.fighter import MAX_FIGHTERS
from server.match.battle import Battle, Death

# The margin covers the camera's lean, and how far things move while a snapshot is on its way.
HALF_WIDTH = VIEW_WIDTH / 2 + 4 * TILE
HALF_HEIGHT = VIEW_HEIGHT / 2 + 4 * TILE
MAX_UNACKNOWLEDGED_EVENTS = 512


@dataclass(slots=True, eq=False)
class Viewer:
    id: int
    x: float
    y: float
    fresh: list[Event] = field(default_factory=list)
    _sent: deque[tuple[int, Event]] = field(
        default_factory=lambda: deque(maxlen=MAX_UNACKNOWLEDGED_EVENTS)
    )

    def acknowledge(self, tick: int) -> None:
        while self._sent and self._sent[0][0] <= tick:
            self._sent.popleft()

    def events_for(self, tick: int) -> list[tuple[int, Event]]:
        """Every event not yet acknowledged, each with the ticks since it was first sent."""
        if self.fresh:
            self._sent.extend((tick, event) for event in self.fresh)
            self.fresh.clear()
        return [(tick - first_sent, event) for first_sent, event in self._sent]


class _Told:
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

    def tell(self, things: Ints, viewer_ids: Ints, in_view: Bools) -> Iterator[tuple[int, int]]:
        """The (viewer, thing) pairs that are new."""
        viewer, thing = np.nonzero(in_view & ~self._known[things][:, viewer_ids].T)
        self._known[things[thing], viewer_ids[viewer]] = True
        return zip(viewer_ids[viewer].tolist(), things[thing].tolist(), strict=True)


class Audience:
    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.viewers: dict[int, Viewer] = {}
        self._projectiles = _Told()
        self._pickups = _Told()
        self._deaths: list[Death] = []

    def add(self, viewer_id: int) -> Viewer:
        arena = self.battle.world.arena
        viewer = Viewer(viewer_id, arena.width * TILE / 2, arena.height * TILE / 2)
        self.viewers[viewer_id] = viewer
        self._projectiles.forget_viewer(viewer_id)
        self._pickups.forget_viewer(viewer_id)
        return viewer

    def remove(self, viewer_id: int) -> None:
        del self.viewers[viewer_id]

    def note_tick(self) -> None:
        """Call after every tick, to keep its events for the next snapshot."""
        battle = self.battle
        self._deaths += battle.deaths
        for hit in battle.hits:
            self._tell(hit.attacker, hit)
            self._tell(hit.victim, hit)
        for slot, launch in battle.volleys.launched:
            # The owner always hears, even of one that is gone before the next snapshot.
            self._projectiles.reset(slot, known_to=[launch.owner])
            self._tell(launch.owner, Launched(launch))
        for index in battle.pickups.taken:
            self._pickups.reset(index, known_to=[])
        for slot, spent in battle.volleys.spent:
            for viewer_id in self._projectiles.who_knows(slot):
                self._tell(viewer_id, spent)

    def survey(self) -> dict[int, bytes]:
        """Hands each viewer their events, and returns their fighters' rows."""
        battle = self.battle
        if not self.viewers:
            self._deaths.clear()
            return {}
        for viewer in self.viewers.values():
            if fighter := battle.fighters.get(viewer.id):  # The dead look on from where they fell.
                viewer.x, viewer.y = fighter.body.x, fighter.body.y
        ids = np.array(list(self.viewers))
        eyes = np.array([(viewer.x, viewer.y) for viewer in self.viewers.values()])
        self._tell_of_projectiles(ids, eyes)
        self._tell_of_pickups(ids, eyes)
        self._tell_of_deaths(ids, eyes)
        return self._rows(eyes)

    def _rows(self, eyes: Floats) -> dict[int, bytes]:
        """Each row is packed once, and shared by everyone who sees that fighter."""
        world, tick = self.battle.world, self.battle.tick
        fighters = self.battle.fighters.values()
        packed = b"".join(
            [
                pack_row(each, each.health, tick < each.protected_until, world, tick)
                for each in fighters
            ]
        )
        rows = np.frombuffer(packed, f"V{ROW_BYTES}")
        seen = _in_view(eyes, np.array([(each.body.x, each.body.y) for each in fighters]))
        return {id_: rows[sees].tobytes() for id_, sees in zip(self.viewers, seen, strict=True)}

    def _tell_of_projectiles(self, ids: Ints, eyes: Floats) -> None:
        pool = self.battle.volleys.pool
        if pool:
            slots = pool.live()
            age = (self.battle.tick - pool.slots["launch_tick"][slots]).astype(float)
            points, _ = pool.locate(slots, pool.progress(slots, age))
            for viewer_id, slot in self._projectiles.tell(slots, ids, _in_view(eyes, points)):
                self._tell(viewer_id, Launched(pool.launches[slot]))

    def _tell_of_pickups(self, ids: Ints, eyes: Floats) -> None:
        pickups = self.battle.pickups.all
        missing = [pickup for pickup in pickups if pickup.back_tick > self.battle.tick]
        if missing:
            indices = np.array([pickup.index for pickup in missing])
            seen = _in_view(eyes, np.array([(pickup.x, pickup.y) for pickup in missing]))
            for viewer_id, index in self._pickups.tell(indices, ids, seen):
                self._tell(viewer_id, Taken(index, pickups[index].taken_tick))

    def _tell_of_deaths(self, ids: Ints, eyes: Floats) -> None:
        for victim, blow, fell in self._deaths:
            body = victim.body
            x, y = self.battle.world.ground.to_local(
                body.platform, body.x, body.y, self.battle.tick
            )
            heading = blow.heading if blow else body.aim
            died = Died(victim.id, victim.team, round(x), round(y), body.platform, heading, fell)
            for viewer_id in ids[_in_view(eyes, np.array([body.x, body.y]))[:, 0]].tolist():
                self._tell(viewer_id, died)
        self._deaths.clear()

    def _tell(self, viewer_id: int, event: Event) -> None:
        if viewer := self.viewers.get(viewer_id):
            viewer.fresh.append(event)


def _in_view(eyes: Floats, points: Floats) -> Bools:
    """A row for each eye and a column for each point."""
    points = points.reshape(-1, 2)
    across = np.abs(eyes[:, :1] - points[:, 0]) <= HALF_WIDTH
    in_view: Bools = across & (np.abs(eyes[:, 1:] - points[:, 1]) <= HALF_HEIGHT)
    return in_view
