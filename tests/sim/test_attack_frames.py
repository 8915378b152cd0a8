"""An attack happens on its clip's attack frame, once, wherever tables and sheets put that."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.sim.animation import Clip
from tests.support.mods import Mod, stock_sheet, tag_of
from tests.support.skirmish import Skirmish
from tools.testbed import stock_tables, with_weapon

SPEEDS = [0.25, 0.5, 1, 1.7, 3, 8]
DRAW_MS = stock_tables().timings["longbow"].fire


def ticks(milliseconds: float) -> object:
    return pytest.approx(milliseconds * 60 / 1000, abs=0.5)


@pytest.mark.parametrize("speed", SPEEDS)
@pytest.mark.parametrize("weapon", ["longbow", "sword", "staff", "pistol"])
def test_there_is_one_attack_for_each_clip_at_any_animation_speed(
    weapon: str, speed: float
) -> None:
    game = Skirmish(with_weapon(weapon, animation_speed=speed, damage=1))
    ada, enemy = game.add(weapon), game.enemy(350)
    for clips in (1, 2, 3):
        game.play_out(ada)
        assert len(ada.attack_ticks) == enemy.damage_taken == clips


@pytest.mark.parametrize("speed", SPEEDS)
def test_animation_speed_moves_the_attack_with_the_picture(speed: float) -> None:
    game = Skirmish(with_weapon("longbow", animation_speed=speed, attack_frame=5))
    ada = game.add("longbow")
    assert game.attack(ada) == ticks(sum(DRAW_MS[:5]) / speed)
    assert ada.weapon.fire_clip.frame_at(ada.arsenal.phase_ticks) == 5


@settings(deadline=None, derandomize=True, database=None)
@given(st.lists(st.integers(1, 300), min_size=1, max_size=12), st.floats(0.1, 16), st.data())
def test_any_clip_raises_its_event_once_while_showing_that_frame(
    durations: list[int], speed: float, data: st.DataObject
) -> None:
    frame = data.draw(st.integers(0, len(durations) - 1))
    clip = Clip(durations, frame, speed)
    assert [clip.frame_at(t) for t in range(clip.length) if clip.raises_event(t)] == [frame]
    assert clip.length == pytest.approx(sum(durations) * 60 / 1000 / speed, abs=1.5)


@pytest.mark.parametrize("frame", range(len(DRAW_MS)))
def test_editing_only_attack_frame_moves_the_release(tmp_path: Path, frame: int) -> None:
    mod = Mod(tmp_path)
    mod.edit("weapons", "longbow", attack_frame=str(frame))
    game = Skirmish(mod.load())
    ada = game.add("longbow")
    assert game.attack(ada) == ticks(sum(DRAW_MS[:frame]) / ada.weapon.row.animation_speed)
    assert len(game.pool) == 1


def test_editing_only_the_sheets_durations_moves_the_release(tmp_path: Path) -> None:
    mod, sheet = Mod(tmp_path), stock_sheet("longbow")
    for frame in sheet["frames"]:
        frame["duration"] = 250
    mod.write_sheet("longbow", sheet)
    game = Skirmish(mod.load())
    ada = game.add("longbow")
    row = ada.weapon.row
    assert game.attack(ada) == ticks(250 * row.attack_frame / row.animation_speed)


def test_moving_only_the_notify_tag_moves_the_loading(tmp_path: Path) -> None:
    mod, sheet = Mod(tmp_path), stock_sheet("pistol")
    first = tag_of(sheet, "reload")["from"]
    tag_of(sheet, "notify").update({"from": first + 1, "to": first + 1})
    mod.write_sheet("pistol", sheet)
    game = Skirmish(mod.load())
    ada = game.add("pistol")
    ada.rounds = 0, 10
    game.step()
    assert game.until(lambda: ada.rounds == (10, 0)) == ticks(sheet["frames"][first]["duration"])


def test_a_unit_may_override_attack_frame_and_speed_for_itself_alone(tmp_path: Path) -> None:
    mod = Mod(tmp_path)
    mod.write(
        "data/units.csv",
        "name,weapons,reserves,attack_frame,animation_speed,health\n"
        "player,longbow,arrows:12,,,100\n"
        "sluggard,longbow sword,arrows:3,2,0.25,40\n",
    )
    game = Skirmish(with_weapon("longbow", mod.load(), attack_frame=5, animation_speed=1))
    sluggard, ada = game.add(unit="sluggard"), game.add()
    assert (sluggard.rounds, sluggard.fighter.health) == ((0, 3), 40)
    assert game.attack(sluggard) == ticks(sum(DRAW_MS[:2]) * 4)
    assert game.attack(ada) == ticks(sum(DRAW_MS[:5]))
