"""Opens the server's sockets, or ends the program with a sentence on why it cannot."""

import errno
import socket
import sys
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def listen_or_exit(listen: Callable[[], T], host: str, number: int, prefix: str = "") -> T:
    """`prefix` is that of the options to blame: `metrics-` for `--metrics-port`."""
    try:
        return listen()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {number} is already in use; choose another with --{prefix}port.")
        if error.errno == errno.EADDRNOTAVAIL or isinstance(error, socket.gaierror):
            sys.exit(_not_ours(host, prefix))
        sys.exit(f"Cannot listen on {host or 'this machine'}, port {number}: {error.strerror}.")
    except UnicodeError:
        sys.exit(_not_ours(host, prefix))


def _not_ours(host: str, prefix: str) -> str:
    return (
        f"{host!r} is not an address of this machine; "
        f"give --{prefix}bind one that is, with no port, or leave it out."
    )
