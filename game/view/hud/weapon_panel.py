"""The weapon in hand, close up, with its ammo and the other slots."""

from pygame import FRect

from game.client.figures import Me
from game.sim.arsenal import Phase
from game.sim.catalogue import Weapon
from game.view.colours import GOLD, MUTED, PANEL, PAPER, RED, SLATE, WHITE, Colour
from game.view.paint import Paint
from game.view.sprites import Sprites
from game.view.weapon_art import pose, side_view

_NOTIFY_FLASH_TICKS = 9
_MOST_PIPS = 40
_WIDTH = 290
_STRIP_SIZE = _WIDTH - 28, 10


def draw_weapon_panel(paint: Paint, sprites: Sprites, me: Me) -> None:
    panel = FRect(paint.area.right - 306, paint.area.bottom - 108, _WIDTH, 92)
    slots = paint.card(_draw_slots, sprites, me.slots, me.held)
    paint.picture(slots, (panel.x, panel.y - 34), "topleft")
    if (weapon := me.held) is None:
        return
    clip = weapon.reload_clip if me.state.phase is Phase.RELOADING else None
    just_loaded = clip is not None and 0 <= me.phase_ticks - clip.event_tick < _NOTIFY_FLASH_TICKS
    paint.panel(panel, rim=GOLD if just_loaded else None)
    paint.text(
        paint.name(weapon.row.name).upper(),
        (panel.right - 14, panel.y + 15),
        12,
        GOLD,
        "midright",
        most_width=130,
    )
    _draw_close_up(paint, sprites, me, weapon, panel, just_loaded)
    _draw_count(paint, me, weapon, panel)

    strip = FRect((panel.x + 14, panel.bottom - 20), _STRIP_SIZE)
    if clip:
        paint.bar(
            strip,
            me.phase_ticks / clip.length,
            GOLD if me.phase_ticks >= clip.event_tick else MUTED,
        )
        notify_x = strip.x + strip.w * clip.event_tick / clip.length
        paint.fill(FRect(notify_x - 1, strip.y - 3, 2, strip.h + 6), WHITE)
    elif weapon.ammo_index is not None:
        filled = me.ammo if weapon.row.capacity else me.reserve
        count = weapon.row.capacity or max(12, filled)
        pips = paint.card(_draw_pips, filled, count, RED if me.is_low_on_ammo else GOLD)
        paint.picture(pips, strip.topleft, "topleft")


def _draw_close_up(
    paint: Paint, sprites: Sprites, me: Me, weapon: Weapon, panel: FRect, just_loaded: bool
) -> None:
    layer, phase = side_view(sprites, weapon.row), me.state.phase
    tag, frame = pose(sprites, layer.sheet, weapon, phase, me.phase_ticks)
    zoom = 1.3 if tag == "reload" else 1.1
    recoil = max(0, 4 - me.phase_ticks) if phase is Phase.FIRING else 0
    layers = (layer._replace(tag=tag, frame=frame),)
    picture, left, top = sprites.get(layers, paint.scale * zoom, whiteness=70 * just_loaded)
    at = panel.x + 86 - recoil + left / paint.scale, panel.y + 35 + top / paint.scale
    paint.picture(picture, at, "topleft")


def _draw_count(paint: Paint, me: Me, weapon: Weapon, panel: FRect) -> None:
    colour, right, y = RED if me.is_low_on_ammo else PAPER, panel.right - 14, panel.y + 45
    if weapon.row.capacity:
        reserve = paint.text(
            f"/ {me.reserve}", (right, y + 6), 18, MUTED if me.reserve else RED, "midright"
        )
        paint.text(str(me.ammo), (reserve.left - 6, y), 36, colour, "midright")
    elif weapon.ammo_index is not None:
        paint.text(str(me.reserve), (right, y), 36, colour, "midright")


def _draw_pips(paint: Paint, filled: int, count: int, colour: Colour) -> Paint:
    card = paint.blank(*_STRIP_SIZE)
    if count > _MOST_PIPS:
        card.bar(card.area, filled / count, colour)
        return card
    pitch = card.area.w / count
    for pip in range(count):
        rect = FRect(pip * pitch, 0, pitch - 3, card.area.h)
        card.fill(rect, colour if pip < filled else SLATE, 2)
    return card


def _draw_slots(
    paint: Paint, sprites: Sprites, slots: tuple[Weapon | None, ...], held: Weapon | None
) -> Paint:
    card = paint.blank(_WIDTH, 30)
    pitch = (_WIDTH + 4) / len(slots)
    for slot, weapon in enumerate(slots):
        box = FRect(slot * pitch, 0, pitch - 4, 30)
        in_hand = weapon is not None and weapon is held
        card.panel(
            box, SLATE if in_hand else PANEL, 215 if weapon else 110, 6, GOLD if in_hand else None
        )
        if weapon:
            icon = sprites.get((side_view(sprites, weapon.row),), card.scale * 0.36).picture
            card.picture(icon, (box.centerx + 2, box.centery + 2), opacity=1 if in_hand else 0.75)
        card.text(str(slot + 1), (box.x + 4, box.y + 8), 10, GOLD if in_hand else MUTED)
    return card
