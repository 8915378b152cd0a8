"""The player's settings, kept in one JSON file."""

import logging
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from game.content.plain_text import plain_line, plain_name
from game.storage import write_atomically

DEFAULT_NAME = "Player"

Share = Annotated[float, Meta(ge=0, le=1)]
Language = Literal["en", "ko"]

log = logging.getLogger(__name__)


class MatchSetup(Struct, forbid_unknown_fields=True):
    """What was last chosen on the Play or the Host screen."""

    mod: str = ""
    map: str = "ruins"
    mode: Literal["tdm", "ffa", "ctf", "siege"] = "tdm"
    fighters: Annotated[int, Meta(ge=1, le=256)] = 8
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    versus_bots: bool = False
    hold_warmup: bool = True


class Preferences(Struct, forbid_unknown_fields=True):
    format: Literal[1] = 1
    name: str = DEFAULT_NAME
    language: Language = "en"
    master_volume: Share = 0.7
    effects_volume: Share = 1
    music_volume: Share = 0.7
    fullscreen: bool = False
    frame_cap: Annotated[int, Meta(ge=30, le=1000)] = 144
    shake: Share = 1
    flash: Share = 1
    interface_scale: Annotated[float, Meta(ge=0.8, le=1.2)] = 1
    keys: dict[str, str] = {}  # By action; only those that were changed.
    gamepad: dict[str, str] = {}
    setup: MatchSetup = field(default_factory=MatchSetup)
    recent_servers: list[str] = []
    hints_seen: list[str] = []

    def __post_init__(self) -> None:
        """The file may have been edited, and a control character cannot be drawn."""
        self.name = plain_name(self.name) or DEFAULT_NAME
        self.recent_servers = [plain_line(address) for address in self.recent_servers]


def load_preferences(path: Path) -> tuple[Preferences, Path | None]:
    """Also returns where a file that could not be read was put, if there was one."""
    try:
        return msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Preferences), None
    except (FileNotFoundError, NotADirectoryError):
        return Preferences(), None
    except (OSError, ValueError, msgspec.DecodeError) as error:
        names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            path.rename(aside)
        except OSError:
            aside = path
        log.warning("%s could not be read (%s); it is kept as %s", path, error, aside.name)
        return Preferences(), aside


def save_preferences(preferences: Preferences, path: Path) -> None:
    try:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(preferences)) + b"\n")
    except OSError as error:
        log.warning("%s was not saved: %s", path, error.strerror)
