"""The real App, with no window, playing on the test bed: for pictures, benchmarks and tests."""

import os
from dataclasses import replace
from random import Random

import pygame

from game.app.app import App
from game.app.screens.match import MatchScreen
from game.app.screens.title import show_title
from game.app.steering import Steering
from game.client import Controls
from game.content.library import Library
from game.content.measures import TICK_SECONDS, to_ticks
from game.sim import angles
from game.sim.command import AIM_DISTANCE_STEP, MOVE_STEPS, Command
from game.view.camera import LEAN
from game.view.paint import Point
from server.bots.brain import Brain
from server.bots.senses import Senses
from server.bots.skill import SKILLS
from server.bots.style import Style
from tools.testbed import PERFECT, Bed, Conditions


def headless_app(size: tuple[int, int] = (1280, 720)) -> App:
    """Point ARCFIRE_HOME at a scratch folder first."""
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    return App(Library(), go_home=show_title, size=size)


class Puppet(Steering):
    """Steers by `controls`, and not by the devices."""

    controls = Controls()
    cursor: Point = 160, 0

    def pointer(self, view: pygame.Rect) -> Point:
        return self.cursor

    def take_controls(self, aim: Point) -> Controls:
        return replace(self.controls, aim=aim)


class Rig:
    def __init__(self, app: App, bed: Bed, name: str = "You", link: Conditions = PERFECT) -> None:
        self.app = app
        self.bed = bed
        self.client = bed.join(name, link, is_host=True)
        self.client.frozen = True  # The screen updates the session from now on.
        self.screen = MatchScreen(app, self.client.session, server=None)
        self.style: Style | None = None  # Set it, and a bot's brain plays.
        self._puppet: Puppet | None = None
        self._brain: Brain | None = None
        self._command = Command()
        app.show(self.screen)

    @property
    def puppet(self) -> Puppet:
        if self._puppet is None:
            self._puppet = self.screen.steering = Puppet(self.app.devices, self.app.bindings)
        return self._puppet

    def picture(self) -> pygame.Surface:
        surface = self.app.window.begin_frame()
        self.app.draw(surface)
        return surface.copy()

    def step_server(self) -> None:
        self.bed.step()
        if self.style:
            self._let_a_bot_steer(self.style)

    def run(self, seconds: float = TICK_SECONDS, draws: bool = True) -> None:
        for _ in range(to_ticks(seconds)):
            self.step_server()
            if draws:
                self.app.frame(TICK_SECONDS)
            else:
                self.app.update(TICK_SECONDS)

    def _let_a_bot_steer(self, style: Style) -> None:
        match, last = self.bed.room.match, self._command
        fighter = match.battle.fighters.get(self.client.scene.viewer_id)
        if fighter is None:
            return
        if self._brain is None or self._brain.me is not fighter:
            atlas, senses = self.bed.room.squad.atlas, Senses(match.battle)
            self._brain = Brain(fighter, match, atlas, senses, SKILLS["hard"], style, Random(1))
        command = self._command = self._brain.command(match.tick)
        if self._brain.pilot.search:
            self._brain.pilot.think()

        dx, dy = angles.direction(command.aim)
        reach = min(max(command.aim_distance * AIM_DISTANCE_STEP, 140), 420) / (1 + LEAN)
        self.puppet.cursor = dx * reach, dy * reach
        self.puppet.controls = Controls(
            move=(command.move_x / MOVE_STEPS, command.move_y / MOVE_STEPS),
            fire=command.fire and not (self.puppet.controls.fire and match.tick % 4 == 0),
            reload=command.reload_presses != last.reload_presses,
            crouch=command.crouch,
            jump=command.jump_presses != last.jump_presses,
            slot=command.slot or None,
        )
