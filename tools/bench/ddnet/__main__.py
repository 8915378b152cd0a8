"""The half that runs inside the network namespace. It prints its figures as JSON."""

import json
import signal
import sys

from tools.bench.ddnet.isolation import raise_loopback
from tools.bench.ddnet.measurement import measure
from tools.bench.errors import BenchError


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("The benchmark was stopped."))
    players, seconds, pulls_per_second = sys.argv[1:]
    try:
        raise_loopback()
        print(json.dumps(measure(int(players), float(seconds), float(pulls_per_second))))
    except BenchError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
