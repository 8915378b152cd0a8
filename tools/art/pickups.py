"""Things to pick up. Each has its own outline and colour, and none is tinted."""

from tools.art import palette as c
from tools.art.effects import draw_shell
from tools.art.pen import Pen
from tools.art.shapes import box, circle, polygon, rod, star, symmetric
from tools.art.sheet import Sheet, still


def _draw_rifle_ammo(pen: Pen) -> None:
    for x in (-9, -3, 3, 9):
        cartridge = pen.at(x, -90)
        cartridge.solid(symmetric("14,0 11,1.4 7,1.5"), c.FLAME, gloss=0.4, line=0.8)
        cartridge.solid(symmetric("8.5,1.5 6.5,2.3 -2,2.3"), c.GOLD, gloss=0.6, line=0.8)
    pen.solid(box(-13.5, -1, 13.5, 12, 1.5), c.OLIVE)
    pen.solid(box(-14.5, -2, 14.5, 1.4, 1), c.DARK_OLIVE, line=0.7)
    for x in (-6, -1, 4):
        pen.at(x + 6.8j).flat(symmetric("3.6,0 1,3 -1.4,3 1.2,0"), c.SPARK)


def _draw_pistol_ammo(pen: Pen) -> None:
    for magazine in (pen.at(-6, -12), pen.at(6.5 + 1j, 12)):
        magazine.solid(rod(-2 - 10.5j, 2 - 11j, 2.1), c.GOLD, gloss=0.6)
        magazine.solid(box(-4.2, -9, 4.2, 10, 1), c.STEEL, gloss=0.5)
        magazine.solid(box(-5.2, 8.5, 5.2, 12, 1), c.GUNMETAL)
        magazine.flat(box(-1.7, -6.5, 1.7, 6.5, 1.5), c.CHARCOAL)
        for y in (-4j, 0, 4j):
            magazine.flat(circle(y, 1.3), c.GOLD)


def _draw_shells(pen: Pen) -> None:
    for x in (-9, 9, 0):
        draw_shell(pen.lined(1.4).at(x, -90, 2.3).at(0.3 if x else 1))
        pen.flat(rod(x - 2 - 7j, x + 2 - 7j, 0.5), c.BONE, 0.7)
    pen.solid(box(-15, -2.5, 15, 2, 1), c.DARK_WOOD)
    pen.flat(box(-2, -1.8, 2, 1.3).edge(0.9), c.GOLD)


def _draw_arrows(pen: Pen) -> None:
    for angle in (-65, -25, -45):
        arrow = pen.at(angle=angle)
        arrow.solid(rod(-15, 12, 1), c.PALE_WOOD, line=0.8)
        arrow.solid(symmetric("-7,0 -10,2.7 -17,2.7 -15.5,0"), c.WHITE, line=0.8)
        arrow.flat(box(-13.5, -2.5, -11.3, 2.5), c.RED)
        arrow.solid(symmetric("18,0 10,3 11.3,0"), c.SILVER, gloss=0.6, line=0.8)
    pen.at(angle=-45).solid(box(-2, -3.6, 2, 3.6, 1), c.RED, gloss=0.2)


def _draw_mana(pen: Pen) -> None:
    bulb = circle(3.5j, 10.5)
    pen.glow(bulb, c.LIGHTNING, 5)
    pen.solid(box(-2.8, -15, 2.8, -9, 1), c.WOOD)
    pen.solid(bulb | box(-3.6, -11, 3.6, -4), c.ICE, gloss=0.3)
    pen.solid(bulb.grown(-1.3) & box(-12, -1.5, 12, 16), c.AZURE, line=0)
    pen.glow(circle(6j, 1), c.LIGHTNING, 7, 1)
    pen.flat(star(6j, 4.6, 1.2), c.WHITE)
    pen.flat(rod(-6.8 + 1j, -4.5 - 3j, 0.9), c.WHITE)
    pen.solid(box(-4.8, -11.6, 4.8, -8.8, 1.2), c.GOLD, gloss=0.5, line=0.8)


def _draw_health(pen: Pen) -> None:
    pen.solid(box(-5, -12.5, 5, -6, 2).edge(1.8), c.IRON)
    case = box(-14, -9, 14, 12, 4)
    pen.solid(case, c.WHITE)
    pen.flat(case - box(-11, -12, 11, 14), c.GREEN)
    cross = box(-2.5, -5.5, 2.5, 8.5, 0.8) | box(-7, -1, 7, 4, 0.8)
    pen.flat(cross.grown(0.6), c.DARK_OLIVE)
    pen.flat(cross, c.GREEN)


def _draw_crate(pen: Pen) -> None:
    chest = box(-14, -11, 14, 11, 2.5)
    pen.solid(chest, c.WOOD)
    for y in (-6.5, 6):
        pen.flat(box(-14, y - 0.3, 14, y + 0.3, 0), c.DARK_WOOD)
    pen.flat(box(-14, -2, 14, -0.6, 0), c.INK)
    for x in (-9, 9):
        pen.solid(box(x - 2, -11.5, x + 2, 11.5), c.GOLD, gloss=0.4, line=0.7)
    pen.solid(polygon("-3.5,-4.5 3.5,-4.5 3.5,2 0,5 -3.5,2"), c.GOLD, gloss=0.5, line=0.8)
    pen.flat(rod(-1j, 1.5j, 1.2, 0.6), c.INK)


def sheet() -> Sheet:
    clips = [
        still("rifle_ammo", _draw_rifle_ammo),
        still("pistol_ammo", _draw_pistol_ammo),
        still("shells", _draw_shells),
        still("arrows", _draw_arrows),
        still("mana", _draw_mana),
        still("health", _draw_health),
        still("crate", _draw_crate),
    ]
    return Sheet("pickups", clips)
