"""Turning in place."""

import pytest
from msgspec.structs import replace

from game.content.bundle import Tables
from game.sim import angles
from game.sim.body import Gait, legs_clip
from tests.support.skirmish import Puppet, Skirmish
from tools.testbed import stock_tables


def standing(degrees: float = 0, tables: Tables | None = None) -> tuple[Skirmish, Puppet]:
    game = Skirmish(tables)
    ada = game.add()
    ada.body.legs = angles.from_degrees(degrees)
    ada.face(degrees)
    return game, ada


def twist(ada: Puppet) -> float:
    return angles.to_degrees(angles.offset(ada.body.legs, ada.body.aim))


@pytest.mark.parametrize("degrees", [-90, -45, 10, 89, 90])
def test_the_feet_stay_planted_while_the_aim_is_within_90_degrees(degrees: float) -> None:
    game, ada = standing()
    ada.face(degrees)
    game.run(1)
    assert (ada.body.legs, ada.body.gait) == (0, Gait.STAND)
    assert twist(ada) == pytest.approx(degrees, abs=0.01)


@pytest.mark.parametrize("crouch", [False, True])
@pytest.mark.parametrize(("degrees", "clip"), [(91, "turn_right"), (-91, "turn_left")])
def test_past_90_degrees_the_fighter_turns_with_the_clip_of_that_side_and_stance(
    degrees: float, clip: str, crouch: bool
) -> None:
    game, ada = standing()
    ada.hold(crouch=crouch)
    game.run(0.5)
    ada.face(degrees)
    game.step()
    assert legs_clip(ada.body.gait, ada.body.crouched) == ("crouch_" if crouch else "") + clip


@pytest.mark.parametrize("degrees", [91, -91, 170])
def test_a_turn_eases_each_tick_and_ends_below_15_degrees(degrees: float) -> None:
    game, ada = standing()
    ada.face(degrees)
    expected = degrees
    for _ in range(60):
        game.step()
        if abs(expected) >= 15:
            expected -= expected * 8 / 60
        assert twist(ada) == pytest.approx(expected, abs=0.05)
    assert ada.body.gait is Gait.STAND


def test_where_a_turn_ends_is_the_new_reference() -> None:
    game, ada = standing()
    ada.face(91)
    game.run(1)
    planted = angles.to_degrees(ada.body.legs)
    assert 75 < planted < 80
    for aim in (planted + 89, planted - 89):
        ada.face(aim)
        game.run(0.5)
        assert angles.to_degrees(ada.body.legs) == planted


@pytest.mark.parametrize(("start", "aim", "side"), [(170, -90, 1), (-170, 90, -1), (10, -90, -1)])
def test_a_turn_takes_the_short_way_round(start: float, aim: float, side: int) -> None:
    game, ada = standing(start)
    ada.face(aim)
    game.run(0.1)
    turned = angles.to_degrees(angles.offset(angles.from_degrees(start), ada.body.legs))
    assert 0 < turned * side < 100
    assert ada.body.gait is (Gait.TURN_RIGHT if side > 0 else Gait.TURN_LEFT)


def test_moving_or_jumping_ends_the_turn_clip() -> None:
    for act, gait in ((lambda p: p.move(1), Gait.RUN), (lambda p: p.press("jump"), Gait.JUMP)):
        game, ada = standing()
        ada.face(120)
        game.step(2)
        act(ada)
        game.step()
        assert (ada.body.gait, ada.body.turning) == (gait, False)


def test_the_turn_clip_gives_way_with_less_than_a_tenth_of_a_second_left() -> None:
    turns = replace(stock_tables().turns, turn_right=(100, 100, 50))
    game, ada = standing(tables=replace(stock_tables(), turns=turns))
    ada.face(170)
    game.step()
    ticks_left = 15 - game.until(lambda: ada.body.gait is Gait.STAND)
    assert ticks_left == 5
    assert abs(twist(ada)) > 15
    game.run(1)
    assert abs(twist(ada)) < 15


def test_an_attack_follows_the_aim_and_not_the_legs() -> None:
    game, ada = standing()
    behind, _ = game.enemy(200), game.enemy(400)
    ada.face(180)
    game.attack(ada)
    assert abs(twist(ada)) > 90
    assert game.victims == [behind.id]
