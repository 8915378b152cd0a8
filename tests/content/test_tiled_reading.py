"""What a map means, however Tiled happened to save it."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

from game.content.arena import (
    MAX_SIDE_TILES,
    RotatingSpec,
    Spawn,
    SpawnerSpec,
    Tile,
    WanderingSpec,
    WaypointSpec,
)
from game.content.tiled import load_arena
from tests.content.fixtures.maps import drafts
from tests.content.fixtures.maps.drafts import CELLS, MAPS, Draft, polyline, properties

needs_tiled = pytest.mark.skipif(
    shutil.which("tiled") is None, reason="the Tiled editor is not installed"
)


@pytest.fixture
def draft(tmp_path: Path) -> Draft:
    return Draft(tmp_path)


def test_a_tiles_class_gives_its_kind_and_an_empty_cell_is_void(draft: Draft) -> None:
    arena = draft.load()
    second_row = [arena.tile(column, 1) for column in range(5)]
    assert second_row == [Tile.WALL, Tile.FLOOR, Tile.FLOOR, Tile.PLANKS, Tile.VOID]
    assert arena.spawns == (Spawn(96, 72, team=0),)


def test_an_upper_layer_overrides_only_where_it_is_painted(draft: Draft) -> None:
    patch = [drafts.VOID, drafts.EMPTY, drafts.COVER] + [drafts.EMPTY] * (len(CELLS) - 3)
    draft.document["layers"].append(drafts.tile_layer("patch", patch))
    assert list(draft.load().tiles[:3]) == [Tile.VOID, Tile.FLOOR, Tile.COVER]


def test_hidden_layers_and_objects_still_count(draft: Draft) -> None:
    shown = draft.load()
    draft.ground["visible"] = draft.things["visible"] = draft.spawn["visible"] = False
    assert draft.load() == shown


@pytest.mark.parametrize("compression", drafts.COMPRESSORS)
def test_every_layer_format_gives_the_same_map(draft: Draft, compression: str) -> None:
    plain = draft.load()
    draft.ground.update(drafts.packed(CELLS, compression))
    assert draft.load() == plain


def test_flipping_or_turning_a_tile_changes_nothing(draft: Draft) -> None:
    plain = draft.load()
    draft.ground["data"] = [cell | (index % 16) << 28 for index, cell in enumerate(CELLS)]
    assert draft.load() == plain


@pytest.mark.parametrize("key", ["type", "class"])
def test_a_tileset_may_be_embedded_and_start_at_any_number(draft: Draft, key: str) -> None:
    external = draft.load()
    draft.document["tilesets"].append(drafts.embedded_tileset(101, key))
    draft.ground["data"] = [cell and cell + 100 for cell in CELLS]
    assert draft.load() == external


def test_a_tileset_may_be_a_json_file(draft: Draft) -> None:
    from_xml = draft.load()
    draft.path.with_name("set.tsj").write_text(json.dumps(drafts.embedded_tileset()))
    draft.document["tilesets"] = [{"firstgid": 1, "source": "set.tsj"}]
    assert draft.load() == from_xml


def test_the_offsets_of_groups_and_layers_add_up(draft: Draft) -> None:
    draft.ground.update(offsetx=48, offsety=0)
    draft.things.update(offsetx=30, offsety=5)
    inner = drafts.layer("group", "inner", layers=draft.document["layers"], offsetx=96, offsety=48)
    outer = drafts.layer("group", "outer", layers=[inner], offsetx=-48, offsety=-48)
    draft.document["layers"] = [outer]
    arena = draft.load()
    assert list(arena.tiles[:4]) == [Tile.VOID, Tile.VOID, Tile.WALL, Tile.FLOOR]
    assert arena.spawns == (Spawn(96 + 48 + 30, 72 + 5),)


def test_letter_case_and_numbers_typed_as_text_make_no_difference(draft: Draft) -> None:
    draft.document["properties"] = properties(Title="My Map", THEME="Frost")
    thing = draft.add("", properties=properties(Team=" 2 "))
    thing["class"] = "SPAWN"
    draft.ground.update(width="6", data=[str(cell) for cell in CELLS])
    draft.add("Pickup", properties=properties(ITEM="Health"))
    arena = draft.load()
    assert (arena.title, arena.theme) == ("My Map", "frost")
    assert (arena.spawns[1].team, arena.pickups[0].item) == (2, "health")


def test_a_map_with_no_title_takes_its_files_name(draft: Draft) -> None:
    del draft.document["properties"]
    assert draft.load().title == "draft"


def test_other_tile_sizes_scale_shapes_but_not_properties(draft: Draft) -> None:
    draft.document.update(tilewidth=16, tileheight=16)
    draft.spawn.update(x=32, y=24)
    draft.add("wandering", x=64, y=0, width=32, height=16, properties=properties(max_range=30))
    arena = draft.load()
    assert arena.spawns == (Spawn(96, 72),)
    assert arena.platforms == (
        WanderingSpec(name="thing", x=240, y=24, width=96, height=48, max_range=30),
    )


def test_a_rectangle_turns_about_its_top_left_corner(draft: Draft) -> None:
    draft.add("rotating", x=240, y=20, width=120, height=40, rotation=90)
    assert draft.load().platforms == (
        RotatingSpec(name="thing", x=220, y=80, width=120, height=40, angle=90),
    )


def test_a_paths_points_follow_its_position_and_rotation(draft: Draft) -> None:
    line = polyline((0, 0), (100, 0))
    draft.add("waypoint", x=240, y=20, rotation=90, polyline=line, properties=properties(width=72))
    draft.add("spawner", x=100, y=20, polygon=line)
    assert draft.load().platforms == (
        WaypointSpec(name="thing", points=((240, 20), (240, 120)), width=72),
        SpawnerSpec(name="thing", points=((100, 20), (200, 20))),
    )


def test_a_spawn_drawn_as_an_ellipse_is_at_its_centre(draft: Draft) -> None:
    draft.spawn.update(point=False, ellipse=True, width=20, height=40)
    assert draft.load().spawns == (Spawn(106, 92),)


def test_notes_and_pictures_to_trace_are_ignored(draft: Draft) -> None:
    plain = draft.load()
    draft.add("", text={"text": "more cover here"})
    draft.document["layers"].append(drafts.layer("imagelayer", "sketch", image="gone.png"))
    assert draft.load() == plain


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<?xml", "\ufeff<?xml"),
        ('type="spawn"', 'class="Spawn"'),
        ('name="team" type="int" value="1"', 'name="TEAM" value="1"'),
        ('value="My first arena"/>', ">My first arena</property>"),
        ("</map>", '<imagelayer id="9" name="no picture yet"/></map>'),
        ('name="ground"', 'name="ground" visible="0" offsetx="0"'),
    ],
)
def test_xml_spelled_another_way_is_the_same_map(tmp_path: Path, old: str, new: str) -> None:
    assert load_arena(drafts.edited_starter(tmp_path, old, new)) == load_arena(MAPS / "starter.tmx")


def test_the_largest_map_loads_quickly(draft: Draft) -> None:
    size = {"width": MAX_SIDE_TILES, "height": MAX_SIDE_TILES}
    draft.document.update(size)
    draft.ground.update(size | drafts.packed([drafts.FLOOR] * MAX_SIDE_TILES**2, "zlib"))
    path = draft.save()
    started = time.process_time()
    assert load_arena(path).tiles == bytes([Tile.FLOOR]) * MAX_SIDE_TILES**2
    assert time.process_time() - started < 2


def save_with_tiled(source: Path, target: Path, *options: str) -> Path:
    subprocess.run(
        ["tiled", *options, "--export-map", source, target],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        check=True,
        timeout=60,
    )
    return target


@needs_tiled
@pytest.mark.parametrize("source", sorted(MAPS.glob("*.tm[jx]")), ids=lambda path: path.name)
def test_a_stock_map_is_the_same_after_tiled_saves_it(tmp_path: Path, source: Path) -> None:
    original = load_arena(source)
    assert load_arena(save_with_tiled(source, tmp_path / "saved.tmx")) == original
    assert load_arena(save_with_tiled(source, tmp_path / "saved.tmj")) == original


@needs_tiled
@pytest.mark.parametrize("compression", drafts.COMPRESSORS)
def test_tileds_own_groups_packing_and_embedding_give_the_same_map(
    draft: Draft, compression: str
) -> None:
    draft.ground.update(drafts.packed([cell and cell | 1 << 31 for cell in CELLS], compression))
    draft.add("rotating", x=200, y=20, width=120, height=40, rotation=30)
    draft.things.update(offsetx=10, offsety=0)
    draft.document["layers"] = [drafts.layer("group", "all", layers=draft.document["layers"])]
    original = draft.load()
    for name in ("saved.tmx", "saved.tmj"):
        saved = save_with_tiled(draft.path, draft.path.with_name(name), "--embed-tilesets")
        assert load_arena(saved) == original
