"""The `arcfire-server` command."""

import argparse
import errno
import gc
import logging
import os
import secrets
import signal
import sys
from threading import Event, Thread

from game.content.bundle import Content
from game.content.errors import ContentError
from game.content.library import Library
from game.net.udp import UdpPort, format_address
from game.sim.catalogue import WEAPON_KINDS
from game.storage import home
from server.host.identity import IdentityError, load_identity
from server.host.loop import serve
from server.host.modding import describe_content, init_content
from server.host.options import parse_options, settings_from
from server.host.room import Room
from server.host.server import Server


def main(arguments: list[str] | None = None) -> None:
    options = parse_options(arguments)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s", datefmt="%F %T")
    try:
        if options.init_content:
            print(init_content(options.init_content))
            return
        library = Library(options.content)
        tables = library.load_tables(WEAPON_KINDS)
        content = Content(tables, library.load_map(options.map, tables))
        if options.check:
            print(describe_content(content, library))
        else:
            _run(content, options)
    except (ContentError, IdentityError) as error:
        sys.exit(str(error))


def _run(content: Content, options: argparse.Namespace) -> None:
    port = _listen(options.bind, options.port)
    acceptor = load_identity(home() / "server_identity.pem")
    server = Server(port, acceptor, Room(content, settings_from(options), secrets.randbits(32)))

    stop = Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: stop.set())
    if options.child:
        Thread(target=_stop_with_parent, args=(stop,), daemon=True).start()
    gc.freeze()  # What is loaded by now stays, so no collection need walk it in mid-tick.

    print(f"fingerprint {acceptor.fingerprint}")
    print(f"listening on {format_address(port.address)}", flush=True)
    serve(server, port, stop)
    port.close()


def _listen(host: str | None, number: int) -> UdpPort:
    try:
        return UdpPort.listen(host, number)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {number} is already in use; choose another with --port.")
        sys.exit(f"Cannot listen on {host or 'this machine'}, port {number}: {error.strerror}.")


def _stop_with_parent(stop: Event) -> None:
    """However the parent ends, even killed outright, its end of our stdin closes."""
    while os.read(sys.stdin.fileno(), 1024):
        pass
    stop.set()
