"""`python -m tools.media title|footage|filmstrips`"""

import argparse
import os
import tempfile
from pathlib import Path

from game.app.screens.hints import HINTS
from tools.media.filmstrips import save_filmstrips
from tools.media.footage import save_footage
from tools.media.rig import headless_app
from tools.media.title import record_title

DOCS_IMAGES = Path(__file__).resolve().parents[2] / "docs" / "images"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.media")
    parser.add_argument("what", choices=("title", "footage", "filmstrips"))
    parser.add_argument("--out", type=Path, default=DOCS_IMAGES, help="(default: docs/images)")
    parser.add_argument("--seed", type=int, default=2, help="of the footage's match")
    options = parser.parse_args()
    if options.what == "title":
        record_title()
        return
    options.out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["ARCFIRE_HOME"] = scratch
        with headless_app((1280, 720) if options.what == "footage" else (1920, 1080)) as app:
            app.preferences.hints_seen = [hint.name for hint in HINTS]
            if options.what == "footage":
                save_footage(app, options.out, options.seed)
            else:
                save_filmstrips(app, options.out)


if __name__ == "__main__":
    main()
