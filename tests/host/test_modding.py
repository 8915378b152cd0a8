"""`--init-content`, `--content` and `--check`, and the examples in the modding manual."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import fields

from game.content.library import ROW_TYPES, Library
from game.net.events import Hit
from game.sim.catalogue import WEAPON_KINDS
from game.sim.projectiles import kinds
from server.host.cli import main
from tests.support.field import LANE, field
from tests.support.mods import Mod, as_csv, stock_grid, stock_sheet
from tests.support.skirmish import Skirmish
from tests.support.stage import LOSSY_150, Stage, cues_of
from tools.testbed import PERFECT, stock_tables, with_weapon

ROOT = Path(__file__).resolve().parents[2]
MANUAL = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")

Capture = pytest.CaptureFixture[str]


@pytest.fixture
def mod(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Mod:
    monkeypatch.setenv("ARCFIRE_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    main(["--init-content", "mymod"])
    return Mod(Path("mymod"))


def check(capsys: Capture, *options: str) -> str:
    capsys.readouterr()
    main(["--check", *options])
    return capsys.readouterr().out


def refusal(*options: str) -> str:
    with pytest.raises(SystemExit) as caught:
        main(list(options))
    assert isinstance(caught.value.code, str), "a message, which exits with status 1"
    assert "\n" not in caught.value.code
    return caught.value.code


def example(language: str) -> str:
    (block,) = re.findall(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)
    return block


def test_init_content_gives_the_stock_tables_and_a_starter_map(mod: Mod, capsys: Capture) -> None:
    assert {path.stem for path in mod.folder.glob("data/*.csv")} == set(ROW_TYPES)
    assert mod.load() == stock_tables()
    assert Library(mod.folder).maps()["starter"] == mod.folder / "maps" / "starter.tmx"
    assert "Everything loads." in check(capsys, "--content", "mymod", "--map", "starter")


def test_init_content_never_overwrites_an_edit(mod: Mod) -> None:
    mod.write("data/ammo.csv", "mine")
    (mod.folder / "data" / "units.csv").unlink()
    main(["--init-content", "mymod"])
    assert (mod.folder / "data" / "ammo.csv").read_text() == "mine"
    assert (mod.folder / "data" / "units.csv").exists()


def test_init_content_says_when_it_cannot_write(mod: Mod) -> None:
    assert "Cannot write" in refusal("--init-content", str(mod.write("a_file", "")))


def test_check_prints_the_tables_and_timings_as_understood(mod: Mod, capsys: Capture) -> None:
    mod.edit("weapons", "pistol", damage=" 77.0", fire_time='"0,5"', automatic="TRUE")
    printed = check(capsys, "--content", "mymod")
    assert re.search(r"pistol +bullet +2 +77 +0\.5 +yes ", printed)
    assert re.search(r"pistol +0 +30 ", printed)
    assert not re.search(r"pistol +bullet +2 +77", check(capsys))


@pytest.mark.parametrize("options", [["--check"], ["--bind", "127.0.0.1", "--port", "0"]])
def test_a_wrong_cell_stops_the_server_with_the_manuals_sentence(
    mod: Mod, options: list[str]
) -> None:
    mod.edit("weapons", "pistol", ammo_type="pistl")
    assert refusal("--content", "mymod", *options).replace("\\", "/") in MANUAL.splitlines()


def test_check_loads_every_map_in_the_mod(mod: Mod) -> None:
    mod.write("maps/broken.tmx", "<map")
    assert "broken.tmx" in refusal("--check", "--content", "mymod")


def test_a_missing_content_folder_is_named(mod: Mod) -> None:
    assert "mymode: there is no such content folder" in refusal("--check", "--content", "mymode")


@pytest.mark.parametrize("table", ROW_TYPES)
def test_the_manual_lists_every_column(table: str) -> None:
    section = MANUAL.split(f"### {table}.csv")[1].split("\n#")[0]
    listed = re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE)
    assert sorted(listed) == sorted(column.name for column in fields(ROW_TYPES[table]))


def test_the_manuals_new_weapon_is_one_row_and_a_stock_client_plays_it(mod: Mod) -> None:
    header, row = example("csv").splitlines()
    stock = as_csv(stock_grid("weapons"))
    assert stock.startswith(header + "\n")
    mod.write("data/weapons.csv", stock + row)
    mod.edit("units", "player", weapons="rifle crossbow")

    stage = Stage(mod.load())
    ada = stage.enter(LOSSY_150)
    enemies = [stage.enter(PERFECT, x=x, team=2) for x in (400, 500, 600, 700)]
    stage.tap(ada, slot=5)
    stage.run(0.5)
    stage.tap(ada, fire=True)
    stage.run(1.5)
    assert (ada.me.weapon, ada.me.reserve) == ("crossbow", 11)
    assert [len(cues_of(enemy, Hit)) for enemy in enemies] == [1, 1, 1, 0]


def test_a_client_gets_the_timing_of_a_sheet_that_only_the_server_has(mod: Mod) -> None:
    sheet = stock_sheet("longbow")
    for frame in sheet["frames"]:
        frame["duration"] = 200
    mod.write_sheet("greatbow", sheet)
    mod.edit("weapons", "longbow", sprite="greatbow", attack_frame="5", animation_speed="1")
    stage = Stage(mod.load())
    assert stage.enter(PERFECT, "longbow").me.held.fire_clip.event_tick == 60


@pytest.mark.parametrize(("wall", "hits"), [(False, 2), (True, 1)])
def test_the_manuals_new_kind_of_projectile_flies_hits_and_is_stopped_by_walls(
    monkeypatch: pytest.MonkeyPatch, wall: bool, hits: int
) -> None:
    assert "weaver" not in WEAPON_KINDS
    monkeypatch.setitem(kinds.PROJECTILE_KINDS, "weaver", None)  # So that it is removed afterwards.
    exec(example("python"), dict(vars(kinds)))
    row = {"kind": "weaver", "min_range": 600, "max_range": 600, "spread": 0, "pierce_count": 3}
    game = Skirmish(with_weapon("staff", **row), field({12: "#"} if wall else {}))
    ada = game.add("staff")
    game.enemy(450)
    on_the_bends = [game.enemy(450, LANE + 60).id, game.enemy(750, LANE - 60).id]
    game.play_out(ada)
    assert game.victims == on_the_bends[:hits]


def test_the_manuals_class_is_all_that_the_tables_need_to_name_a_new_kind(mod: Mod) -> None:
    mod.edit("weapons", "staff", kind="weaver")
    assert "'weaver' is not one of" in refusal("--check", "--content", "mymod")
    script = (
        "import sys\n"
        "from game.sim.projectiles import kinds\n"
        "exec(sys.argv[1], vars(kinds))\n"
        "from server.host.cli import main\n"
        "main(['--check', '--content', sys.argv[2]])"
    )
    command = [sys.executable, "-c", script, example("python"), str(mod.folder.resolve())]
    printed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert re.search(r"staff +weaver", printed)
