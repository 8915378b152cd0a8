"""The settings file, the options that override it, and the examples of both."""

import re
import shutil
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.content.errors import ContentError
from server.host.admin import COMMANDS
from server.host.cli import main
from server.host.options import parse_options, settings_from
from server.host.settings import Settings, read_settings_file
from tests.support.processes import ROOT, run

EXAMPLE = ROOT / "docs/examples/server.toml"
MANUAL = (ROOT / "docs/server.md").read_text(encoding="utf-8")


@pytest.fixture
def file(tmp_path: Path) -> Path:
    return tmp_path / "server.toml"


def settings_of(file: Path, text: str, *arguments: str) -> Settings:
    file.write_text(text, encoding="utf-8")
    return settings_from(parse_options(["--config", str(file), *arguments]))


def test_the_example_shows_every_key_with_its_default(file: Path) -> None:
    text = EXAMPLE.read_text(encoding="utf-8")
    assert settings_of(file, text) == Settings()
    uncommented = settings_of(file, re.sub(r"^#(?=\w)", "", text, flags=re.MULTILINE))
    assert replace(uncommented, metrics_port=None) == Settings()
    assert set(read_settings_file(file)) == set(Settings.__struct_fields__)


def test_init_content_hands_out_the_example(tmp_path: Path) -> None:
    main(["--init-content", str(tmp_path)])
    assert (tmp_path / "server.toml").read_bytes() == EXAMPLE.read_bytes()


def test_the_manual_names_every_key_option_and_command(capsys) -> None:
    with pytest.raises(SystemExit):
        parse_options(["--help"])
    options = set(re.findall(r"^  (--[a-z-]+)", capsys.readouterr().out, re.MULTILINE))
    words = [*Settings.__struct_fields__, *options, *COMMANDS]
    assert [word for word in words if not re.search(f"`{word}[ `]", MANUAL)] == []


def test_options_override_the_file(file: Path) -> None:
    text = 'port = 1\nbots = 6\nfriendly_fire = true\npassword = "x"\nmodes = ["ctf", "ffa"]'
    flags = "--port", "0", "--no-friendly-fire", "--password", "", "--mode", "SIEGE"
    assert settings_of(file, text, *flags) == Settings(port=0, bots=6, modes=("siege",))


def test_only_a_listen_server_has_bots_unasked(file: Path) -> None:
    assert settings_of(file, "").bots == 0
    assert settings_of(file, "", "--child").bots == 8
    assert settings_of(file, "bots = 0", "--child").bots == 0


def test_paths_start_from_the_file_or_the_users_home(file: Path) -> None:
    settings = settings_of(file, "maps = ['ruins', 'my.tmx']\nbans = 'b.json'\nresults = '~/r'")
    assert settings.maps == ("ruins", str(file.parent / "my.tmx"))
    assert Path(settings.bans) == file.parent / "b.json"
    assert Path(settings.results) == Path.home() / "r"


def test_a_file_from_notepad_reads_the_same(file: Path) -> None:
    file.write_bytes('name = "Zoë"\r\nbots = 3\r\n'.encode("utf-8-sig"))
    assert read_settings_file(file) == {"name": "Zoë", "bots": 3}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max-players = 4", "unknown key 'max-players' (did you mean 'max_players'?)"),
        ('map = "ruins"', "did you mean 'maps'?"),
        ('maps = "ruins"', 'maps must be a list of up to 64 maps, such as ["ruins"]'),
        ("max_players = 257", "max_players must be a whole number from 1 to 256"),
        ('port = "28777"', "port must be a whole number from 0 to 65535, without quotes"),
        ("warmup_seconds = nan", "warmup_seconds must be a number from 0 to 600"),
        ('vault = "no"', "vault must be true or false"),
        ("password = 1234", "password must be text in quotes"),
        ("[server]\nport = 1", "the file has no sections; remove 'server'"),
        ("name = Arcfire", "line 1"),
        (r'content = "C:\Users\me"', "'single quotes'"),
        (r'record = "C:\temp\new"', "record must be a path in 'single quotes'"),
    ],
)
def test_a_mistake_in_the_file_names_the_key_and_the_cure(file: Path, text, cause) -> None:
    with pytest.raises(ContentError) as caught:
        settings_of(file, text)
    assert str(caught.value).startswith(f"{file}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--prot", "1"], "did you mean '--port'?"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--mode", "chess"], "is not one of"),
        (["--password", "caf\udce9"], "not UTF-8"),
        (["--server-name", "caf\udce9"], "not UTF-8"),
    ],
)
def test_a_wrong_option_gives_one_sentence(capsys, arguments: list[str], cause: str) -> None:
    with pytest.raises(SystemExit) as caught:
        main(["--check", *arguments])
    [sentence] = capsys.readouterr().err.splitlines()
    assert cause in sentence
    assert caught.value.code == 2


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_finds_no_fault_in_the_unit(tmp_path: Path) -> None:
    unit = (ROOT / "docs/examples/arcfire@.service").read_text(encoding="utf-8")
    instance = tmp_path / "arcfire@duel.service"
    # systemd insists that the program exists.
    instance.write_text(unit.replace("/opt/arcfire/bin/arcfire-server", sys.executable))
    result = run("systemd-analyze", "verify", instance)
    assert result.returncode == 0
    assert "arcfire@" not in result.stdout + result.stderr
