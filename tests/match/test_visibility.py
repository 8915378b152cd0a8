"""What a player is told of the other side of a wall."""

import pytest

from game.client import Controls
from game.content.arena import PickupSpot
from game.content.measures import TICK_RATE, TILE, VIEW_WIDTH
from game.net.events import Died, Event, Heard, Launched, Taken
from game.net.frame import unpack_rows
from game.net.messages import NOBODY, ChooseTeam, Watch
from game.net.radar import unpack_radar
from game.sim.body import Gait
from game.sim.command import Command
from server.match.audience import SOUND_GRAIN
from tests.support.field import LANE, field
from tests.support.stage import Stage
from tools.fuzz.rogue import Rogue
from tools.testbed import PERFECT

WALL = {10: "#"}
WEST, EAST = 5 * TILE, 16 * TILE + 7


class Lookout:
    """A client of team 1 that keeps every packet, west of a wall with an enemy east of it."""

    def __init__(self, weapon: str = "rifle", walls: dict[int, str] = WALL, **objects: object):
        self.stage = Stage(arena=field(walls, **objects))
        self.rogue = Rogue(self.stage)
        self.rogue.join().body.place(WEST, LANE)
        self.enemy = self.stage.enter(PERFECT, weapon, EAST, team=2)
        self.enemy_id = self.enemy.scene.viewer_id
        assert self.rogue.fighter.team == 1

    def listen(self, seconds: float = 1) -> None:
        self.rogue.run(0.1)
        self.rogue.snapshots.clear()
        for _ in range(round(seconds * TICK_RATE)):
            self.rogue.command(Command())
            self.rogue.step()

    def enemy_rows(self) -> list[bool]:
        world = self.stage.battle.world
        return [self.enemy_id in unpack_rows(each.rows, world) for each in self.rogue.snapshots]

    def enemy_is_on_radar(self) -> bool:
        arena = self.stage.battle.world.arena
        radars = [each.radar for each in self.rogue.snapshots if each.radar is not None]
        assert radars
        return any(
            blip.id == self.enemy_id for each in radars for blip in unpack_radar(each, arena)
        )

    def events(self, kind: type) -> list[Event]:
        events = (event for each in self.rogue.snapshots for _, event in each.events)
        return [event for event in events if isinstance(event, kind)]

    def die(self) -> None:
        match = self.stage.room.match
        player = match.players.get(self.rogue.invitation.you)
        match.withdraw(player)
        player.respawn_tick = None


def test_an_enemy_behind_a_wall_is_in_no_snapshot_and_on_no_radar() -> None:
    lookout = Lookout()
    lookout.listen()
    assert not any(lookout.enemy_rows()) and not lookout.enemy_is_on_radar()


@pytest.mark.parametrize(("walls", "is_told"), [(WALL, False), ({}, True)])
def test_a_death_is_told_only_to_those_who_saw_the_fighter(
    walls: dict[int, str], is_told: bool
) -> None:
    lookout = Lookout(walls=walls)
    lookout.stage.fighter(lookout.enemy).body.start_gait(Gait.FALL)
    lookout.listen()
    assert lookout.enemy_id not in lookout.stage.battle.fighters
    assert bool(lookout.events(Died)) == is_told


def test_low_cover_hides_nobody() -> None:
    lookout = Lookout(walls={10: "o"})
    lookout.listen()
    assert all(lookout.enemy_rows()) and lookout.enemy_is_on_radar()


def test_an_enemy_well_out_of_view_is_not_sent_across_open_ground() -> None:
    lookout = Lookout(walls={})
    lookout.stage.put(lookout.enemy, WEST + VIEW_WIDTH / 2 + 5 * TILE)
    lookout.listen()
    assert not any(lookout.enemy_rows()) and not lookout.enemy_is_on_radar()


@pytest.mark.parametrize("is_dead", [False, True])
def test_what_a_team_mate_sees_is_sent_to_the_living_and_the_dead(is_dead: bool) -> None:
    lookout = Lookout()
    lookout.stage.enter(PERFECT, x=EAST + 2 * TILE, team=1)
    if is_dead:
        lookout.die()
    lookout.listen()
    assert all(lookout.enemy_rows()) and lookout.enemy_is_on_radar()


