"""The committed sprite sheets are what tools/art declares, and fit together."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pygame
import pytest

from tools.art import heads
from tools.art.catalogue import SPRITES, WEAPONS, all_sheets
from tools.art.sheet import Sheet, describe, write_sheet

WEAPON_NAMES = [weapon.name for weapon in WEAPONS]


def committed(name: str) -> Any:
    return json.loads((SPRITES / f"{name}.json").read_text())


def timings(name: str) -> dict[str, list[int]]:
    sheet = committed(name)
    durations = [frame["duration"] for frame in sheet["frames"]]
    return {
        tag["name"]: durations[tag["from"] : tag["to"] + 1] for tag in sheet["meta"]["frameTags"]
    }


@pytest.mark.parametrize("sheet", all_sheets(), ids=lambda sheet: sheet.name)
def test_a_committed_sheet_matches_its_declaration(sheet: Sheet) -> None:
    description = committed(sheet.name)
    frame, size = description["frames"][0]["frame"], description["meta"]["size"]
    assert description == describe(sheet, frame["w"], frame["h"])
    assert pygame.image.load(SPRITES / f"{sheet.name}.png").size == (size["w"], size["h"])


@pytest.mark.parametrize("name", WEAPON_NAMES)
def test_a_weapon_keeps_time_with_its_torso_and_close_up(name: str) -> None:
    assert committed(name)["meta"]["frameTags"] == committed(f"{name}_torso")["meta"]["frameTags"]
    assert timings(name) == timings(f"{name}_torso")
    assert timings(name).get("reload") == timings(f"{name}_side").get("reload")


@pytest.mark.parametrize("name", ["rifle", "pistol", "shotgun", "staff"])
def test_a_reload_notifies_on_its_eighth_frame(name: str) -> None:
    tags = {tag["name"]: tag for tag in committed(name)["meta"]["frameTags"]}
    assert tags["notify"]["from"] == tags["notify"]["to"] == tags["reload"]["from"] + 7


@pytest.mark.parametrize("name", WEAPON_NAMES)
def test_the_muzzle_is_ahead_on_the_line_that_shots_follow(name: str) -> None:
    sheet = committed(name)
    frame, muzzle = sheet["frames"][0]["frame"], sheet["meta"]["slices"][0]["keys"][0]["bounds"]
    assert frame["w"] / 2 < muzzle["x"] < frame["w"]
    assert abs(muzzle["y"] - frame["h"] / 2) <= 1


def test_redrawing_a_sheet_gives_the_committed_picture(tmp_path: Path) -> None:
    write_sheet(heads.sheet(), tmp_path)
    fresh, stored = (
        pygame.surfarray.array3d(pygame.image.load(folder / "head.png").premul_alpha()).astype(int)
        for folder in (tmp_path, SPRITES)
    )
    # Floating point rounds a little differently from one processor to another.
    assert np.abs(fresh - stored).max() <= 2
