"""Every sound of the game, by family. A new sound is a function and a row in its family's list."""

from tools.sound.recipes import (
    ambience,
    body,
    bows,
    confirmations,
    guns,
    handling,
    impacts,
    interface,
    menus,
    music,
    staff,
    stings,
    sword,
)

RECIPES = (
    *guns.RECIPES,
    *handling.RECIPES,
    *bows.RECIPES,
    *staff.RECIPES,
    *sword.RECIPES,
    *impacts.RECIPES,
    *body.RECIPES,
    *confirmations.RECIPES,
    *interface.RECIPES,
    *menus.RECIPES,
    *stings.RECIPES,
    *ambience.RECIPES,
    *music.RECIPES,
)
