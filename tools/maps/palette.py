"""Draws the picture behind palette.tsx. Only Tiled shows it: the game draws its own terrain."""

import pygame

from game.content.arena import Tile
from game.content.measures import TILE

# For each kind, its fill and the colour of its pattern.
COLOURS = {
    Tile.VOID: ("#232a5c", "#39437f"),
    Tile.FLOOR: ("#c4ac84", "#b29a72"),
    Tile.GRASS: ("#6f9a55", "#86b168"),
    Tile.PLANKS: ("#b07a44", "#7d5028"),
    Tile.COVER: ("#7a4a22", "#c98f50"),
    Tile.WALL: ("#7f7fa3", "#55557a"),
}
LABEL_SIZE = 16
LABEL_OPACITY = 190  # Readable in the tileset panel, and quiet over a whole map.


def draw_palette() -> pygame.Surface:
    font = pygame.font.Font(None, LABEL_SIZE)
    sheet = pygame.Surface((TILE * len(Tile), TILE))
    for tile in Tile:
        cell = sheet.subsurface((tile * TILE, 0, TILE, TILE))
        fill, ink = COLOURS[tile]
        cell.fill(fill)
        _draw_pattern(cell, tile, ink)
        _draw_label(cell, font, tile.name.lower(), fill)
    return sheet


def _draw_pattern(cell: pygame.Surface, tile: Tile, ink: str) -> None:
    match tile:
        case Tile.VOID:
            for star in ((9, 9), (37, 12), (15, 39), (39, 37)):
                pygame.draw.circle(cell, ink, star, 2)
        case Tile.FLOOR:
            pygame.draw.rect(cell, ink, cell.get_rect(), width=1)
        case Tile.GRASS:
            for x, y in ((10, 12), (34, 10), (16, 42), (38, 40)):
                pygame.draw.lines(cell, ink, False, [(x - 3, y - 5), (x, y), (x + 3, y - 5)], 2)
        case Tile.PLANKS:
            for x in range(0, TILE, 12):
                pygame.draw.line(cell, ink, (x, 0), (x, TILE), 2)
        case Tile.COVER:
            crate = cell.get_rect().inflate(-6, -6)
            pygame.draw.rect(cell, ink, crate, width=4)
            pygame.draw.line(cell, ink, crate.move(2, 2).topleft, crate.move(-3, -3).bottomright, 4)
        case Tile.WALL:
            for course, y in enumerate(range(0, TILE, 12)):
                for x in range(-12 * (course % 2), TILE, 24):
                    pygame.draw.rect(cell, ink, (x, y, 25, 13), width=1)


def _draw_label(cell: pygame.Surface, font: pygame.font.Font, text: str, fill: str) -> None:
    is_light = pygame.Color(fill).grayscale().r > 128
    label = font.render(text, True, "black" if is_light else "white")
    label.set_alpha(LABEL_OPACITY)
    box = label.get_rect(center=cell.get_rect().center)
    pygame.draw.rect(cell, fill, box.inflate(4, 2), border_radius=3)
    cell.blit(label, box)
