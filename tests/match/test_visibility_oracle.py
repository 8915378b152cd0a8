"""The server's sight tables, held against plain geometry that shares no code with them."""

import math
from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

from game.client import Controls, Scene
from game.content.arena import WALKABLE, Arena, Tile
from game.content.measures import BODY_RADIUS, TILE, VIEW_HEIGHT, VIEW_WIDTH, to_ticks
from game.net.messages import SNAPSHOT_INTERVAL_TICKS
from game.net.radar import unpack_radar
from game.sim.boxes import NO_TEAM
from server.host.settings import Settings
from server.match.chronicle import Moment
from server.match.sightlines import sightlines_of
from server.match.visibility import Eyes, who_sees_whom
from tools.testbed import BAD, Bed, stock_content

MAPS = "ruins", "crucible", "terraces", "expanse"
SCREEN = np.array([VIEW_WIDTH, VIEW_HEIGHT]) / 2
WELL_OUT_OF_VIEW = SCREEN + 4 * TILE
# To touch a wall is to be stopped, so lines are tried just off the corners, each way.
NUDGES = np.array([(math.cos(turn), math.sin(turn)) for turn in range(1, 13)]) / 100


class Oracle:
    def __init__(self, arena: Arena) -> None:
        tiles = np.frombuffer(arena.tiles, np.uint8).reshape(arena.height, arena.width)
        self.corners = np.argwhere(tiles == Tile.WALL)[:, ::-1] * float(TILE)

    def any_clear(self, starts: np.ndarray, ends: np.ndarray) -> bool:
        """Whether any start sees any end: each segment is clipped against each wall's square."""
        points = np.vstack([starts, ends])
        nearby = (self.corners + TILE >= points.min(0)) & (self.corners <= points.max(0))
        walls = self.corners[nearby.all(1)]
        for start in np.atleast_2d(starts):
            steps = (np.atleast_2d(ends) - start + 1e-9)[:, None]
            one, other = (walls - start) / steps, (walls + TILE - start) / steps
            enters = np.minimum(one, other).max(2).clip(min=0)
            leaves = np.maximum(one, other).min(2).clip(max=1)
            if not (enters <= leaves + 1e-9).any(1).all():
                return True
        return False

    def may_be_told(self, eye: np.ndarray, enemy: np.ndarray) -> bool:
        """True only on finding a point near the eye that sees a point within a tile of them."""
        if (abs(eye - enemy) > WELL_OUT_OF_VIEW).any():
            return False
        return self.any_clear(eye, enemy) or any(
            self.any_clear(disc(eye, 2 * TILE, nudges), disc(enemy, TILE, nudges))
            for nudges in (NUDGES[:1], NUDGES)
        )

    def shows(self, eye: np.ndarray, enemy: np.ndarray) -> bool:
        """Whether the enemy's middle or either shoulder is on screen and in plain sight."""
        dx, dy = away = enemy - eye
        shoulder = np.array([-dy, dx]) * BODY_RADIUS / max(1, math.hypot(dx, dy))
        body = np.array([enemy, enemy + shoulder, enemy - shoulder])
        return bool((abs(away) <= SCREEN).all()) and self.any_clear(eye, body)


