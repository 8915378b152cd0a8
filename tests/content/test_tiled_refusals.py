"""A map that is wrong, or uses what the game lacks, is refused with the place and the cause."""

import base64
import zlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.arena import MAX_PICKUPS, PickupSpot, Spawn
from game.content.arena_checks import check_arena
from game.content.errors import ContentError
from game.content.tiled import load_arena
from game.content.tiled.files import MAX_FILE_MEGABYTES
from game.content.tiled.layers import MAX_LAYERS
from tests.content.fixtures.maps import drafts
from tests.content.fixtures.maps.drafts import CELLS, ITEMS, Draft, Json, polyline, properties

LINE = polyline((0, 0), (48, 0))
SQUARE = {"width": 96, "height": 96}


@pytest.fixture
def draft(tmp_path: Path) -> Draft:
    return Draft(tmp_path)


def refusal(path: Path) -> str:
    with pytest.raises(ContentError) as caught:
        load_arena(path, ITEMS)
    message = str(caught.value)
    assert message.startswith(f"{path}: ")
    assert "\n" not in message
    return message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"orientation": "isometric"}, "isometric maps are not supported"),
        ({"orientation": "hexagonal"}, "hexagonal maps are not supported"),
        ({"infinite": True}, "infinite maps are not supported"),
        ({"tileheight": 24}, "tiles of 48x24 are not supported"),
        ({"width": 513}, "width: '513' is not a whole number from 1 to 512"),
        ({"type": "tileset"}, "is not a Tiled map"),
        ({"properties": properties(theme="lava")}, "property 'theme': 'lava' is not one of"),
        ({"properties": properties(titel="x")}, "unknown property 'titel' (did you mean 'title'?)"),
        ({"properties": properties(title="\ud800")}, "property 'title'"),
        ({"tilesets": [{"firstgid": 1, "source": "gone.tsx"}]}, "'gone.tsx': there is no such"),
        ({"layers": 7}, "'layers' is not as Tiled saves it"),
        ({"layers": [drafts.layer("group", "g")] * (MAX_LAYERS + 1)}, "limit of 32 layers"),
    ],
)
def test_a_fault_in_the_map_itself_is_named(draft: Draft, change: Json, cause: str) -> None:
    draft.document.update(change)
    assert cause in refusal(draft.save())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"encoding": "base64", "compression": "zstd"}, "zstd compression is not supported"),
        (drafts.packed(CELLS, "") | {"compression": "zlib"}, "its tile data is damaged"),
        (drafts.packed(CELLS[1:], "gzip"), "its tile data does not unpack to 6x4 cells"),
        ({"data": CELLS[1:]}, "has 23 cells"),
        ({"data": [2.5, *CELLS[1:]]}, "has a cell that is no tile number"),
        ({"data": [*CELLS[:-1], 99]}, "tile (5, 3): tile 98 of tileset 'palette' has no class"),
        ({"width": 4, "height": 6}, "is 4x6 tiles, but the map is 6x4"),
        ({"offsetx": 10, "offsety": 0}, "its offset of 10 is not a whole number"),
        ({"offsetx": -48, "offsety": 0}, "its offset moves painted tiles off the map"),
        ({"parallaxx": 0.5}, "parallax is not supported"),
        ({"properties": properties(team=1)}, "unknown property 'team'"),
    ],
)
def test_a_fault_in_a_layer_names_the_layer(draft: Draft, change: Json, cause: str) -> None:
    draft.ground.update(change)
    assert f"layer 'ground' (id 1): {cause}" in refusal(draft.save())


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("", {}, "has no class"),
        ("spwan", {}, "unknown class 'spwan' (did you mean 'spawn'?)"),
        ("spawn", {"class": "flag"}, "its class and its type disagree"),
        ("spawn", {"template": "spawn.tj"}, "templates are not supported"),
        ("spawn", {"gid": 2}, "must be drawn as a point"),
        ("spawn", {"x": 24}, "is in a wall, at tile (0, 1)"),
        ("spawn", {"x": 56}, "would put a fighter partly in a wall"),
        ("spawn", {"x": 24, "y": 120}, "is in cover"),
        ("spawn", {"x": 240}, "is over the void, at tile (5, 1)"),
        ("spawn", {"x": 999}, "is outside the map"),
        ("spawn", {"y": -1}, "is outside the map"),
        ("spawn", {"x": float("nan")}, "x: 'nan' is not a number"),
        ("spawn", {"properties": properties(team=3)}, "property 'team': '3' is not a whole"),
        ("spawn", {"properties": properties(team=1.5)}, "property 'team': '1.5' is not a whole"),
        ("spawn", {"properties": properties(team=True)}, "property 'team': 'true' is not"),
        ("spawn", {"properties": properties(team=1, Team=2)}, "property 'team' is given twice"),
        ("flag", {}, "needs the property 'team'"),
        ("flag", {"properties": properties(team=1)}, "is the only flag"),
        (
            "pickup",
            {"properties": properties(item="helth")},
            "property 'item': 'helth' is not a row of pickups.csv (did you mean 'health'?)",
        ),
        ("rotating", {"ellipse": True, **SQUARE}, "must be drawn as a rectangle"),
        ("rotating", {"width": 5, "height": 96}, "width: '5.0' is not a number from 24 to 960"),
        ("rotating", {"properties": properties(speed=9), **SQUARE}, "unknown property 'speed'"),
        ("waypoint", {"polyline": []}, "has no points"),
        ("waypoint", SQUARE, "has no points"),
        ("waypoint", {"polyline": LINE * 33}, "has 66 points, and the limit is 64"),
        ("waypoint", {"polyline": polyline((0, 0), (500, 0))}, "is outside the map"),
        ("waypoint", {"polyline": LINE, "properties": properties(pause=-1)}, "property 'pause'"),
        ("waypoint", {"polyline": LINE, "properties": properties(speed="NaN")}, "property 'speed'"),
    ],
)
def test_a_fault_in_an_object_names_the_object(
    draft: Draft, kind: str, fields: Json, cause: str
) -> None:
    draft.add(kind, **fields)
    assert f"object 'thing' (id 2): {cause}" in refusal(draft.save())


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("</map>", "", "is not valid XML"),
        ('infinite="0"', 'infinite="1"', "infinite maps are not supported"),
        ('<data encoding="csv">', "<data>", "XML tile data is not supported"),
        ("\n0,", "\nzero,", "layer 'ground' (id 1): is damaged"),
        ('points="0,0 384,0"', 'points=""', "object 'ferry' (id 12): has no points"),
        ('type="float" value="90"', 'type="float" value="fast"', "property 'speed': 'fast'"),
    ],
)
def test_xml_is_held_to_the_same_rules(tmp_path: Path, old: str, new: str, cause: str) -> None:
    assert cause in refusal(drafts.edited_starter(tmp_path, old, new))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "neither Tiled's XML nor valid JSON"),
        (b"[" * 100_000, "neither Tiled's XML nor valid JSON"),
        (b"[]", "not a file from Tiled"),
        ('{"title": "Café"}'.encode("cp1252"), "save it as UTF-8"),
        ("{}".encode("utf-16"), "save it as UTF-8"),
        (b" " * (MAX_FILE_MEGABYTES * 2**20 + 1), "larger than the limit of 8 MB"),
    ],
    ids=["empty", "nested", "list", "cp1252", "utf-16", "huge"],
)
def test_a_file_that_is_no_map_is_refused(draft: Draft, content: bytes, cause: str) -> None:
    draft.path.write_bytes(content)
    assert cause in refusal(draft.path)


