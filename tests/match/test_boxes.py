"""Blades, and the layers and masks that decide who hurts whom."""

import pytest

from game.content.measures import TILE
from game.sim.arsenal import Phase
from game.sim.boxes import NO_TEAM
from tests.support.field import LANE, field
from tests.support.skirmish import Skirmish
from tools.testbed import with_weapon

SWORD = with_weapon("sword", damage=10, max_range=62, spread=60, attack_frame=2)
each_attack = pytest.mark.parametrize("weapon", ["pistol", "longbow", "staff", "sword"])


def test_a_blades_hitbox_is_on_for_its_attack_frame_and_off_on_the_next() -> None:
    """Someone new steps into the sweep on each tick of the swing."""
    game = Skirmish(SWORD)
    ada = game.add("sword")
    ada.press("fire")
    hit_by_frame: dict[int, set[bool]] = {}
    for _ in range(ada.weapon.fire_clip.length):
        visitor = game.enemy(340)
        game.step()
        frame = ada.weapon.fire_clip.frame_at(ada.arsenal.phase_ticks)
        hit_by_frame.setdefault(frame, set()).add(visitor.damage_taken > 0)
        game.battle.remove(visitor.id)
    assert len(hit_by_frame) > 3
    assert hit_by_frame == {frame: {frame == 2} for frame in hit_by_frame}


def test_one_swing_hurts_each_target_in_its_sweep_once() -> None:
    game = Skirmish(SWORD)
    ada = game.add("sword")
    inside = [game.enemy(340).id, game.enemy(360).id, game.enemy(335, LANE - 45).id]
    for x, y in ((250, LANE), (390, LANE), (290, LANE + 60)):
        game.enemy(x, y)
    game.play_out(ada)
    assert game.victims == inside


def test_switching_in_mid_swing_turns_the_hitbox_off() -> None:
    game = Skirmish(SWORD)
    ada = game.add("sword")
    game.attack(ada)
    ada.hold(slot=1)
    game.enemy(340)
    game.until(lambda: ada.phase is Phase.IDLE)
    assert game.hits == []


@pytest.mark.parametrize(("between", "is_hit"), [("#", False), ("o", True)])
def test_a_blade_reaches_over_cover_but_not_through_a_wall(between: str, is_hit: bool) -> None:
    game = Skirmish(with_weapon("sword", max_range=120), field({10: between}))
    ada, _ = game.add("sword", x=10 * TILE - 16), game.enemy(11 * TILE + 16)
    game.play_out(ada)
    assert bool(game.hits) is is_hit


@each_attack
@pytest.mark.parametrize(
    ("own_team", "other_team", "friendly_fire", "is_hit"),
    [
        (1, 2, False, True),
        (2, 1, False, True),
        (1, 1, False, False),
        (2, 2, False, False),
        (1, 1, True, True),
        (1, 2, True, True),
        (NO_TEAM, NO_TEAM, False, True),
    ],
)
def test_an_attack_hurts_other_teams_and_with_friendly_fire_its_own_but_never_its_owner(
    weapon: str, own_team: int, other_team: int, friendly_fire: bool, is_hit: bool
) -> None:
    game = Skirmish(friendly_fire=friendly_fire)
    ada, bob = game.add(weapon, team=own_team), game.add(x=345, team=other_team)
    game.play_out(ada)
    assert game.victims == [bob.id] * is_hit


@each_attack
def test_damage_goes_by_mask_and_layer_and_never_by_team(weapon: str) -> None:
    game = Skirmish()
    ada, enemy, ally = game.add(weapon), game.enemy(340), game.add(x=350)
    enemy.fighter.layer, ally.fighter.layer = ally.fighter.layer, enemy.fighter.layer
    game.play_out(ada)
    assert game.victims == [ally.id]


def test_each_team_is_one_bit_of_its_own() -> None:
    game = Skirmish()
    first, second = game.add().fighter, game.enemy(400).fighter
    assert (first.layer.bit_count(), second.layer.bit_count()) == (1, 1)
    assert first.layer != second.layer
