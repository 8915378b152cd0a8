"""`--query`: asks a running server how it is."""

import contextlib
import json
import time

from msgspec.structs import asdict

from game.net.discovery import ServerInfo, new_nonce, question, read_answer
from game.net.messages import DEFAULT_PORT
from game.net.udp import Address, UdpPort, format_address, look_up

TRIES = 3
WAIT_SECONDS = 0.6  # For each try.


class QueryError(Exception):
    """The message says why there is no answer."""


def query(address_text: str) -> str:
    """The server's state as one line of JSON."""
    try:
        label, addresses = look_up(address_text, DEFAULT_PORT)
    except ValueError as error:
        raise QueryError(str(error)) from None
    for address in addresses * TRIES:
        asked_at = time.perf_counter()
        if info := _ask(address, asked_at + WAIT_SECONDS):
            ping_ms = round((time.perf_counter() - asked_at) * 1000)
            return json.dumps(
                {"address": format_address(address), **asdict(info), "ping_ms": ping_ms}
            )
    raise QueryError(f"No Arcfire server answered at {label}.")


def _ask(address: Address, deadline: float) -> ServerInfo | None:
    try:
        port = UdpPort.towards(address)
    except OSError:
        return None  # No IPv6 here, say; the next address may do.
    with contextlib.closing(port):
        nonce = new_nonce()
        port.send(question(nonce), address)
        while (seconds_left := deadline - time.perf_counter()) > 0:
            port.wait(seconds_left)
            for packet, _ in port.receive():
                if (answer := read_answer(packet)) and answer.nonce == nonce:
                    return answer.info
    return None
