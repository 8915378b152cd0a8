"""Every benchmark, by the name that the command takes. A new one is a module and a line here."""

import argparse
from typing import Protocol

from tools.bench.cases import bots, client, hitches, netcode, projectiles, replays, server, startup
from tools.bench.report import Report


class Case(Protocol):
    """A module. Its docstring is its help text."""

    DEFAULT_SECONDS: int

    def add_options(self, parser: argparse.ArgumentParser) -> None: ...

    def run(self, options: argparse.Namespace) -> Report: ...


CASES: dict[str, Case] = {
    "server": server,
    "client": client,
    "projectiles": projectiles,
    "bots": bots,
    "netcode": netcode,
    "replays": replays,
    "hitches": hitches,
    "startup": startup,
}
