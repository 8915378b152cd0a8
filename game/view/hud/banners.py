"""Announcements across the screen, and word of your own kills and deaths."""

import math

from pygame import FRect

from game.client.scene import Scene
from game.content.plain_text import plain_line
from game.net.messages import NOBODY, Banner, Kill, Stage
from game.view.colours import GOLD, MUTED, PAPER, team_colour
from game.view.hud.kill_feed import Party, party
from game.view.hud.score_bar import seconds_until
from game.view.paint import Paint

_BANNER_SECONDS = 3.2
_KILL_SECONDS = 1.8
_SIDE_PANELS_WIDTH = 316  # The kill feed at its widest.


class Banners:
    def __init__(self) -> None:
        self._banner: Banner | None = None
        self._banner_age = math.inf
        self._victim: Party | None = None
        self._victim_age = math.inf

    def update(self, scene: Scene, seconds: float) -> None:
        self._banner_age += seconds
        self._victim_age += seconds
        for cue in scene.cues:
            if isinstance(cue, Banner):
                self._banner, self._banner_age = cue, 0
            elif isinstance(cue, Kill) and NOBODY != cue.killer == scene.viewer_id:
                self._victim, self._victim_age = party(scene, cue.victim, cue), 0

    def draw(self, paint: Paint) -> None:
        area = paint.area
        if self._banner and self._banner_age < _BANNER_SECONDS:
            text = paint.say(self._banner.key, *map(plain_line, self._banner.arguments))
            opacity = min(1.0, self._banner_age * 8, (_BANNER_SECONDS - self._banner_age) * 2)
            room = area.w - 2 * _SIDE_PANELS_WIDTH
            size = next((s for s in (26, 22, 18) if paint.width_of(text, s) + 40 <= room), 15)
            width = min(round(paint.width_of(text, size)) + 40, room)
            panel = FRect(0, 124, width, 46).move_to(centerx=area.centerx)
            paint.panel(panel, rim=team_colour(self._banner.team), opacity=opacity)
            paint.text(text, panel.center, size, PAPER, "center", opacity, most_width=width - 16)
        if self._victim and self._victim_age < _KILL_SECONDS:
            text = paint.say("hud_you_killed", self._victim.label(paint))
            opacity = (_KILL_SECONDS - self._victim_age) * 3
            paint.text(
                text, (area.centerx, area.h * 0.7), 19, GOLD, "center", opacity, outlined=True
            )


def draw_death_notice(paint: Paint, scene: Scene) -> None:
    kill = scene.ledger.last_deaths.get(scene.viewer_id)
    if scene.me or kill is None or scene.ledger.standing.stage is Stage.RESULTS:
        return
    if kill.respawn_tick is not None and scene.tick > kill.respawn_tick + 60:
        return  # Off the map for another reason: a change of sides, say.
    if kill.weapon is None:
        headline = paint.say("hud_you_fell")
    else:
        weapon = paint.name(scene.world.catalogue.weapons[kill.weapon].row.name)
        headline = paint.say("hud_killed_by", party(scene, kill.killer, kill).label(paint), weapon)
    if kill.respawn_tick is None:
        wait = paint.say("hud_wait_for_revive")
    else:
        wait = paint.say("hud_back_in", max(1, seconds_until(kill.respawn_tick, scene)))
    draw_notice(paint, headline, wait)


def draw_notice(paint: Paint, headline: str, detail: str) -> None:
    """For someone without a fighter, and so without the panels along the bottom."""
    width = round(max(paint.width_of(headline, 20), paint.width_of(detail, 14))) + 48
    panel = FRect(0, paint.area.bottom - 74, width, 60).move_to(centerx=paint.area.centerx)
    paint.panel(panel)
    paint.text(headline, (panel.centerx, panel.y + 20), 20, PAPER, "center")
    paint.text(detail, (panel.centerx, panel.y + 43), 14, MUTED, "center")
