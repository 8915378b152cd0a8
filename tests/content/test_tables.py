"""A table gives the same game however a spreadsheet saved it; a wrong one says where and why."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest

from game.content.errors import ContentError
from game.content.library import ROW_TYPES, Library
from tests.support.mods import Grid, Mod, as_csv, stock_grid
from tools.testbed import stock_tables


@pytest.fixture
def mod(tmp_path: Path) -> Mod:
    return Mod(tmp_path)


def refusal(mod: Mod) -> str:
    with pytest.raises(ContentError) as caught:
        mod.load()
    return str(caught.value)


def each_cell(grid: Grid, change: Callable[[str], str]) -> Grid:
    return [[change(cell) for cell in row] for row in grid]


def continental(grid: Grid) -> str:
    return as_csv(each_cell(grid, lambda cell: cell.replace(".", ",")), ";", "\r\n")


def titled(grid: Grid) -> Grid:
    blank = [""] * len(grid[0])
    return [["My tables", *blank[1:]], blank, *grid]


SAVED_FORMS: dict[str, Callable[[Grid], str]] = {
    "byte-order mark": lambda grid: "\ufeff" + as_csv(grid),
    "CRLF": lambda grid: as_csv(grid, line_end="\r\n"),
    "CR": lambda grid: as_csv(grid, line_end="\r"),
    "no last newline": lambda grid: as_csv(grid).rstrip(),
    "semicolons and decimal commas": continental,
    "sep line": lambda grid: "sep=;\r\n" + continental(grid),
    "tabs": lambda grid: as_csv(grid, "\t"),
    "quoted": lambda grid: as_csv(each_cell(grid, '"{}"'.format)),
    "quoted decimal commas": lambda grid: as_csv(
        each_cell(grid, lambda cell: f'"{cell.replace(".", ",")}"')
    ),
    "reordered": lambda grid: as_csv([row[::-1] for row in grid]),
    "upper case": lambda grid: as_csv(grid).upper(),
    "spaced headings": lambda grid: as_csv(grid[:1]).replace("_", " ").title() + as_csv(grid[1:]),
    "padded": lambda grid: as_csv(each_cell(grid, " {}\u00a0 ".format)),
    "empty rows": lambda grid: as_csv(grid, line_end="\n\n,,\n"),
    "empty columns": lambda grid: as_csv([["", *row, "", ""] for row in grid]),
    "title": lambda grid: as_csv(titled(grid)),
    "booleans": lambda grid: as_csv(grid).replace(",yes,", ",TRUE,").replace(",no,", ",FALSE,"),
    "fixed decimals": lambda grid: as_csv(each_cell(grid, lambda c: c + ".00" * c.isdigit())),
    "all at once": lambda grid: "\ufeff" + continental(titled([r[::-1] for r in grid])).upper(),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_tables_as_a_spreadsheet_saves_them_give_the_same_game(mod: Mod, form: str) -> None:
    for table in ROW_TYPES:
        mod.write(f"data/{table}.csv", SAVED_FORMS[form](stock_grid(table)))
    assert mod.load() == stock_tables()


@pytest.mark.parametrize(
    ("table", "row", "column", "cell", "cause"),
    [
        ("weapons", "pistol", "fire_time", "NaN", "'NaN' is not a number from 0.02 to 10"),
        ("weapons", "pistol", "fire_time", "1e999", "is not a number"),
        ("weapons", "pistol", "fire_time", "-0.5", "'-0.5' is not a number from"),
        ("weapons", "pistol", "fire_time", "0.5 s", "is not a number"),
        ("weapons", "pistol", "fire_time", "", "it is empty"),
        ("weapons", "pistol", "damage", "2.5", "is not a whole number"),
        ("weapons", "pistol", "damage", "#DIV/0!", "is not a whole number"),
        ("weapons", "pistol", "max_range", '"1,000"', "could mean thousands or a fraction"),
        ("weapons", "pistol", "slot", "6", "from 1 to 5"),
        ("weapons", "pistol", "automatic", "maybe", "is not yes or no"),
        ("weapons", "pistol", "tint", "red", "a colour such as"),
        ("weapons", "pistol", "kind", "laser", "'laser' is not one of bullet, blade, arrow, bolt"),
        ("weapons", "pistol", "ammo_type", "pistl", "not in ammo.csv (did you mean 'pistol'?)"),
        ("weapons", "pistol", "sprite", "nothing", "there is no sheet 'nothing'"),
        ("weapons", "pistol", "sprite", "sword", "needs a reload clip"),
        ("weapons", "pistol", "sound", "../pistol", "is not a name"),
        ("weapons", "pistol", "splash", "40", "it applies to projectiles"),
        ("weapons", "longbow", "attack_frame", "8", "past the fire clip's last frame, 7"),
        ("weapons", "longbow", "animation_speed", "0", "is not a number from 0.1 to 16"),
        ("weapons", "longbow", "min_range", "1280", "greater than max_range"),
        ("weapons", "longbow", "pellets", "3", "only bullets"),
        ("weapons", "longbow", "pierce_count", "0", "from 1 to 16"),
        ("weapons", "staff", "arc_height", "120", "a bolt flies level"),
        ("weapons", "sword", "capacity", "5", "a magazine needs an ammo_type"),
        ("weapons", "sword", "pierce_count", "2", "a blade hits everyone"),
        ("weapons", "sword", "max_range", "500", "past the edge of the view"),
        ("ammo", "arrows", "max_reserve", "-1", "from 0 to 9999"),
        ("pickups", "arrows", "gives", "joy", "one of ammo, health, weapon"),
        ("pickups", "arrows", "item", "darts", "'darts' is not in ammo.csv"),
        ("pickups", "staff", "item", "wand", "'wand' is not in weapons.csv"),
        ("pickups", "health", "item", "rifle", "health takes no item"),
        ("pickups", "arrows", "respawn_interval", "-3", "is not a number from"),
        ("units", "player", "weapons", "rifle axe", "'axe' is not in weapons.csv"),
        ("units", "player", "weapons", "staff shotgun", "share a slot"),
        ("units", "player", "reserves", "rifle=60", "such as 'rifle:60 arrows:12'"),
        ("units", "player", "reserves", "darts:3", "'darts' is not in ammo.csv"),
        ("units", "player", "reserves", "rifle:3 rifle:4", "listed twice"),
        ("units", "player", "attack_frame", "9", "past the fire clip's last frame"),
        ("units", "player", "health", "0", "from 1 to 255"),
    ],
)
def test_a_wrong_cell_names_its_file_row_column_and_cause(
    mod: Mod, table: str, row: str, column: str, cell: str, cause: str
) -> None:
    number = mod.edit(table, row, **{column: cell})
    path = mod.folder / "data" / f"{table}.csv"
    where = f"{path}, row {number} ({row!r}), column {column}: "
    assert re.fullmatch(f"{re.escape(where)}.*{re.escape(cause)}.*", refusal(mod))


def test_rows_are_numbered_as_the_spreadsheet_shows_them(mod: Mod) -> None:
    mod.write("data/ammo.csv", "Ammo\n\nname,max_reserve\nrifle,1\n\nRifle,2\n")
    mod.write("data/weapons.csv", as_csv(stock_grid("weapons")[:2]))
    assert "row 6 ('rifle'), column name: an earlier row has the same name" in refusal(mod)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("name,max_resrve\n", "unknown column 'max_resrve' (did you mean 'max_reserve'?)"),
        ("name,max_reserve,Max Reserve\n", "column 'max_reserve' appears twice"),
        ("name,\nrifle,\n", "column 'max_reserve' is missing"),
        ("rifle,180\n", "no header"),
        ("", "no header"),
        ("name,max_reserve\nrifle\n", "row 2: 1 cells under 2 columns"),
        ("name,max_reserve\nrifle,1,800\n", "column 3: a value stands under no heading"),
        ("name;max_reserve\nrifle;1.000\n", "could mean thousands or a fraction"),
        ("arrows,36\nname,max_reserve\n", "row 1: a row of data stands above the header"),
        ("Flèches\nname,max_reserve\n".encode("cp1252"), "save it as UTF-8"),
        ("name,max_reserve\n".encode("utf-16"), "save it as UTF-8"),
        ('name,max_reserve\n"' + "x" * 200_000, "not a CSV table"),
        ("\n" * 1_000_001, "larger than 1,000,000 bytes"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_wrong_table_names_its_file_and_cause(mod: Mod, content: str | bytes, cause: str) -> None:
    path = mod.write("data/ammo.csv", content)
    message = refusal(mod)
    assert message.startswith(str(path))
    assert cause in message


def test_a_table_holds_100_rows_at_most(mod: Mod) -> None:
    grid = [*stock_grid("ammo"), *([f"type_{number}", "1"] for number in range(100))]
    mod.write_table("ammo", grid[:101])
    assert len(mod.load().ammo) == 100
    mod.write_table("ammo", grid[:102])
    assert "more than 100 rows" in refusal(mod)


def test_columns_with_defaults_may_be_left_out(mod: Mod) -> None:
    mod.write("data/units.csv", "name,weapons,health\nplayer,sword,50\n")
    (unit,) = mod.load().units
    assert (unit.reserves, unit.attack_frame, unit.health) == ("", None, 50)


def test_pierce_count_defaults_to_1(mod: Mod) -> None:
    number = mod.edit("weapons", "longbow", pierce_count="")
    assert mod.load().weapons[number - 2].pierce_count == 1


def test_there_must_be_a_unit_for_players(mod: Mod) -> None:
    mod.edit("units", "player", name="hero")
    assert "needs a row named 'player'" in refusal(mod)


@pytest.mark.parametrize("path", ["weapons.csv", "data/weapon.csv", "data/weapons.csv.txt"])
def test_a_table_under_the_wrong_path_is_not_passed_over(mod: Mod, path: str) -> None:
    mod.write(path, "")
    with pytest.raises(ContentError, match=r"did you mean 'data/weapons\.csv'"):
        Library(mod.folder)


@pytest.mark.parametrize("path", ["data/.~lock.ammo.csv#", "data/~$ammo.csv", "data/._ammo.csv"])
def test_a_spreadsheets_lock_file_does_no_harm(mod: Mod, path: str) -> None:
    mod.write(path, b"\xff\x00")
    assert mod.load() == stock_tables()
