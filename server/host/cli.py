"""The `arcfire-server` command."""

import errno
import gc
import logging
import secrets
import signal
import sys
from pathlib import Path
from threading import Event

from game.content.errors import ContentError
from game.content.library import Library
from game.net.udp import UdpPort, format_address
from game.storage import home
from server.host.bans import Bans
from server.host.console import listen_to_terminal
from server.host.enquiries import Enquiries
from server.host.identity import IdentityError, load_identity
from server.host.loop import serve
from server.host.modding import describe_content, init_content
from server.host.options import parse_options, settings_from
from server.host.recorder import attach_recorder
from server.host.results import Results
from server.host.room import Room
from server.host.rotation import Rotation
from server.host.server import Server
from server.host.settings import Settings
from server.host.witness import Witness


def main(arguments: list[str] | None = None) -> None:
    options = parse_options(arguments)
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S"
    )
    try:
        if options.init_content:
            print(init_content(options.init_content))
            return
        settings = settings_from(options)
        library = Library(Path(settings.content) if settings.content else None)
        rotation = Rotation.load(settings, library)
        if options.check:
            print(describe_content(rotation.contents, library))
        else:
            _run(rotation, settings, options.child)
    except (ContentError, IdentityError) as error:
        sys.exit(str(error))


def _run(rotation: Rotation, settings: Settings, is_child: bool) -> None:
    stop = Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, lambda *_: stop.set())
    # However a listen server's parent ends, even killed outright, its end of our stdin closes.
    typed = listen_to_terminal(on_end=stop.set if is_child else lambda: None)
    admin_secret = typed.get(timeout=10) if is_child else ""

    port = _listen(settings.bind or None, settings.port)
    acceptor = load_identity(home() / "server_identity.pem")
    room = Room(rotation, settings, secrets.randbits(32))
    server = Server(
        port, acceptor, room, Bans(home() / "bans.json"), admin_secret, _witnesses(settings)
    )
    server.gateway.answer_stray = Enquiries(port, server.gateway, room).answer_stray
    if settings.record:
        attach_recorder(server, Path(settings.record), settings.record_limit_mb)
    gc.freeze()  # What is loaded by now stays, so no collection need walk it in mid-tick.

    print(f"listening on {format_address(port.address)}")
    print(f"fingerprint {acceptor.fingerprint}", flush=True)
    serve(server, port, stop, typed)
    port.close()


def _witnesses(settings: Settings) -> list[Witness]:
    return [Results(Path(settings.results) if settings.results else None)]


def _listen(host: str | None, number: int) -> UdpPort:
    try:
        return UdpPort.listen(host, number)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {number} is already in use; choose another with --port.")
        sys.exit(f"Cannot listen on {host or 'this machine'}, port {number}: {error.strerror}.")
