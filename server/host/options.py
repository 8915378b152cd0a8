"""The options of `arcfire-server`."""

import argparse
from pathlib import Path

from game.arguments import Parser, whole_number
from game.net.messages import DEFAULT_PORT, MAX_PASSWORD_LENGTH
from server.bots.skill import SKILLS
from server.host.settings import MOST_PLAYERS, Settings
from server.match.modes import MODES


def parse_options(arguments: list[str] | None) -> argparse.Namespace:
    parser = Parser(prog="arcfire-server", description="Runs a dedicated Arcfire server.")
    add = parser.add_argument
    add("--bind", metavar="ADDRESS", help="listen on this address only (default: all of them)")
    add(
        "--port",
        type=whole_number(0, 65535),
        default=DEFAULT_PORT,
        help="the UDP port; 0 picks a free one (default: %(default)s)",
    )
    add("--map", default="ruins", metavar="NAME_OR_FILE", help="(default: %(default)s)")
    add("--mode", choices=MODES, default=Settings.mode, help="(default: %(default)s)")
    add(
        "--bots",
        type=whole_number(0, MOST_PLAYERS),
        default=Settings.bots,
        metavar="N",
        help="fill the match with bots up to N fighters (default: %(default)s)",
    )
    add("--difficulty", choices=SKILLS, default=Settings.difficulty, help="(default: %(default)s)")
    add(
        "--max-players",
        type=whole_number(1, MOST_PLAYERS),
        default=Settings.max_players,
        metavar="N",
        help="the most people at once (default: %(default)s)",
    )
    add("--password", default="", help="what players must give to join")
    add("--content", type=Path, metavar="DIR", help="files here replace the stock ones")
    add("--init-content", type=Path, metavar="DIR", help="copy files to edit there, and exit")
    add("--check", action="store_true", help="load everything, print it as understood, and exit")
    add("--child", action="store_true", help=argparse.SUPPRESS)

    options, leftovers = parser.parse_known_args(arguments)
    parser.refuse_unknown(leftovers)
    if len(options.password) > MAX_PASSWORD_LENGTH:
        parser.error(f"the password is longer than {MAX_PASSWORD_LENGTH} characters")
    return options


def settings_from(options: argparse.Namespace) -> Settings:
    return Settings(
        mode=options.mode,
        bots=options.bots,
        difficulty=options.difficulty,
        max_players=options.max_players,
        password=options.password,
    )
