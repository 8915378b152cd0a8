"""Watching a recording: the timeline, the speed and the camera."""

import math
from pathlib import Path

import pygame
from pygame import FRect

from game.app.app import App, Screen
from game.app.bindings import MENU_BUTTONS
from game.app.devices import Press
from game.app.screens.onlooker import Onlooker
from game.app.screens.theatre import Theatre
from game.app.steering import Steering
from game.client.replay_player import ReplayPlayer
from game.replay import ReplayError
from game.view.colours import GOLD, MUTED, PAPER, team_colour
from game.view.hud.score_bar import clock_text
from game.view.paint import Paint

SEEK_SECONDS = 5
SLOWEST, FASTEST = 0.25, 8

_PANEL = FRect(430, 628, 834, 76)
_TIMELINE = FRect(_PANEL.x + 16, _PANEL.y + 38, _PANEL.w - 32, 8)
_CLICK_REACH = 40


class ReplayScreen(Screen):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self.player = ReplayPlayer(path)
        self.scene = self.player.update(0)
        self.theatre = Theatre(app)
        self._steering = Steering(app.devices, app.bindings)
        self._onlooker = Onlooker(self.player)
        self._onlooker.following = self.player.following
        self._is_scrubbing = False
        self._seek_to: float | None = None
        self._step = 0
        self.theatre.update(self.scene, 0)

    def close(self) -> None:
        self.theatre.close()
        self.player.close()

    def handle(self, event: pygame.Event, presses: list[Press]) -> None:
        self._is_scrubbing &= "mouse:1" in self.app.devices.held
        if self._is_scrubbing and event.type == pygame.MOUSEMOTION:
            self._scrub()
        for button, is_repeat in presses:
            if button in (*MENU_BUTTONS, "pad:B"):
                self.app.go_home()
            elif self._control_playback(button, is_repeat):
                continue
            elif action := self.app.bindings.action(button):
                self._steering.press(action, None)
                self.theatre.battlefield.shows_boxes ^= action == "boxes" and not is_repeat
                self.theatre.hud.scoreboard.scrolled += {
                    "next_weapon": 3,
                    "previous_weapon": -3,
                }.get(action, 0)

    def update(self, seconds: float) -> None:
        player = self.player
        self.app.window.set_aiming(False)
        self.theatre.hud.shows_scores = self._steering.is_held("scores")
        self._onlooker.roam(self.scene, self._steering.take_controls((0, 0)).move, seconds)
        before = player.position
        try:
            if self._seek_to is not None:  # Once a frame, however fast the mouse moves.
                player.seek(self._seek_to)
                self.theatre.clear()
                before = player.position
            if self._step:
                player.step(self._step)
            self.scene = player.update(seconds)
        except ReplayError as error:
            self.app.go_home(str(error))
            return
        self._seek_to, self._step = None, 0
        self.theatre.update(self.scene, max(0, player.position - before))

    def draw(self, paint: Paint) -> None:
        player = self.player
        self.theatre.draw(paint, self.scene)
        paint.panel(_PANEL)
        top, length = _PANEL.y + 17, max(player.duration, 0.001)
        time = f"{clock_text(player.position)} / {clock_text(player.duration)}"
        state = paint.say("paused") if player.paused else f"{player.speed:g}x"
        name = self.scene.ledger.name_of(player.following)
        paint.text(time, (_TIMELINE.x, top), 14, PAPER)
        paint.text(state, (_TIMELINE.centerx, top), 14, GOLD, "center")
        paint.text(
            paint.say("watching", name) if name else "",
            (_TIMELINE.right, top),
            14,
            PAPER,
            "midright",
        )
        paint.bar(_TIMELINE, player.position / length, MUTED)
        marks = {round(seconds / length * _TIMELINE.w): team for seconds, team in player.kills}
        for x, team in marks.items():
            paint.fill(FRect(_TIMELINE.x + x - 1, _TIMELINE.y - 3, 2, 14), team_colour(team))
        paint.circle(
            (_TIMELINE.x + _TIMELINE.w * player.position / length, _TIMELINE.centery), 7, PAPER
        )
        keys = paint.say("replay_gamepad" if self.app.devices.on_gamepad else "replay_keys")
        paint.text(keys, (_PANEL.centerx, _PANEL.bottom - 14), 12, MUTED, "center")

    def _control_playback(self, button: str, is_repeat: bool) -> bool:
        """Returns whether the button is one of the player's."""
        player = self.player
        match button:
            case "key:SPACE" | "pad:A" if not is_repeat:
                player.paused ^= True
            case "key:LEFT" | "pad:DPAD_LEFT":
                self._seek_to = player.position - SEEK_SECONDS
            case "key:RIGHT" | "pad:DPAD_RIGHT":
                self._seek_to = player.position + SEEK_SECONDS
            case "key:UP" | "pad:DPAD_UP":
                player.speed = min(FASTEST, player.speed * 2)
            case "key:DOWN" | "pad:DPAD_DOWN":
                player.speed = max(SLOWEST, player.speed / 2)
            case "key:COMMA" | "pad:TRIGGERLEFT":
                self._step = -1
            case "key:PERIOD" | "pad:TRIGGERRIGHT":
                self._step = 1
            case "key:Q" | "pad:LEFTSHOULDER":
                self._onlooker.follow_next(self.scene, -1)
            case "key:E" | "pad:RIGHTSHOULDER":
                self._onlooker.follow_next(self.scene, 1)
            case "mouse:1":
                self._click()
            case _:
                return False
        return True

    def _click(self) -> None:
        self._is_scrubbing = _PANEL.collidepoint(self.app.mouse)
        if self._is_scrubbing:
            self._scrub()
            return
        point = self.theatre.battlefield.camera.to_world(
            self._steering.pointer(self.app.window.view)
        )
        for figure in self.scene.others:
            if math.dist(point, (figure.x, figure.y)) < _CLICK_REACH:
                self._onlooker.follow(figure.id)

    def _scrub(self) -> None:
        self._seek_to = (self.app.mouse[0] - _TIMELINE.x) / _TIMELINE.w * self.player.duration
