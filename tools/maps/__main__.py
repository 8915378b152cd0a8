"""`python -m tools.maps` redraws the palette and the pictures of the maps in docs/images."""

import argparse
import os
from pathlib import Path

import pygame

from game.content.errors import ContentError
from game.content.tiled import load_arena
from tools.maps.overview import draw_overview
from tools.maps.palette import draw_palette

ROOT = Path(__file__).parents[2]
STOCK_MAPS = ROOT / "assets" / "maps"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.maps", description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path, help="draw only these map files")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "images", help="a folder")
    options = parser.parse_args()

    os.environ["SDL_VIDEODRIVER"] = "dummy"  # The terrain needs a display, though not a window.
    pygame.display.set_mode((1, 1))
    pygame.font.init()
    if not options.maps:
        pygame.image.save(draw_palette(), STOCK_MAPS / "palette.png")
    options.out.mkdir(parents=True, exist_ok=True)
    for path in options.maps or sorted(STOCK_MAPS.glob("*.tm[jx]")):
        try:
            arena = load_arena(path)
        except ContentError as error:
            parser.exit(1, f"{error}\n")
        target = options.out / f"map-{path.stem}.jpg"
        pygame.image.save(draw_overview(arena), target)
        print(target)


if __name__ == "__main__":
    main()
