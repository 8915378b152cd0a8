"""Every colour in the sheets.

Magenta is the colour key: the game takes k = max(0, min(R, B) - G) and swaps k parts of magenta
for k parts of a tint. So only the KEY colours may have both red and blue above green.
"""

Colour = tuple[int, int, int]

KEY = (255, 0, 255)
KEY_LIGHT = (255, 110, 255)
KEY_PALE = (255, 195, 255)
KEY_SHADE = (190, 0, 190)
KEY_DARK = (125, 0, 125)

INK = (16, 19, 30)
WHITE = (255, 255, 255)
BONE = (246, 236, 210)

SILVER = (226, 234, 244)
STEEL = (158, 172, 194)
IRON = (98, 110, 132)
GUNMETAL = (62, 71, 90)
CHARCOAL = (38, 44, 58)
GOLD = (255, 204, 84)
BRASS = (214, 152, 52)

PALE_WOOD = (226, 168, 96)
WOOD = (172, 106, 54)
DARK_WOOD = (104, 62, 38)
LEATHER = (134, 86, 52)
GLOVE = (244, 208, 156)
OLIVE = (98, 128, 70)
DARK_OLIVE = (54, 76, 48)
STONE = (168, 170, 184)

RED = (232, 58, 52)
FLAME = (255, 146, 40)
SPARK = (255, 236, 150)
GREEN = (58, 200, 104)
ICE = (214, 246, 255)
LIGHTNING = (92, 216, 255)
AZURE = (52, 132, 240)