def test_an_unknown_class_of_tile_is_named_where_it_is_painted(draft: Draft) -> None:
    tileset = drafts.embedded_tileset()
    tileset["tiles"][3]["type"] = "plank"
    draft.document["tilesets"] = [tileset]
    message = refusal(draft.save())
    assert "tile (3, 1)" in message
    assert "unknown class 'plank' (did you mean 'planks'?)" in message


def test_a_layer_that_inflates_past_the_maps_size_is_refused(draft: Draft) -> None:
    huge = base64.b64encode(zlib.compress(bytes(20_000_000), level=1)).decode()
    draft.ground.update(encoding="base64", compression="zlib", data=huge)
    assert "does not unpack to 6x4 cells" in refusal(draft.save())


def test_each_team_needs_a_spawn_of_its_own_or_of_team_0(draft: Draft) -> None:
    draft.spawn["properties"] = properties(team=1)
    assert "team 2 has nowhere to start" in refusal(draft.save())
    draft.add("spawn")
    assert len(draft.load().spawns) == 2


def test_a_team_has_one_flag_at_most(draft: Draft) -> None:
    for team in (1, 1):
        draft.add("flag", properties=properties(team=team))
    assert "(id 3): team 1 already has a flag" in refusal(draft.save())


def test_pickups_are_limited(draft: Draft) -> None:
    for _ in range(MAX_PICKUPS + 1):
        draft.add("pickup", properties=properties(item="health"))
    assert "limit of 1024 pickups" in refusal(draft.save())


def test_each_point_of_a_spawner_counts_as_a_platform(draft: Draft) -> None:
    for _ in range(4):
        draft.add("spawner", polyline=LINE * 32)
    assert "there are 256 platforms" in refusal(draft.save())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tiles": b"\x01"}, "a map of 6x4 cannot have 1 tiles"),
        ({"tiles": b"\x01" * 23 + b"\x09"}, "tile (5, 3): 9 is not a kind of tile"),
        ({"spawns": ()}, "team 1 has nowhere to start"),
        ({"spawns": (Spawn(24, 24),)}, "the spawn at (24, 24): is in a wall"),
        ({"pickups": (PickupSpot(96, 72, "cake"),)}, "'cake' is not a row of pickups.csv"),
    ],
)
def test_a_map_from_a_server_is_checked_too(draft: Draft, change: Json, cause: str) -> None:
    with pytest.raises(ContentError) as caught:
        check_arena(replace(draft.load(), **change), ITEMS)
    assert cause in str(caught.value)
