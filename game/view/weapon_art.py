"""Which sheets and frames show a weapon. Art that a client lacks falls back to the stock."""

from game.content.rows import WeaponRow
from game.sim.animation import Clip
from game.sim.arsenal import Phase
from game.sim.catalogue import Weapon
from game.sim.firing import SWITCH_TICKS
from game.sim.projectiles.flight import is_lobbed
from game.view.colours import from_hex
from game.view.sprites import Layer, Sprites


def sheet_for(sprites: Sprites, row: WeaponRow, suffix: str = "") -> str:
    if sprites.has(row.sprite + suffix, "idle"):
        return row.sprite + suffix
    return row.stock_stand_in + suffix


def pose(
    sprites: Sprites, sheet: str, weapon: Weapon, phase: Phase, ticks: float
) -> tuple[str, int]:
    """The tag and frame. The server's clip decides, so the frame shown is the one that acts."""
    if phase is Phase.FIRING and ticks < weapon.fire_clip.length:
        return _stretched(sprites, sheet, "fire", weapon.fire_clip, ticks)
    if phase is Phase.RELOADING and weapon.reload_clip:
        return _stretched(sprites, sheet, "reload", weapon.reload_clip, ticks)
    if phase is Phase.CYCLING and ticks < SWITCH_TICKS and sprites.has(sheet, "switch"):
        return "switch", int(ticks / SWITCH_TICKS * sprites.frame_count(sheet, "switch"))
    return "idle", 0


def side_view(sprites: Sprites, row: WeaponRow) -> Layer:
    return Layer(sheet_for(sprites, row, "_side"), "idle", 0, from_hex(row.tint))


def projectile_tag(row: WeaponRow) -> str:
    if row.kind != "arrow":
        return "bolt"
    if is_lobbed(row):
        return "heavy_arrow"
    return "storm_arrow" if row.pierce_count > 2 else "arrow"


def _stretched(sprites: Sprites, sheet: str, tag: str, clip: Clip, ticks: float) -> tuple[str, int]:
    if not sprites.has(sheet, tag):
        return "idle", 0
    return tag, clip.frame_at(ticks) * sprites.frame_count(sheet, tag) // len(clip.starts)
