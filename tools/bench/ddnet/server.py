"""Starts DDNet's server."""

import select
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.bench.ddnet.protocol import NO_TOKEN, Control, control_packet
from tools.bench.processes import LOOPBACK, Child, child_process

PROGRAM = Path("/usr/games/DDNet-Server")
MAP = Path("/usr/share/games/ddnet/data/maps/dm1.map")
ADDRESS = LOOPBACK, 8303  # Always free, in a namespace of our own.
MOST_PLAYERS = 64

_SETTINGS = (
    "sv_register 0",
    f"bindaddr {ADDRESS[0]}",
    f"sv_port {ADDRESS[1]}",
    "sv_ipv4only 1",
    f"sv_map {MAP.stem}",
    f"sv_max_clients {MOST_PLAYERS}",
    f"sv_max_clients_per_ip {MOST_PLAYERS}",
    "sv_connlimit 100",
    "sv_high_bandwidth 0",
)
_PROBES = 500
_PROBE_SECONDS = 0.01


@contextmanager
def ddnet_server() -> Iterator[Child]:
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        for maps in (home / "maps", home / "maps7"):  # It admits 0.7 clients only with both.
            maps.mkdir()
            shutil.copy(MAP, maps)
        (home / "storage.cfg").write_text("add_path $CURRENTDIR\n")  # It reads no other settings.
        command = [str(PROGRAM), *_SETTINGS]
        with child_process(command, {"HOME": name}, home, home / "server.log") as child:
            _await_answer(child)
            yield child


def _await_answer(child: Child) -> None:
    request = control_packet(Control.TOKEN, ack=0, token=NO_TOKEN, my_token=b"ping")
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind((LOOPBACK, 0))
        for _ in range(_PROBES):
            probe.sendto(request, ADDRESS)
            if select.select([probe], [], [], _PROBE_SECONDS)[0]:
                return
    raise child.failure("DDNet did not start.")
