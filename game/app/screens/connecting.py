"""Shows the way into a match step by step, and can be cancelled at any of them."""

from concurrent.futures import Future
from threading import Thread
from typing import NamedTuple

from pygame import FRect

from game.app.app import App
from game.app.listen_server import ListenServer, ServerFailedError
from game.app.screens.match import MatchScreen
from game.app.screens.message import Message
from game.app.ui.menu import Menu
from game.app.ui.widgets import Button, Note, Widget
from game.client import ConnectError, Session
from game.client.dialling import Dialler, HostKeys
from game.client.known_servers import ChangedFingerprintError
from game.view.colours import GOLD, INK, PAPER
from game.view.paint import Paint

RECENT_SERVERS_KEPT = 5

_STEPS = "step_starting", "step_looking_up", "step_calling", "step_loading"


class Destination(NamedTuple):
    address: str
    password: str = ""
    trust: str | None = None


class Connecting(Menu):
    """With `exits_on_failure`, as for a command line, a failure is raised and not shown."""

    title = "connecting"

    def __init__(
        self, app: App, target: Destination | ListenServer, exits_on_failure: bool = False
    ) -> None:
        super().__init__(app)
        self._target = target
        self._exits_on_failure = exits_on_failure
        self._dialler: Future[Dialler] | None = None
        self._step = 0
        self._progress = 0.0
        self._has_handed_over = False

    def widgets(self) -> list[Widget]:
        say = self.app.say
        return [Note(say(_STEPS[self._step]), PAPER), Note(""), Button(say("cancel"), self.back)]

    def back(self) -> None:
        if self._exits_on_failure:
            self.app.go_home()
        else:
            self.app.pop()

    def update(self, seconds: float) -> None:
        self._progress += ((self._step + 1) / len(_STEPS) - self._progress) * min(1, 4 * seconds)
        try:
            session = self._advance()
        except (ConnectError, ServerFailedError) as error:
            if self._exits_on_failure:
                raise
            self._fail(error)
        else:
            if session:
                self._enter(session)

    def draw_frame(self, paint: Paint, content_height: float) -> FRect:
        if self.app.screens[0] is self:
            paint.surface.fill(INK)
        inside = super().draw_frame(paint, content_height)
        paint.bar(FRect(inside.x + 4, inside.y + 36, inside.w - 8, 8), self._progress, GOLD)
        return inside

    def close(self) -> None:
        if self._has_handed_over:
            return
        if self._dialler and self._dialler.done() and not self._dialler.exception():
            self._dialler.result().cancel()
        if isinstance(self._target, ListenServer):
            self._target.stop()

    def _advance(self) -> Session | None:
        target = self._target
        address = target.address if isinstance(target, Destination) else target.address()
        if address is None:
            return None
        if self._dialler is None:
            self._step, self._dialler = 1, Future()
            Thread(target=self._look_up, args=(address, self._dialler), daemon=True).start()
        if not self._dialler.done():
            return None
        dialler = self._dialler.result()
        self._step = 3 if dialler.is_answered else 2
        return dialler.poll()

    def _look_up(self, address: str, result: Future[Dialler]) -> None:
        """On a thread, because resolving a name can take many seconds."""
        target, name = self._target, self.app.player_name
        try:
            if isinstance(target, Destination):
                result.set_result(Dialler(address, name, target.password, target.trust))
            else:
                keys = HostKeys(target.fingerprint, target.admin_secret)
                result.set_result(Dialler(address, name, "", host_keys=keys))
        except ConnectError as error:
            result.set_exception(error)

    def _enter(self, session: Session) -> None:
        app, target = self.app, self._target
        self._has_handed_over = True
        if isinstance(target, Destination):
            recent = dict.fromkeys([target.address, *app.preferences.recent_servers])
            app.preferences.recent_servers = list(recent)[:RECENT_SERVERS_KEPT]
            app.save_preferences()
        elif target.is_open_to_others or self._exits_on_failure:  # Play has nothing to tell.
            target.announce()
        app.show(MatchScreen(app, session, target if isinstance(target, ListenServer) else None))

    def _fail(self, error: Exception) -> None:
        app, target = self.app, self._target
        app.pop()
        if isinstance(error, ChangedFingerprintError) and isinstance(target, Destination):
            trusting = target._replace(trust=error.fingerprint)

            def trust() -> None:
                app.pop()
                app.push(Connecting(app, trusting))

            warning = app.say("new_fingerprint", error.fingerprint)
            app.push(Message(app, warning, Button(app.say("trust_it"), trust)))
        else:
            # Here the port is a row of the menu, not an option.
            app.push(Message(app, str(error).replace(" with --port", "")))
