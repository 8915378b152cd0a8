"""The list of sheets. A new weapon is drawn in `weapons/` and added to `WEAPONS`."""

from pathlib import Path

from tools.art import death, effects, flag, heads, legs, pickups, projectiles
from tools.art.sheet import Sheet
from tools.art.weapons import bows, pistol, rifle, shotgun, staff, sword

SPRITES = Path(__file__).resolve().parents[2] / "assets" / "sprites"

WEAPONS = (
    rifle.RIFLE,
    pistol.PISTOL,
    shotgun.SHOTGUN,
    bows.LONGBOW,
    bows.SIEGE_BOW,
    bows.STORM_BOW,
    staff.STAFF,
    sword.SWORD,
)


def all_sheets() -> list[Sheet]:
    return [
        legs.sheet(),
        heads.sheet(),
        death.sheet(),
        pickups.sheet(),
        projectiles.sheet(),
        effects.sheet(),
        flag.sheet(),
        *(sheet for weapon in WEAPONS for sheet in weapon.sheets()),
    ]
