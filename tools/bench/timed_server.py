"""The real `arcfire-server`, with a stopwatch round each tick.

It imports nothing that the server does not, so that the memory measured is the server's.
"""

import argparse
import time
from array import array
from pathlib import Path

import server.match.match
from server.host import cli
from server.host.server import Server


def read_ticks(path: Path, start: float, end: float) -> list[float]:
    """The durations of the ticks that began between two readings of `time.perf_counter`."""
    records = array("d", path.read_bytes())
    ticks = zip(records[::2], records[1::2], strict=True)
    return [duration for began, duration in ticks if start <= began < end]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--tick-times", type=Path, required=True, help="the file to write")
    parser.add_argument("--respawn-ticks", type=int)
    options, server_arguments = parser.parse_known_args()

    if options.respawn_ticks is not None:
        _replace(server.match.match, "RESPAWN_TICKS", options.respawn_ticks)
    records = _time_ticks()
    cli.main(server_arguments)
    options.tick_times.write_bytes(records.tobytes())


def _time_ticks() -> "array[float]":
    records = array("d")
    tick = Server.tick

    def timed_tick(self: Server, now: float) -> None:
        began = time.perf_counter()
        tick(self, now)
        records.extend((began, time.perf_counter() - began))

    _replace(Server, "tick", timed_tick)
    return records


def _replace(owner: object, name: str, value: object) -> None:
    assert hasattr(owner, name), f"{owner} has no {name} to replace"
    setattr(owner, name, value)


if __name__ == "__main__":
    main()
