"""Ends with a traceback at the first input that raises anything but a refusal."""

import argparse
import logging
import time
import warnings

from tools.fuzz.bouts import lie_to_client, lie_to_server
from tools.fuzz.decoders import TARGETS, fuzz_decoder


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("--inputs", type=int, default=1_000_000, help="shared by the decoders")
    parser.add_argument("--lies", type=int, default=50_000, help="to the client, and to the server")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    logging.disable(logging.WARNING)  # The server notes each wrong password.
    warnings.simplefilter("error")  # NumPy only warns of a division by zero.

    total_weight = sum(target.weight for target in TARGETS.values())
    for name, target in TARGETS.items():
        inputs = options.inputs * target.weight // total_weight
        refused = fuzz_decoder(target, inputs, options.seed)
        print(f"{name}: {inputs:,} inputs, {refused:,} refused", flush=True)
    for name, lie in (("client", lie_to_client), ("server", lie_to_server)):
        connections = lie(options.lies, options.seed)
        print(f"{name}: {options.lies:,} lies over {connections:,} connections", flush=True)
    print(f"Nothing found, in {time.process_time():.0f} s of CPU.")


if __name__ == "__main__":
    main()
