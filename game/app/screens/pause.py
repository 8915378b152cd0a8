"""The menu in a match. It stops the match if the player is alone on their own server."""

from functools import partial

from game.app.app import App
from game.app.screens.settings import Settings
from game.app.ui.menu import Menu
from game.app.ui.widgets import Button, Choice, Note, Widget
from game.client import Session
from game.net.messages import PlayerInfo, Stage


class Pause(Menu):
    width = 420

    def __init__(self, app: App, session: Session, is_host: bool) -> None:
        super().__init__(app)
        self._session = session
        self._is_host = is_host
        self._me = session.ledger.players.get(session.match.my_id) if session.match else None
        self._side = _side_of(self._me)
        session.pause(True)

    def update(self, seconds: float) -> None:
        self.title = "paused" if self._session.is_paused else "menu"
        super().update(seconds)

    def close(self) -> None:
        self._session.pause(False)
        if self._side != _side_of(self._me):
            self._session.choose_team(self._side)

    def widgets(self) -> list[Widget]:
        app, say, session = self.app, self.app.say, self._session
        standing = session.ledger.standing
        runs_warmup = self._is_host and standing.stage is Stage.WARMUP
        is_holding = runs_warmup and standing.ends_tick is None
        rows: list[Widget] = [Button(say("resume"), self.back, is_primary=not is_holding)]
        if is_holding:
            start = partial(self._command, "/start")
            rows.insert(0, Button(say("start_match"), start, is_primary=True))
        elif runs_warmup:
            rows.append(Button(say("hold_match"), partial(self._command, "/hold")))
        rows.append(Choice(say("side"), self._sides(), self._side, self._choose_side))
        if _other_people(session):
            rows.append(Button(say("mute_players"), lambda: app.push(Muting(app, session))))
        rows.append(Button(say("settings"), lambda: app.push(Settings(app))))
        rows.append(Button(say("leave"), app.go_home))
        if self._is_host and _other_people(session):
            rows.append(Note(say("leaving_ends_it")))
        return rows

    def _sides(self) -> list[tuple[int | None, str]]:
        say, match = self.app.say, self._session.match
        if match and match.playback.mode in ("tdm", "ctf"):
            return [(1, say("team_1")), (2, say("team_2")), (None, say("spectate"))]
        return [(self._me.team if self._me else 0, say("take_part")), (None, say("spectate"))]

    def _choose_side(self, side: int | None) -> None:
        self._side = side

    def _command(self, command: str) -> None:
        self._session.say(command)
        self.back()


class Muting(Menu):
    title = "mute_players"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session = session

    def widgets(self) -> list[Widget]:
        say, muted = self.app.say, self._session.ledger.muted
        rows: list[Widget] = [
            Button(
                name,
                partial(muted.symmetric_difference_update, {name}),
                say("muted" if name in muted else "heard"),
            )
            for name in _other_people(self._session)
        ]
        return [*rows, self.back_button()]


def _side_of(player: PlayerInfo | None) -> int | None:
    return None if player is None or player.spectating else player.team


def _other_people(session: Session) -> list[str]:
    my_id = session.match.my_id if session.match else None
    return [p.name for p in session.ledger.players.values() if not p.is_bot and p.id != my_id]
