"""The `arcfire` command."""

import argparse
import logging
import os
import signal
import sys
from pathlib import Path

from game.app.listen_server import ListenServer
from game.arguments import Parser

_NOT_FOR_PLAYING = "--check", "--init-content", "--query"


def main(arguments: list[str] | None = None) -> None:
    options, server_options = _parse(arguments)
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    for stop_signal in (signal.SIGINT, signal.SIGTERM):  # A script may start us with SIGINT off.
        signal.signal(stop_signal, signal.default_int_handler)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    server = None
    try:
        if options.command == "host":
            server = ListenServer(server_options)
        # Imported only now, so that the server starts up while pygame loads.
        from game.app.launch import launch

        sys.exit(launch(options, server))
    except KeyboardInterrupt:
        return
    finally:
        if server:
            server.stop()


def _parse(arguments: list[str] | None) -> tuple[argparse.Namespace, list[str]]:
    parser = Parser(prog="arcfire", description="Gunners and archers fight over ruins in the sky.")
    parser.set_defaults(name=None, content=None)
    commands = parser.add_subparsers(dest="command", metavar="[COMMAND]")
    host = commands.add_parser(
        "host",
        help="start a server and play on it",
        description="Also takes the options of arcfire-server; bots fill the match to 8.",
    )
    join = commands.add_parser("join", help="play on someone's server")
    join.add_argument("address", metavar="HOST[:PORT]")
    join.add_argument("--password", default="")
    join.add_argument("--trust", metavar="FINGERPRINT", help="accept a server's new fingerprint")
    replay = commands.add_parser("replay", help="play a recording")
    replay.add_argument("file", type=Path, metavar="FILE")
    for command in (host, join):
        command.add_argument("--name", help="your name in this match")
    for command in (host, join, replay):
        command.add_argument("--content", type=Path, metavar="DIR", help="a mod's folder")

    options, leftovers = parser.parse_known_args(arguments)
    if options.command != "host":
        commands.choices.get(options.command, parser).refuse_unknown(leftovers)
    for option in (each.partition("=")[0] for each in leftovers):
        if option in _NOT_FOR_PLAYING:
            host.error(f"the option {option} starts no match, so give it to arcfire-server")
    if options.content:
        leftovers += ["--content", str(options.content)]
    return options, leftovers
