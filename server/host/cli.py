"""The `arcfire-server` command."""

import argparse
import gc
import logging
import secrets
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from queue import Empty, Queue
from threading import Event

from game.content.errors import ContentError
from game.content.library import Library
from game.net.udp import UdpPort, format_address
from game.storage import home
from server.host.bans import Bans
from server.host.console import PlainLog, Printer, listen_to_terminal
from server.host.enquiries import Enquiries
from server.host.identity import IdentityError, load_identity
from server.host.listening import listen_or_exit
from server.host.loop import bid_farewell, serve
from server.host.modding import describe_content, init_content
from server.host.options import parse_options, settings_from
from server.host.query import QueryError, query
from server.host.recorder import attach_recorder
from server.host.results import Results
from server.host.room import Room
from server.host.rotation import Rotation
from server.host.server import Server
from server.host.settings import Settings
from server.host.witness import Witness

_SECRET_WAIT_SECONDS = 10
# More than a full server's tick makes and drops. Play leaves no cycles, so it sets off none.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000

log = logging.getLogger(__name__)


def main(arguments: list[str] | None = None) -> None:
    try:
        _obey(parse_options(arguments))
    except (ContentError, IdentityError, QueryError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:  # Before the server was up; after that, Ctrl-C is a clean stop.
        sys.exit(130)


def _obey(options: argparse.Namespace) -> None:
    if options.query is not None:
        print(query(options.query))
        return
    if options.init_content:
        print(init_content(options.init_content))
        return
    settings = settings_from(options)
    library = Library(Path(settings.content) if settings.content else None)
    rotation = Rotation.load(settings, library)
    bans = Bans(Path(settings.bans) if settings.bans else home() / "bans.json")
    if options.check:
        print(describe_content(rotation.contents, library))
        return
    with closing(Printer(sys.stdout)) as output, closing(Printer(sys.stderr)) as log_output:
        logging.basicConfig(level=logging.INFO, handlers=[PlainLog(log_output)])
        _run(Room(rotation, settings, secrets.randbits(32)), bans, output, options.child)


def _run(room: Room, bans: Bans, output: Printer, is_child: bool) -> None:
    settings, stop = room.settings, _stop_on_signals()
    # However a listen server's parent ends, even killed outright, its end of our stdin closes.
    typed = listen_to_terminal(on_end=stop.set if is_child else lambda: None)
    admin_secret = _handed_secret(typed) if is_child else ""

    host, number = settings.bind, settings.port
    port = listen_or_exit(lambda: UdpPort.listen(host or None, number), host, number)
    acceptor = load_identity(home() / "server_identity.pem")
    server = Server(port, acceptor, room, bans, admin_secret, _witnesses(settings))
    server.gateway.answer_stray = Enquiries(port, server.gateway, room).answer_stray
    on_tick = _start_metrics(server, port, settings)
    if settings.record:
        attach_recorder(server, Path(settings.record), settings.record_limit_mb)
    gc.freeze()  # What is loaded by now stays, so no collection need walk it in mid-tick.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    output.print(f"listening on {format_address(port.address)}")
    output.print(f"fingerprint {acceptor.fingerprint}")
    with closing(port):
        try:
            serve(server, port, stop, typed, output.print, on_tick)
        finally:  # Even after a crash, players are told and recordings are closed.
            log.info("Shutting down")
            bid_farewell(server)


def _stop_on_signals() -> Event:
    stop = Event()
    for each in signal.Signals:
        # A closed terminal stops the server too, unless `nohup` has said otherwise.
        hangs_up = each.name in ("SIGHUP", "SIGBREAK") and signal.getsignal(each) != signal.SIG_IGN
        if hangs_up or each in (signal.SIGINT, signal.SIGTERM):
            signal.signal(each, lambda *_: stop.set())
    return stop


def _handed_secret(typed: Queue[str]) -> str:
    try:
        return typed.get(timeout=_SECRET_WAIT_SECONDS)
    except Empty:
        sys.exit("--child is only for `arcfire host`, which hands it a secret.")


def _start_metrics(server: Server, port: UdpPort, settings: Settings) -> Callable[[float], None]:
    """Returns what to tell of each tick's duration."""
    host, number = settings.metrics_bind or "127.0.0.1", settings.metrics_port
    if number is None:
        return lambda seconds: None
    from server.host.metrics import Metrics  # Slow to import, and most servers go without.

    metrics = Metrics(server, port)
    address = listen_or_exit(lambda: metrics.publish(host, number), host, number, "metrics-")
    log.info("Metrics are at http://%s/metrics", format_address(address))
    return metrics.note_tick


def _witnesses(settings: Settings) -> list[Witness]:
    return [Results(Path(settings.results) if settings.results else None)]
