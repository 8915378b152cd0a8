"""Who killed whom, with what."""

from collections import deque
from typing import NamedTuple

from game.client.scene import Scene
from game.content.rows import WeaponRow
from game.net.messages import NOBODY, Kill
from game.view.colours import GOLD, MUTED, Colour, shown_team, team_text_colour
from game.view.paint import Paint
from game.view.sprites import Sprites
from game.view.weapon_art import side_view

_SHOWN_SECONDS = 6
_ICON_WIDTH = 56
_NAME_WIDTH = 92
_SIZE = 13


class Party(NamedTuple):
    name: str
    is_unit: bool  # Its name is then a key to translate.
    colour: Colour

    def label(self, paint: Paint) -> str:
        return paint.name(self.name) if self.is_unit else self.name


class _Entry(NamedTuple):
    killer: Party | None
    victim: Party
    weapon: WeaponRow | None
    nth_victim: int
    is_mine: bool


def party(scene: Scene, fighter_id: int, kill: Kill) -> Party:
    if player := scene.ledger.players.get(fighter_id):
        team = shown_team(player.team, fighter_id, scene.viewer_id)
        return Party(player.name, False, team_text_colour(team))
    return Party(kill.unit or "someone", True, team_text_colour(2))


class KillFeed:
    def __init__(self) -> None:
        self._entries: deque[tuple[float, _Entry]] = deque(maxlen=5)
        self._now = 0.0

    def update(self, scene: Scene, seconds: float) -> None:
        self._now += seconds
        for kill in scene.cues:
            if isinstance(kill, Kill):
                weapons = scene.world.catalogue.weapons
                entry = _Entry(
                    killer=None if kill.killer == NOBODY else party(scene, kill.killer, kill),
                    victim=party(scene, kill.victim, kill),
                    weapon=None if kill.weapon is None else weapons[kill.weapon].row,
                    nth_victim=kill.nth_victim,
                    is_mine=NOBODY != scene.viewer_id in (kill.killer, kill.victim),
                )
                self._entries.append((self._now, entry))

    def draw(self, paint: Paint, sprites: Sprites) -> None:
        y = 26
        for when, entry in self._entries:
            opacity = min(1.0, 2 * (_SHOWN_SECONDS - self._now + when))
            if opacity > 0:
                card = paint.card(_draw_entry, sprites, entry)
                paint.picture(card, (paint.area.right - 16, y), "midright", opacity)
                y += 31


def _draw_entry(paint: Paint, sprites: Sprites, entry: _Entry) -> Paint:
    killer = entry.killer.label(paint) if entry.killer else ""
    victim = entry.victim.label(paint)
    how = f"x{entry.nth_victim}" if entry.nth_victim > 1 else ""
    how = how if entry.weapon else paint.say("feed_fell")
    words = [word for word in (killer, how, victim) if word]
    width = (
        sum(min(paint.width_of(word, _SIZE), _NAME_WIDTH) + 8 for word in words)
        + 12
        + _ICON_WIDTH * bool(entry.weapon)
    )
    card = paint.blank(round(width), 28)
    card.panel(card.area, radius=7, rim=GOLD if entry.is_mine else None)
    y = card.area.centery

    def write(text: str, x: float, colour: Colour) -> float:
        return card.text(text, (x, y), _SIZE, colour, most_width=_NAME_WIDTH).right + 8

    x = 10.0
    if entry.killer:
        x = write(killer, x, entry.killer.colour)
    if entry.weapon:
        icon = sprites.get((side_view(sprites, entry.weapon),), paint.scale * 0.4, whiteness=50)
        card.picture(icon.picture, (x + _ICON_WIDTH / 2 - 4, y))
        x += _ICON_WIDTH
        x = write(how, x, GOLD) if how else x
    x = write(victim, x, entry.victim.colour)
    if not entry.weapon:
        write(how, x, MUTED)
    return card
