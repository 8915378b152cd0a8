"""Siege. The besiegers are kept from attacking, so that only the test decides who falls."""

from collections import Counter

import pytest

from game.net.messages import Mark, Stage
from server.match.modes.siege import DEFENDERS, HEALTH_PER_KILL, HORDE
from server.match.roster import Player
from tests.support.yard import BLUE_STAND, MIDFIELD, Game, player_of, push_off, yard_bed
from tools.testbed import Bed, Client

Stand = tuple[Game, Player, Player]


@pytest.fixture(autouse=True)
def idle_besiegers(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("server.bots.squad.Squad._new_brain", lambda *_: None)


@pytest.fixture
def stand() -> Stand:
    """Ada and Bob, some way apart, in the first wave."""
    game = Game("siege")
    ada, bob = game.join("Ada"), game.join("Bob")
    game.put(ada, BLUE_STAND)
    game.put(bob, MIDFIELD)
    game.until(lambda: game.match.mode.units)
    return game, ada, bob


def clear_wave(game: Game, hero: Player) -> Counter[str]:
    """Returns who came."""
    siege, came = game.match.mode, Counter[str]()
    cleared = siege.waves_cleared
    while siege.waves_cleared == cleared:
        game.until(lambda: siege.units, seconds=15)
        unit = next(iter(siege.units.values()))
        came[unit.unit.row.name] += 1
        game.fighter(hero).arsenal.magazines[0] = 30
        unit.body.place(MIDFIELD[0] + 300, MIDFIELD[1])
        game.shoot(hero, unit)
    return came


def cut_down(game: Game, player: Player) -> None:
    """They fall where they stand, as to a blow."""
    game.match.withdraw(player)
    game.step()


def test_waves_grow_and_bring_every_unit_and_the_last_one_cleared_wins() -> None:
    game = Game("siege")
    ada, _ = game.join("Ada"), game.join("Bob")
    waves = [clear_wave(game, ada) for _ in range(8)]
    sizes = [wave.total() for wave in waves]
    assert sizes == sorted(sizes)
    assert sizes[-1] >= 3 * sizes[0]
    assert set(waves[-1]) >= {"swordsman", "archer", "mage"} > set(waves[0])
    assert (game.match.stage, game.match.outcome.team) == (Stage.RESULTS, DEFENDERS)


def test_more_defenders_draw_more_besiegers() -> None:
    sizes = []
    for names in ("A", "ABCD"):
        game = Game("siege")
        sizes.append(clear_wave(game, [game.join(name) for name in names][-1]).total())
    assert sizes[1] >= 2 * sizes[0]


def test_no_wave_comes_to_an_empty_server() -> None:
    game = Game("siege")
    game.run(20)
    assert (game.match.stage, game.match.mode.wave) == (Stage.PLAY, 0)


def test_a_cleared_wave_brings_back_the_fallen_heals_resupplies_and_gives_a_rest(
    stand: Stand,
) -> None:
    game, ada, bob = stand
    game.push_off(bob)
    game.run(5)
    assert not game.is_alive(bob)
    game.fighter(ada).health = 1
    clear_wave(game, ada)
    assert game.is_alive(bob)
    assert (game.fighter(ada).health, game.fighter(ada).arsenal.reserves[0]) == (100, 120)
    assert game.until(lambda: game.match.mode.wave == 2, 11) == pytest.approx(10, abs=0.3)


def test_a_kill_gives_back_a_little_health(stand: Stand) -> None:
    game, ada, _ = stand
    game.fighter(ada).health = 50
    (unit,) = game.match.mode.units.values()
    game.shoot(ada, unit)
    assert game.fighter(ada).health == 50 + HEALTH_PER_KILL


def test_standing_by_a_fallen_team_mate_for_two_unbroken_seconds_revives_them(stand: Stand) -> None:
    game, ada, bob = stand
    cut_down(game, bob)
    game.put(ada, MIDFIELD)
    game.run(1.5)
    assert [marker.mark for marker in game.match.standing().markers] == [Mark.REVIVING]
    game.put(ada, BLUE_STAND)
    game.put(ada, MIDFIELD)
    assert game.until(lambda: game.is_alive(bob)) == pytest.approx(2, abs=0.05)
    assert (game.fighter(bob).body.x, game.fighter(bob).body.y) == MIDFIELD
    assert (ada.score.feats, game.match.standing().markers) == (1, ())


def test_someone_lost_to_the_sky_waits_where_they_can_be_reached(stand: Stand) -> None:
    game, ada, bob = stand
    game.push_off(bob)
    (marker,) = game.match.standing().markers
    game.put(ada, (marker.x, marker.y))
    game.run(2.1)
    assert game.is_alive(ada)
    assert game.is_alive(bob)


def test_all_down_is_defeat_and_the_besiegers_leave(stand: Stand) -> None:
    game, ada, bob = stand
    game.push_off(bob)
    assert game.match.is_live
    game.push_off(ada)
    assert (game.match.stage, game.match.outcome.team) == (Stage.RESULTS, HORDE)
    assert not game.match.battle.fighters


def test_a_newcomer_enters_a_wave_on_their_feet(stand: Stand) -> None:
    game, _, _ = stand
    assert game.is_alive(game.join("Cy"))


def test_a_bot_that_takes_a_fallen_leavers_place_starts_fallen(stand: Stand) -> None:
    game, _, bob = stand
    game.push_off(bob)
    game.room.squad.configure(2, "normal")
    game.match.leave(bob)
    game.run(1)
    (bot,) = (player for player in game.room.players if player.is_bot)
    assert list(game.match.mode.fallen) == [bot]
    assert not game.is_alive(bot)


@pytest.fixture
def fallen() -> tuple[Bed, Client]:
    """Bob has fallen in the first wave, and Ada fights on."""
    bed = yard_bed(modes=("siege",), spectator_delay_seconds=0)
    ada, bob = bed.join("Ada"), bed.join("Bob", token=b"laptop")
    bed.fighter(ada).body.place(*BLUE_STAND)
    bed.run_until(lambda: bed.room.match.mode.wave)
    push_off(bed, bob)
    return bed, bob


def test_rejoining_is_no_way_to_get_up(fallen: tuple[Bed, Client]) -> None:
    bed, bob = fallen
    bob.session.close()
    bed.run(0.2)
    bob = bed.join("Robert", token=b"laptop")
    bed.run(4)
    assert bob.scene.me is None
    assert list(bed.room.match.mode.fallen) == [player_of(bed, bob)]


def test_spectating_is_no_way_to_get_up(fallen: tuple[Bed, Client]) -> None:
    bed, bob = fallen
    bob.session.choose_team(None)
    bed.run(0.5)
    assert not bed.room.match.mode.fallen
    bob.session.choose_team(0)
    bed.run(4)
    assert bob.scene.me is None
    assert list(bed.room.match.mode.fallen) == [player_of(bed, bob)]
