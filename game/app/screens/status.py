"""Says what the player is waiting for or looking at, and what they can do about it."""

from pygame import FRect

from game.app.app import App
from game.app.listen_server import ListenServer
from game.client import Session
from game.client.lan import lan_addresses
from game.content.measures import TICK_SECONDS
from game.net.messages import DEFAULT_PORT, Stage
from game.view.colours import GOLD, PAPER, RED
from game.view.hud.banners import draw_notice
from game.view.paint import Paint


class Status:
    def __init__(self, app: App, session: Session, server: ListenServer | None) -> None:
        self._app = app
        self._session = session
        self._is_host = server is not None
        self._invitation = _address_for_friends(server)

    def draw(self, paint: Paint, in_kill_cam: bool) -> None:
        match = self._session.match
        if match and match.spectating:
            name = self._session.ledger.name_of(match.playback.following)
            delay = round(match.delay_ticks * TICK_SECONDS)
            draw_notice(
                paint,
                paint.say("watching", name) if name else paint.say("spectating"),
                paint.say("spectating_detail", self._app.label_of("fire"), delay),
            )
        if lines := self.lines(in_kill_cam):
            _draw_lines(paint, *lines)

    def draw_recording_light(self, paint: Paint) -> None:
        if self._session.recording_path:
            x = paint.area.centerx - 156
            paint.circle((x, 26), 5, RED)
            paint.text(paint.say("recording"), (x - 9, 26), 12, PAPER, "midright", outlined=True)

    def lines(self, in_kill_cam: bool = False) -> list[str]:
        """A headline, and perhaps a detail."""
        say, label_of, standing = self._app.say, self._app.label_of, self._session.ledger.standing
        if self._session.is_reconnecting:
            return [say("reconnecting"), say("reconnecting_detail")]
        if in_kill_cam:
            return [say("kill_cam", label_of("jump"))]
        if standing.stage is not Stage.WARMUP:
            return []
        invitation = [say("host_nearby", self._invitation)] if self._invitation else []
        if standing.ends_tick is not None:
            return invitation
        held = say("held_host", label_of("start_match")) if self._is_host else say("held_guest")
        return [held, *invitation]


def _draw_lines(paint: Paint, headline: str, detail: str = "") -> None:
    width = round(max(paint.width_of(headline, 15), paint.width_of(detail, 13))) + 32
    panel = FRect(0, 70, width, 48 if detail else 30).move_to(centerx=paint.area.centerx)
    paint.panel(panel, alpha=230, radius=8, rim=GOLD)
    paint.text(headline, (panel.centerx, panel.y + 15), 15, GOLD, "center")
    paint.text(detail, (panel.centerx, panel.y + 34), 13, PAPER, "center")


def _address_for_friends(server: ListenServer | None) -> str | None:
    if not (server and server.is_open_to_others and (addresses := lan_addresses())):
        return None
    host = server.host if server.host in addresses else addresses[0]
    return host if server.port == DEFAULT_PORT else f"{host}:{server.port}"
