"""Clip timings come from Aseprite's JSON export."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from game.content.errors import ContentError
from tests.support.mods import Mod, stock_sheet, tag_of
from tools.testbed import stock_tables

Json = dict[str, Any]


def test_aseprites_hash_form_and_capitalised_tags_give_the_same_timing(tmp_path: Path) -> None:
    mod, sheet = Mod(tmp_path), stock_sheet("pistol")
    sheet["frames"] = {frame.pop("filename"): frame for frame in sheet["frames"]}
    for tag in sheet["meta"]["frameTags"]:
        tag.update(name=tag["name"].title(), color="#000000ff")
    mod.write_sheet("Pistol", sheet)
    assert mod.load() == stock_tables()


def lengthen_fire(sheet: Json) -> None:
    sheet["frames"] *= 10
    tag_of(sheet, "fire").update({"from": 0, "to": 64})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda s: tag_of(s, "fire").update(name="shoot"), "the tag 'fire' is missing"),
        (lambda s: tag_of(s, "notify").update(name="click"), "needs a 'notify' tag"),
        (lambda s: tag_of(s, "notify").update({"from": 0, "to": 0}), "needs a 'notify' tag"),
        (lambda s: tag_of(s, "idle").update(name="Fire"), "tag 'Fire': it appears twice"),
        (lambda s: tag_of(s, "fire").update(to=999), "tag 'fire': it runs past"),
        (lambda s: tag_of(s, "fire").update(direction="pingpong"), "only forward clips"),
        (lambda s: s["frames"][0].update(trimmed=True), "export without Trim"),
        (lambda s: s["frames"][3].update(duration=0), "frames[3].duration"),
        (lambda s: s["frames"][3].update(duration=5001), "frames[3].duration"),
        (lambda s: s["meta"].pop("frameTags"), "not an Aseprite sheet with tags"),
        (lengthen_fire, "more than 64 frames"),
    ],
)
def test_a_wrong_sheet_names_its_file_and_cause(
    tmp_path: Path, spoil: Callable[[Json], object], cause: str
) -> None:
    mod, sheet = Mod(tmp_path), stock_sheet("pistol")
    spoil(sheet)
    path = mod.write_sheet("pistol", sheet)
    with pytest.raises(ContentError) as caught:
        mod.load()
    assert str(caught.value).startswith(str(path))
    assert cause in str(caught.value)
