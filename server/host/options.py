"""The options of `arcfire-server`. Most set a key of the settings file, and override it."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import fields

from game.arguments import CHILD_PASSWORD_VARIABLE, Parser
from game.content.fields import Label
from game.content.values import parse_value
from game.net.messages import MAX_PASSWORD_LENGTH
from server.host.settings import ModeName, Settings, read_settings_file

_KEYS = {field.name: field for field in fields(Settings)}


def parse_options(arguments: list[str] | None) -> argparse.Namespace:
    parser = Parser(prog="arcfire-server", description="Runs a dedicated Arcfire server.")
    add = parser.add_argument

    def add_key(key: str, metavar: str, description: str, flag: str = "") -> None:
        default = _KEYS[key].default
        add(
            flag or "--" + key.replace("_", "-"),
            dest=key,
            type=_checked(_KEYS[key].type),
            metavar=metavar,
            help=description + ("" if default in ("", None) else f" (default: {default})"),
        )

    def add_switch(key: str, description: str) -> None:
        flag = "--" + key.replace("_", "-")
        add(flag, action=argparse.BooleanOptionalAction, help=description)

    add("--config", type=Path, metavar="FILE.toml", help="settings; options override them")
    add_key("bind", "ADDRESS", "listen on this address only, not on all")
    add_key("port", "N", "the UDP port; 0 picks a free one")
    add_key("name", "TEXT", "the name in the list of games", flag="--server-name")
    add("--map", dest="maps", action="append", metavar="NAME_OR_FILE", help="repeat to rotate")
    add(
        "--mode",
        dest="modes",
        action="append",
        type=_checked(ModeName),
        metavar="tdm|ffa|ctf|siege",
        help="repeat to rotate (default: tdm)",
    )
    add_key("bots", "N", "fill the match with bots up to N fighters")
    add_key("difficulty", "easy|normal|hard", "of the bots")
    add_key("max_players", "N", "the most people at once, up to 256")
    add("--password", type=_verbatim, metavar="TEXT", help="what players must give to join")
    add_key("warmup_seconds", "SECONDS", "before each match", flag="--warmup")
    add_key("time_limit_minutes", "MINUTES", "0 leaves it to the mode", flag="--time-limit")
    add_key("score_limit", "N", "0 leaves it to the mode")
    add_switch("hold_warmup", "hold the first warm-up until an admin says `start`")
    add_switch("versus_bots", "put every person on one side and every bot on the other")
    add_switch("friendly_fire", "let team-mates hurt each other")
    add_key("content", "DIR", "files here replace the stock ones")
    add_key("record", "DIR", "record every match there")
    add_key("metrics_port", "N", "serve Prometheus metrics on this TCP port")
    add_key("metrics_bind", "ADDRESS", "serve them on this address")
    add("--init-content", type=Path, metavar="DIR", help="copy files to edit there, and exit")
    add("--check", action="store_true", help="load everything, print it as understood, and exit")
    add("--query", metavar="HOST[:PORT]", help="print a running server's state as JSON, and exit")
    add("--child", action="store_true", help=argparse.SUPPRESS)

    options, leftovers = parser.parse_known_args(arguments)
    parser.refuse_unknown(leftovers)
    return options


def settings_from(options: argparse.Namespace) -> Settings:
    values: dict[str, Any] = {}
    if options.child:  # A listen server starts lively.
        values = {"bots": 8, "password": os.environ.get(CHILD_PASSWORD_VARIABLE, "")}
    if options.config:
        values |= read_settings_file(options.config)
    for key, value in vars(options).items():
        if key in _KEYS and value is not None:
            values[key] = tuple(value) if isinstance(value, list) else value
    return Settings(**values)


def _checked(annotation: Any) -> Callable[[str], Any]:
    def parse(text: str) -> Any:
        if annotation == Label:
            _require_unicode(text)
        try:
            return parse_value(text, annotation)
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse


def _verbatim(password: str) -> str:
    """Neither trimmed nor repeated in an error."""
    if len(password) > MAX_PASSWORD_LENGTH:
        raise argparse.ArgumentTypeError(f"it is longer than {MAX_PASSWORD_LENGTH} characters")
    _require_unicode(password)
    return password


def _require_unicode(text: str) -> None:
    """A shell in another encoding can pass bytes that no message could carry."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise argparse.ArgumentTypeError("it is not UTF-8 text") from None