def disc(centre: np.ndarray, radius: float, nudges: np.ndarray) -> np.ndarray:
    """Some points to try, half a tile apart. Any would do as proof."""
    lattice = (centre // TILE + np.mgrid[-4:7, -4:7].reshape(2, -1).T / 2) * TILE
    points = (lattice[:, None] + nudges).reshape(-1, 2)
    return points[np.hypot(*(points - centre).T) <= radius]


def has_room(arena: Arena, x: float, y: float) -> bool:
    corners = product((-BODY_RADIUS, BODY_RADIUS), repeat=2)
    return all(arena.tile_at(x + dx, y + dy) in WALKABLE for dx, dy in corners)


def pairs_on(arena: Arena, count: int) -> list[tuple[np.ndarray, np.ndarray, bool]]:
    """A viewer, an enemy on or near their screen, and whether the server would send it."""
    random, pairs = np.random.default_rng(0), []
    while len(pairs) < count:
        eye = random.uniform(0, (arena.width * TILE, arena.height * TILE))
        enemy = eye + random.uniform(-1.1, 1.1, 2) * WELL_OUT_OF_VIEW
        if has_room(arena, *eye) and has_room(arena, *enemy):
            nobody = np.array([NO_TEAM])
            eyes = Eyes(np.array([1]), nobody, eye[None], np.array([True]))
            moment = Moment(0, np.array([2]), nobody, enemy[None], np.empty(0), [], [])
            seen = who_sees_whom(eyes, moment, np.array([False]), sightlines_of(arena))
            pairs.append((eye, enemy, bool(seen[0, 0])))
    return pairs


@pytest.mark.parametrize("map_name", MAPS)
def test_on_the_stock_maps_an_enemy_is_sent_if_seen_and_only_if_nearly(map_name: str) -> None:
    arena = stock_content(map_name).arena
    oracle, pairs = Oracle(arena), pairs_on(arena, 500)
    leaked = [(eye, at) for eye, at, sent in pairs if sent and not oracle.may_be_told(eye, at)]
    kept_back = [(eye, at) for eye, at, sent in pairs if not sent]
    assert leaked == []
    assert [pair for pair in kept_back if oracle.shows(*pair)] == []
    assert sum((abs(eye - at) <= SCREEN).all() for eye, at in kept_back) > 2, "walls do hide"


class Patrol:
    """A player on the bad link who runs about among bots, with the server's truth beside them."""

    def __init__(self, map_name: str, mode: str, seed: int) -> None:
        self.bed = Bed(stock_content(map_name), Settings(bots=12, modes=(mode,)), seed)
        self.client = self.bed.join("Ada", BAD)
        self.client.pilot = self._wander
        self.oracle = Oracle(self.bed.room.match.world.arena)
        self.tally: Counter[str] = Counter()
        self._random = Random(seed)
        self._heading = 1.0, 0.0
        self._audited_tick = 0

    def run(self, seconds: float) -> Counter[str]:
        self.bed.run(0.5)
        for _ in range(to_ticks(seconds) // SNAPSHOT_INTERVAL_TICKS):
            for _ in range(SNAPSHOT_INTERVAL_TICKS):
                self.bed.step()
            if fighter := self.bed.room.match.battle.fighters.get(self.client.scene.viewer_id):
                fighter.health = 255
            self._audit_screen(self.client.scene)
            self._audit_packets(self.client.scene)
        return self.tally

    def _wander(self, scene: Scene) -> Controls:
        for _ in range(20 if scene.me else 0):
            ahead = (scene.me.x + 30 * self._heading[0], scene.me.y + 30 * self._heading[1])
            if has_room(scene.world.arena, *ahead):
                return Controls(move=self._heading)
            angle = self._random.uniform(0, math.tau)
            self._heading = math.cos(angle), math.sin(angle)
        return Controls()

    def _truth(self, tick: int) -> dict[int, tuple[int, np.ndarray]]:
        moment = self.bed.room.audience.chronicle.at(tick)
        return dict(zip(moment.ids, zip(moment.teams, moment.points, strict=True), strict=True))

    def _audit_screen(self, scene: Scene) -> None:
        """Whoever should be on screen at the moment drawn, is."""
        share, tick = math.modf(self.client.session.others_tick / SNAPSHOT_INTERVAL_TICKS)
        tick = int(tick) * SNAPSHOT_INTERVAL_TICKS
        long_before, before, after = (self._truth(tick + ticks) for ticks in (-8, 0, 2))
        present = long_before.keys() & before.keys() & after.keys()  # Nobody sees a spawn coming.
        if scene.me and scene.viewer_id in present:
            eye, drawn = np.array([scene.me.x, scene.me.y]), {each.id for each in scene.others}
            for each in present - {scene.viewer_id}:
                place = before[each][1] + (after[each][1] - before[each][1]) * share
                if self.oracle.shows(eye, place):
                    self.tally["drawn" if each in drawn else "missing"] += 1

    def _audit_packets(self, scene: Scene) -> None:
        """Whoever is in the newest snapshot, or on the radar, may be."""
        viewer, tick = self.bed.room.audience.viewers[scene.viewer_id], self.bed.room.tick
        frame = self.client.session.match.playback._frames[-1]
        if frame.tick > self._audited_tick:
            self._audited_tick = frame.tick
            self._audit_rows(frame.tick, set(frame.fighters), scene.viewer_id)
        if viewer.radar:
            truth, team = self._truth(tick - tick % SNAPSHOT_INTERVAL_TICKS), viewer.player.team
            for blip in unpack_radar(viewer.radar, scene.world.arena):
                if blip.team != team:
                    is_spotted = self._is_spotted(truth, team, blip.id)
                    self.tally["blips" if is_spotted else "leaked"] += 1

    def _audit_rows(self, tick: int, sent: set[int], viewer_id: int) -> None:
        truth = self._truth(tick)
        if viewer_id in truth:
            team, eye = truth.pop(viewer_id)
            for each, (their_team, place) in truth.items():
                if team != NO_TEAM and their_team == team:
                    continue
                if each not in sent:
                    self.tally["hidden"] += 1
                elif self.oracle.any_clear(eye, place) or self._is_spotted(truth, team, each):
                    self.tally["sent"] += 1
                else:
                    self.tally["sent" if self.oracle.may_be_told(eye, place) else "leaked"] += 1

    def _is_spotted(self, truth: dict[int, tuple[int, np.ndarray]], team: int, enemy: int) -> bool:
        """A team-mate's sight is judged from tile to tile, so it may be up to a tile out."""
        place = truth[enemy][1]
        mates = [at for side, at in truth.values() if side == team != NO_TEAM]
        mates = [at for at in mates if (abs(at - place) <= SCREEN).all()]
        middles = [(at // TILE + 0.5) * TILE for at in (place, *mates)]
        return any(self.oracle.any_clear(at + NUDGES, middles[0] + NUDGES) for at in middles[1:])


@pytest.mark.parametrize(("map_name", "mode"), [("ruins", "ffa"), ("crucible", "tdm")])
def test_on_the_bad_link_no_hidden_enemy_is_sent_and_no_visible_one_is_late(
    map_name: str, mode: str
) -> None:
    tally = Patrol(map_name, mode, seed=0).run(seconds=20)
    assert (tally["leaked"], tally["missing"]) == (0, 0)
    assert min(tally["sent"], tally["drawn"], tally["hidden"]) > 50
    assert bool(tally["blips"]) == (mode == "tdm")
