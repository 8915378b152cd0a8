"""How a server is set up: the keys of its TOML file, with their ranges and defaults."""

import os
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import fields

from game.content.errors import ContentError
from game.content.fields import Label
from game.content.textfile import read_text
from game.content.values import describe, suggest
from game.net.messages import DEFAULT_PORT, MAX_CHAT_LENGTH, MAX_PASSWORD_LENGTH
from server.match.rules import Rules

MOST_PLAYERS = 256

ModeName = Literal["tdm", "ffa", "ctf", "siege"]
Difficulty = Literal["easy", "normal", "hard"]
BotCount = Annotated[int, Meta(ge=0, le=MOST_PLAYERS)]
PortNumber = Annotated[int, Meta(ge=0, le=65535)]
Password = Annotated[
    str,
    Meta(
        max_length=MAX_PASSWORD_LENGTH,
        description=f"text in quotes, of up to {MAX_PASSWORD_LENGTH} characters",
    ),
]
Message = Annotated[
    str,
    Meta(
        max_length=MAX_CHAT_LENGTH,
        description=f"text in quotes, of up to {MAX_CHAT_LENGTH} characters",
    ),
]
# Between double quotes, TOML reads the \t of "C:\temp" as a tab.
_NO_CONTROLS = r"^[^\x00-\x1f]*\Z"
PathText = Annotated[str, Meta(pattern=_NO_CONTROLS, description="a path in 'single quotes'")]
Host = Annotated[str, Meta(pattern=_NO_CONTROLS, description='an address, such as "127.0.0.1"')]
MapList = Annotated[
    tuple[PathText, ...],
    Meta(min_length=1, max_length=64, description='a list of up to 64 maps, such as ["ruins"]'),
]
ModeList = Annotated[
    tuple[ModeName, ...],
    Meta(min_length=1, max_length=64, description='a list such as ["tdm", "ffa", "ctf", "siege"]'),
]

_PATH_KEYS = ("content", "record", "results", "bans")


class Settings(Rules, frozen=True, kw_only=True):
    name: Label = "Arcfire"
    motd: Message = ""
    bind: Host = ""  # Empty for every interface.
    port: PortNumber = DEFAULT_PORT
    max_players: Annotated[int, Meta(ge=1, le=MOST_PLAYERS)] = 16
    password: Password = ""
    admin_password: Password = ""
    maps: MapList = ("ruins", "crucible")
    modes: ModeList = ("tdm",)
    content: PathText = ""
    hold_warmup: bool = False  # The first warm-up lasts until an admin says `start`.
    bots: BotCount = 0  # Fill up to this many fighters.
    difficulty: Difficulty = "normal"
    vault: bool = True
    vault_guesses: Annotated[int, Meta(ge=1, le=99)] = 5
    votes: bool = True
    spectator_delay_seconds: Annotated[int, Meta(ge=0, le=120)] = 10
    bans: PathText = ""  # Empty for the list in Arcfire's home.
    results: PathText = ""  # A file that gets one line of JSON for each match.
    record: PathText = ""
    record_limit_mb: Annotated[int, Meta(ge=0, le=10_000_000)] = 0  # 0 deletes nothing, ever.
    metrics_port: PortNumber | None = None
    metrics_bind: Host = "127.0.0.1"


def read_settings_file(path: Path) -> dict[str, Any]:
    """The values that the file sets. Paths in it are relative to the file."""
    try:
        raw = tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        is_backslash = any(word in str(error).lower() for word in ("escape", "hex value"))
        hint = "; put a Windows path in 'single quotes'" if is_backslash else ""
        raise ContentError(f"{path}: this is not valid TOML: {error}{hint}") from None

    types = {field.name: field.type for field in fields(Settings)}
    values = {}
    for key, value in raw.items():
        if isinstance(value, dict):
            raise ContentError(f"{path}: the file has no sections; remove {key[:40]!r}")
        if key not in types:
            raise ContentError(f"{path}: unknown key {key[:40]!r}{suggest(key.lower(), types)}")
        try:
            values[key] = msgspec.convert(value, types[key])
        except msgspec.ValidationError:
            raise ContentError(f"{path}: {key} must be {_wanted(types[key], value)}") from None

    for key in _PATH_KEYS:
        if values.get(key):
            values[key] = _beside(path, values[key])
    if "maps" in values:
        maps = values["maps"]
        values["maps"] = tuple(_beside(path, m) if Path(m).suffix else m for m in maps)
    return values


def _wanted(annotation: Any, given: object) -> str:
    if annotation is bool:
        return "true or false, without quotes"
    description = describe(annotation)
    is_quoted_number = isinstance(given, str) and "number" in description
    return description + ", without quotes" * is_quoted_number


def _beside(file: Path, path_text: str) -> str:
    # Path.expanduser would raise for a user that does not exist.
    return str(file.parent / os.path.expanduser(path_text))  # noqa: PTH111
