"""Rewrites the sprite sheets: all of them, or those named on the command line."""

import argparse
from pathlib import Path

from tools.art.catalogue import SPRITES, all_sheets
from tools.art.icon import write_icon
from tools.art.sheet import write_sheet


def main() -> None:
    sheets = {sheet.name: sheet for sheet in all_sheets()}
    known = [*sheets, "icon"]
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    parser.add_argument("--out", type=Path, default=SPRITES, help="the folder to write to")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"no such sheet: {', '.join(unknown)}")

    options.out.mkdir(parents=True, exist_ok=True)
    for name in options.names or known:
        if name == "icon":
            write_icon(options.out)
        else:
            write_sheet(sheets[name], options.out)


if __name__ == "__main__":
    main()
