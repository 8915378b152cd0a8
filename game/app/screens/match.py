"""Playing: input to the session, and its Scene to the theatre."""

import pygame

from game.app.app import App, Screen
from game.app.bindings import MENU_BUTTONS
from game.app.devices import Press
from game.app.listen_server import ListenServer, ServerFailedError
from game.app.screens.chat_entry import ChatEntry
from game.app.screens.hints import Hints
from game.app.screens.network_overlay import NetworkOverlay
from game.app.screens.onlooker import Onlooker
from game.app.screens.pause import Pause
from game.app.screens.status import Status
from game.app.screens.theatre import Theatre
from game.app.steering import Steering
from game.client import ConnectError, Controls, Scene, Session
from game.net.messages import Stage
from game.storage import home
from game.view.paint import Paint, Point


class MatchScreen(Screen):
    has_own_scale = True

    def __init__(self, app: App, session: Session, server: ListenServer | None) -> None:
        super().__init__(app)
        self.session = session
        self.scene = session.update()
        self.theatre = Theatre(app)
        self.hints = Hints(app)
        self.status = Status(app, session, server)
        self._server = server
        self.steering = Steering(app.devices, app.bindings)
        self._onlooker = Onlooker(session)
        self._chat = ChatEntry(app, session, self.theatre.hud.chat)
        self._network = NetworkOverlay(session)
        self._kill_cam: Scene | None = None
        self._pointer: Point | None = None
        self.theatre.update(self.scene, 0)

    @property
    def _is_spectating(self) -> bool:
        return self.session.match is not None and self.session.match.spectating

    def close(self) -> None:
        self._chat.close()
        self.theatre.close()
        self.session.close()
        if self._server:
            self._server.stop()

    def handle(self, event: pygame.Event, presses: list[Press]) -> None:
        if self._chat.is_open:
            self._chat.handle(event, presses)
            return
        for button, is_repeat in presses:
            if is_repeat:
                continue
            if button in MENU_BUTTONS:
                self.steering.release_all()
                self.app.push(Pause(self.app, self.session, is_host=self._server is not None))
            elif action := self.app.bindings.action(button):
                self._act(action)

    def update(self, seconds: float) -> None:
        in_control = self.is_on_top and not self._chat.is_open
        self._pointer = self.steering.pointer(self.app.window.view) if self.is_on_top else None
        try:
            if self._server:
                self._server.address()  # Raises if it has died; retrying would be in vain.
            self.scene = self.session.update(self._controls(seconds) if in_control else Controls())
        except (ConnectError, ServerFailedError) as error:
            self.app.go_home(str(error))
            return
        if self.is_on_top:
            self.app.window.set_aiming(self.scene.me is not None)
            # A hint is shown only once, so it waits while it could not be seen.
            if self.scene.me and not self.theatre.hud.is_showing_scores(self.scene):
                self.hints.update(self.scene.me, self.scene, seconds)
        self._chat.update()
        self._network.update(seconds, self.app.work_seconds)
        seconds *= not self.session.is_paused
        kill_cam = self.session.kill_cam
        self._kill_cam = kill_cam.update(seconds) if kill_cam else None
        self.theatre.update(self.scene, seconds, self._pointer, self._kill_cam)

    def draw(self, paint: Paint) -> None:
        hud = self.theatre.hud
        hud.is_covered = not self.is_on_top
        self.theatre.draw(paint, self.scene, self._pointer, self._kill_cam)
        if self.is_on_top and not hud.is_showing_scores(self.scene):
            self.status.draw(paint, in_kill_cam=self._kill_cam is not None)
            if self.scene.me:
                self.hints.draw(paint)
            self._network.draw(paint)
        self._chat.draw(paint)
        self.status.draw_recording_light(paint)

    def _controls(self, seconds: float) -> Controls:
        steering = self.steering
        self.theatre.hud.shows_scores = steering.is_held("scores")
        if self._is_spectating:
            self._onlooker.roam(self.scene, steering.movement(), seconds)
        return steering.take_controls(
            self.theatre.battlefield.camera.to_world(self._pointer or (0, 0))
        )

    def _act(self, action: str) -> None:
        theatre, scene = self.theatre, self.scene
        step = {"fire": 1, "next_weapon": 1, "previous_weapon": -1}.get(action, 0)
        if action in ("chat", "team_chat"):
            self.steering.release_all()
            theatre.hud.shows_scores = False
            self._chat.open(team_only=action == "team_chat")
        elif action == "network":
            self._network.is_shown ^= True
        elif action == "boxes":
            theatre.battlefield.shows_boxes ^= True
        elif action == "start_match":
            if self._server and scene.ledger.standing.stage is Stage.WARMUP:
                self.session.say("/start")
        elif action == "record":
            self._toggle_recording()
        elif action.endswith("_weapon") and theatre.hud.is_showing_scores(scene):
            theatre.hud.scoreboard.scrolled += 3 * step
        elif action == "jump" and self._kill_cam:
            self.session.skip_kill_cam()
        elif step and self._is_spectating:
            self._onlooker.follow_next(scene, step)
        else:
            self.steering.press(action, scene.me)
            me = scene.ledger.players.get(scene.viewer_id)
            if step and scene.me is None and me and me.team and not self._kill_cam:
                self._onlooker.follow_next(scene, step, me.team)

    def _toggle_recording(self) -> None:
        if path := self.session.recording_path:
            self.session.stop_recording()
            self.app.toast.show(self.app.say("saved", path))
        else:
            self.session.start_recording(home() / "replays")
