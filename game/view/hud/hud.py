"""Puts the panels together."""

from game.client.scene import Scene
from game.net.messages import Stage as MatchStage
from game.view.battlefield import Battlefield
from game.view.hud.banners import Banners, draw_death_notice
from game.view.hud.chat_log import ChatLog
from game.view.hud.crosshair import Crosshair
from game.view.hud.kill_feed import KillFeed
from game.view.hud.minimap import draw_minimap
from game.view.hud.pointers import draw_pointers
from game.view.hud.score_bar import draw_score_bar
from game.view.hud.scoreboard import Scoreboard
from game.view.hud.vault_panel import draw_vault_panel
from game.view.hud.vitals import Vitals
from game.view.hud.weapon_panel import draw_weapon_panel
from game.view.paint import Paint, Point
from game.view.stage import Stage


class Hud:
    def __init__(self, battlefield: Battlefield) -> None:
        self.chat = ChatLog()
        self.scoreboard = Scoreboard()
        self.shows_scores = False
        self.is_covered = False  # By a menu.
        self._battlefield = battlefield
        self._vitals = Vitals()
        self._crosshair = Crosshair()
        self._feed = KillFeed()
        self._banners = Banners()

    def update(self, scene: Scene, seconds: float) -> None:
        for panel in (self.chat, self._vitals, self._crosshair, self._feed, self._banners):
            panel.update(scene, seconds)

    def is_showing_scores(self, scene: Scene) -> bool:
        return self.shows_scores or scene.ledger.standing.stage is MatchStage.RESULTS

    def draw(self, paint: Paint, stage: Stage, scene: Scene, pointer: Point | None = None) -> None:
        battlefield, me = self._battlefield, scene.me
        to_points = stage.scale / paint.scale
        x, y = stage.in_view(*scene.eye)
        me_at = x * to_points, y * to_points
        if me:
            self._vitals.draw_warnings(paint, scene, me_at, battlefield.flash_strength)
        draw_score_bar(paint, scene)
        if self.is_covered:
            return
        if self.is_showing_scores(scene):
            self.chat.draw(paint, ceiling=self.scoreboard.draw(paint, scene).bottom)
            return

        draw_pointers(paint, stage, scene)
        if me:
            self._vitals.draw(paint, scene)
            draw_weapon_panel(paint, battlefield.sprites, me)
        self._feed.draw(paint, battlefield.sprites)
        below = draw_minimap(paint, scene, battlefield.crowd).bottom
        below = draw_vault_panel(paint, scene, below + 6, self.chat.is_open)
        self.chat.draw(paint, ceiling=below)
        draw_death_notice(paint, scene)
        self._banners.draw(paint)
        if me and pointer:
            x, y = paint.area.center
            at = x + pointer[0] * to_points, y + pointer[1] * to_points
            self._crosshair.draw(paint, me, me_at, at)
