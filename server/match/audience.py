"""Who is told what: fills in each viewer's rows, events and radar for the next snapshot."""

import numpy as np

from game.content.measures import TILE, to_ticks
from game.net.events import Died, Event, Heard, Launched, Taken
from game.net.messages import News
from game.sim.body import FINE
from game.sim.boxes import NO_TEAM, Bools, pairs_in
from server.match.battle import Battle
from server.match.chronicle import Chronicle, Moment
from server.match.roster import Player
from server.match.sightlines import sightlines_of
from server.match.viewer import Told, Viewer, in_view
from server.match.visibility import (
    Eyes,
    spotted_by_enemies,
    who_sees_places,
    who_sees_projectiles,
    who_sees_whom,
)

RADAR_INTERVAL_TICKS = to_ticks(0.5)
SOUND_GRAIN = 4 * TILE  # An unseen attack is placed no better than this.
LEAST_KEPT_TICKS = to_ticks(4)

_MOST_SOUNDS_PER_SNAPSHOT = 2


class Audience:
    def __init__(self, battle: Battle, spectator_delay_ticks: int = 0) -> None:
        self.battle = battle
        self.spectator_delay_ticks = spectator_delay_ticks
        self.chronicle = Chronicle(battle, max(spectator_delay_ticks, LEAST_KEPT_TICKS))
        self.viewers: dict[int, Viewer] = {}  # Those who play, living or dead.
        self.spectators: dict[int, Viewer] = {}
        self._sightlines = sightlines_of(battle.world.arena)
        self._projectiles = Told()
        self._pickups = Told()
        no_ids = np.zeros(0, np.int64)
        self._last_seen = no_ids, no_ids, np.zeros((0, 0), np.bool_)  # Who saw whom.
        self._attacks: dict[int, int] = {}  # Weapon by fighter, since the last snapshot.

    def add(self, player: Player) -> Viewer:
        self.remove(player)
        arena = self.battle.world.arena
        viewer = Viewer(player, arena.width * TILE / 2, arena.height * TILE / 2)
        (self.spectators if player.spectating else self.viewers)[player.id] = viewer
        self._projectiles.forget_viewer(player.id)
        self._pickups.forget_viewer(player.id)
        return viewer

    def remove(self, player: Player) -> None:
        self.viewers.pop(player.id, None)
        self.spectators.pop(player.id, None)

    def note_tick(self) -> None:
        """Call after every tick, to keep its events for the next snapshot."""
        battle = self.battle
        self.chronicle.note_tick()
        for fighter, weapon in battle.attacks:
            self._attacks[fighter.id] = weapon.index
        for hit in battle.hits:
            self._tell(hit.attacker, hit)
            self._tell(hit.victim, hit)
        for slot, launch in battle.volleys.launched:
            # The owner always hears, even of one that is gone before the next snapshot.
            self._projectiles.reset(slot, known_to=[launch.owner])
            self._tell(launch.owner, Launched(launch))
        for slot, spent in battle.volleys.spent:
            for viewer_id in self._projectiles.who_knows(slot):
                self._tell(viewer_id, spent)
        for index in battle.pickups.taken:
            self._pickups.reset(index, known_to=[])

    def survey(self, news: list[News]) -> Moment:
        moment = self.chronicle.capture(news)
        if self.viewers:
            self._brief_players(moment)
        if self.spectators:
            self._brief_spectators(self.chronicle.at(moment.tick - self.spectator_delay_ticks))
        self._attacks.clear()
        return moment

    def _brief_players(self, moment: Moment) -> None:
        eyes = self._eyes()
        spotted = spotted_by_enemies(moment, self._sightlines)
        seen = who_sees_whom(eyes, moment, spotted, self._sightlines)
        radars = self._radars(moment, spotted)
        for viewer, rows in zip(self.viewers.values(), moment.rows_for(seen), strict=True):
            viewer.rows = rows
            viewer.radar = radars.get(viewer.player.team)
        self._tell_of_projectiles(eyes, moment, seen)
        self._tell_of_pickups(eyes)
        self._tell_of_deaths(moment)
        self._tell_of_sounds(eyes, moment, seen)
        self._last_seen = eyes.ids, moment.ids, seen

    def _brief_spectators(self, moment: Moment | None) -> None:
        """They see through walls, so they see late: too late to be of use to a friend."""
        if moment is None:
            return
        radar = None
        if moment.tick % RADAR_INTERVAL_TICKS == 0:
            radar = moment.radar(moment.ids > 0, self.battle.world.arena)
        for viewer in self.spectators.values():
            for x, y in moment.points[moment.ids == viewer.following].tolist():
                viewer.x, viewer.y = x, y
            near = in_view(np.array([[viewer.x, viewer.y]]), moment.points)[0]
            viewer.rows, viewer.radar = moment.rows[near].tobytes(), radar
            viewer.fresh += moment.events

    def _eyes(self) -> Eyes:
        fighters = self.battle.fighters
        numbers: list[float] = []
        for player_id, viewer in self.viewers.items():
            team, host = viewer.player.team, fighters.get(player_id)
            if not host and (mate := fighters.get(viewer.following)) and not mate.is_enemy_of(team):
                host = mate
            if host:
                viewer.x, viewer.y = host.body.fine_x / FINE, host.body.fine_y / FINE
            numbers += player_id, team, host is not None, viewer.x, viewer.y
        table = np.fromiter(numbers, float).reshape(-1, 5)
        ids, teams, alive = table.T[:3].astype(np.int64, order="C")
        return Eyes(ids, teams, table[:, 3:], alive > 0)

    def _radars(self, moment: Moment, spotted: Bools) -> dict[int, bytes]:
        """By team: its own fighters, and the enemies that any of them sees."""
        if moment.tick % RADAR_INTERVAL_TICKS:
            return {}
        teams = {viewer.player.team for viewer in self.viewers.values()} - {NO_TEAM}
        arena = self.battle.world.arena
        return {team: moment.radar(spotted | (moment.teams == team), arena) for team in teams}

    def _tell_of_projectiles(self, eyes: Eyes, moment: Moment, seen: Bools) -> None:
        pool = self.battle.volleys.pool
        if pool:
            slots = pool.live()
            untold = self._projectiles.untold(slots, eyes.ids)
            shown = who_sees_projectiles(eyes, moment, seen, pool, untold, self._sightlines)
            for id_, slot in self._projectiles.tell(slots, eyes.ids, shown):
                self._tell(id_, Launched(pool.launches[slot]))

    def _tell_of_pickups(self, eyes: Eyes) -> None:
        pickups = self.battle.pickups.all
        missing = [pickup for pickup in pickups if pickup.back_tick > self.battle.tick]
        if missing:
            indices = np.array([pickup.index for pickup in missing])
            places = np.array([(pickup.x, pickup.y) for pickup in missing])
            untold = self._pickups.untold(indices, eyes.ids)
            shown = who_sees_places(eyes, places, untold, self._sightlines)
            for viewer_id, index in self._pickups.tell(indices, eyes.ids, shown):
                self._tell(viewer_id, Taken(index, pickups[index].taken_tick))

    def _tell_of_deaths(self, moment: Moment) -> None:
        """To those whose last snapshot had the fighter, so that a hidden death stays hidden."""
        for event in moment.events:
            if isinstance(event, Died):
                viewer_ids, fighter_ids, seen = self._last_seen
                witnesses = viewer_ids[seen[:, fighter_ids == event.fighter].any(axis=1)]
                for viewer_id in {event.fighter, *witnesses.tolist()}:
                    self._tell(viewer_id, event)

    def _tell_of_sounds(self, eyes: Eyes, moment: Moment, seen: Bools) -> None:
        unseen = np.flatnonzero(~seen.all(axis=0))
        ids = moment.ids.tolist()
        loud = [column for column in unseen.tolist() if ids[column] in self._attacks]
        if not loud:
            return
        rough = ((moment.points[loud] // SOUND_GRAIN + 0.5) * SOUND_GRAIN).astype(int)
        hears = in_view(eyes.points, rough.astype(float)) & ~seen[:, loud]
        viewer, sound = pairs_in(hears & (hears.cumsum(axis=1) <= _MOST_SOUNDS_PER_SNAPSHOT))
        if len(viewer):
            weapons = [self._attacks[ids[column]] for column in loud]
            sounds = list(map(Heard, weapons, *rough.T.tolist()))
            for viewer_id, index in zip(eyes.ids[viewer].tolist(), sound.tolist(), strict=True):
                self._tell(viewer_id, sounds[index])

    def _tell(self, viewer_id: int, event: Event) -> None:
        if viewer := self.viewers.get(viewer_id):
            viewer.fresh.append(event)