def test_the_dead_do_not_see_from_where_they_fell() -> None:
    lookout = Lookout(walls={})
    lookout.die()
    lookout.listen()
    assert not any(lookout.enemy_rows())


def test_the_dead_are_sent_all_that_the_team_mate_whom_they_follow_is() -> None:
    lookout = Lookout()
    mate = lookout.stage.enter(PERFECT, x=9.6 * TILE, team=1)  # Nearly through the wall.
    lookout.die()
    lookout.rogue.connection.request(Watch(mate.scene.viewer_id))
    lookout.listen()
    assert [other.id for other in mate.scene.others] == [lookout.enemy_id]
    assert all(lookout.enemy_rows()) and not lookout.enemy_is_on_radar()


@pytest.mark.parametrize("is_dead", [False, True])
def test_a_player_cannot_look_through_an_enemys_eyes_or_roam(is_dead: bool) -> None:
    lookout = Lookout()
    if is_dead:
        lookout.die()
    for watch in (Watch(lookout.enemy_id), Watch(NOBODY, EAST, round(LANE))):
        lookout.rogue.connection.request(watch)
        lookout.listen(0.3)
        assert not any(lookout.enemy_rows())


def test_an_unseen_shot_is_heard_only_roughly() -> None:
    lookout = Lookout()
    lookout.enemy.controls = Controls(aim=(2000, LANE), fire=True)
    places = set()
    for step in (0, TILE):
        lookout.stage.put(lookout.enemy, EAST + step, LANE + step)
        lookout.listen(0.5)
        places |= {(sound.x, sound.y) for sound in lookout.events(Heard)}
    ((x, y),) = places
    assert x % SOUND_GRAIN == y % SOUND_GRAIN == SOUND_GRAIN / 2


@pytest.mark.parametrize(("weapon", "is_sent"), [("staff", False), ("siege_bow", True)])
def test_a_hidden_archer_is_given_away_only_by_a_shot_that_can_be_seen(
    weapon: str, is_sent: bool
) -> None:
    lookout = Lookout(weapon)
    lookout.enemy.controls = Controls(aim=(WEST, LANE), fire=True)
    lookout.listen(1.5)
    assert lookout.stage.fighter(lookout.enemy).arsenal.shots
    assert bool(lookout.events(Launched)) == is_sent


def test_a_hidden_archers_shot_is_sent_before_it_comes_into_sight() -> None:
    lookout = Lookout("staff", walls={})
    lookout.stage.put(lookout.enemy, WEST + VIEW_WIDTH / 2 + 5 * TILE)
    lookout.enemy.controls = Controls(aim=(WEST, LANE), fire=True)
    lookout.listen(1.5)
    assert lookout.events(Launched) and not any(lookout.enemy_rows())


def test_a_pickup_taken_out_of_sight_is_told_of_only_once_its_place_is_seen() -> None:
    lookout = Lookout(pickups=(PickupSpot(EAST, LANE, "health"),))
    lookout.stage.fighter(lookout.enemy).health = 1
    lookout.listen()
    assert lookout.stage.fighter(lookout.enemy).health > 1 and not lookout.events(Taken)
    lookout.rogue.fighter.body.place(EAST + 3 * TILE, LANE)
    lookout.rogue.run(0.2)
    assert lookout.events(Taken)


def test_a_spectator_sees_through_walls_but_only_ten_seconds_late() -> None:
    lookout = Lookout()
    rogue, stage = lookout.rogue, lookout.stage
    rogue.connection.request(ChooseTeam(None))
    rogue.connection.request(Watch(lookout.enemy_id))
    lookout.listen(11)
    stage.put(lookout.enemy, EAST + TILE)
    lookout.listen(9.5)
    rows = [unpack_rows(each.rows, stage.battle.world) for each in rogue.snapshots]
    assert {each[lookout.enemy_id].x for each in rows} == {EAST}
    assert stage.room.tick - rogue.snapshots[-1].tick >= 10 * TICK_RATE
