"""Join: a typed address, the games on the local network, and those joined before."""

from functools import partial

from game.app.app import App
from game.app.screens.connecting import Connecting, Destination
from game.app.ui.menu import Menu
from game.app.ui.text_edit import TextEdit
from game.app.ui.widgets import Button, Field, Note, Widget
from game.client.lan import FoundServer, LanSearch
from game.net.messages import MAX_PASSWORD_LENGTH


class Join(Menu):
    title = "join"
    width = 780

    def __init__(self, app: App, search: LanSearch | None = None) -> None:
        super().__init__(app)
        self._search = search or LanSearch()
        self._found: list[FoundServer] = []
        self._address = TextEdit("", max_length=260)
        self._password = TextEdit("", MAX_PASSWORD_LENGTH, is_secret=True)

    def update(self, seconds: float) -> None:
        if self.is_on_top:
            self._found = self._search.poll()
        super().update(seconds)

    def close(self) -> None:
        super().close()
        self._search.close()

    def widgets(self) -> list[Widget]:
        say, recent = self.app.say, self.app.preferences.recent_servers
        rows: list[Widget] = [
            Field(say("address"), self._address, say("address_example"), self._join_typed),
            Field(say("password"), self._password, say("none"), self._join_typed),
            Button(say("connect"), self._join_typed, is_primary=True),
            Note(say("lan_games" if self._found else "lan_searching")),
            *map(self._row_for, self._found),
        ]
        if recent:
            rows.append(Note(say("recent_servers")))
            rows += [
                Button(address, partial(self._join, address), say("connect")) for address in recent
            ]
        return [*rows, self.back_button()]

    def _row_for(self, server: FoundServer) -> Button:
        say = self.app.say
        facts = [
            say(f"short_{server.mode}") if server.mode.isalnum() else "",
            server.map if len(server.map) <= 20 else f"{server.map[:17]}...",
            f"{server.people}/{server.max_players}",
            say("locked") if server.has_password else "",
            f"{server.ping_ms} ms",
        ]
        detail = "  ·  ".join(filter(None, facts)) if server.is_compatible else say("other_version")
        return Button(server.name or server.address, partial(self._join, server.address), detail)

    def _join_typed(self) -> None:
        if self._address.text.strip():
            self._join(self._address.text.strip())
        else:
            self.focus = 0

    def _join(self, address: str) -> None:
        self.app.push(Connecting(self.app, Destination(address, self._password.text)))
