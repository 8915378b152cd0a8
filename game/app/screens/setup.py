"""Play and Host: choosing a match, and starting a server for it."""

import textwrap
from functools import lru_cache, partial
from pathlib import Path

from pygame import FRect

from game.app.app import App
from game.app.listen_server import ListenServer
from game.app.screens.connecting import Connecting
from game.app.screens.map_preview import MapPreview
from game.app.screens.message import Message
from game.app.ui.menu import Menu
from game.app.ui.text_edit import TextEdit
from game.app.ui.widgets import Button, Choice, Field, Note, Widget
from game.client.lan import SEARCHED_PORTS, lan_addresses
from game.content.bundle import Content
from game.content.errors import ContentError
from game.content.library import MAP_SUFFIXES, Library
from game.net.messages import DEFAULT_PORT, MAX_PASSWORD_LENGTH
from game.sim.catalogue import WEAPON_KINDS
from game.storage import home
from game.view.colours import GOLD, MUTED, PAPER, RED, Colour
from game.view.paint import Paint

_FIGHTER_COUNTS = (1, 2, 4, 6, 8, 10, 12, 16, 24, 32, 48, 64, 128)
_STOCK_ORDER = ("ruins", "crucible", "terraces", "expanse")


class Play(Menu):
    """Against bots, on a server that only this machine can reach."""

    title = "play"
    centre_x = 326

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.setup = app.preferences.setup
        self._mods = sorted(path.name for path in (home() / "mods").glob("*") if path.is_dir())
        if self.setup.mod not in self._mods:
            self.setup.mod = ""
        self._preview: MapPreview | None = None
        self._seconds = 0.0
        _load.cache_clear()  # The player may have been editing.
        self._maps = self._find_maps()

    def widgets(self) -> list[Widget]:
        return [
            Button(self.app.say("fight"), self.start, is_primary=True),
            *self.choices(),
            self.back_button(),
        ]

    def choices(self) -> list[Widget]:
        say = self.app.say
        rows = [
            self.choice(
                "mode", [(mode, say(f"mode_{mode}")) for mode in ("tdm", "ffa", "ctf", "siege")]
            ),
            self.choice("map", [(name, name.replace("_", " ").title()) for name in self._maps]),
            self.choice(
                "fighters", [(n, str(n) if n > 1 else say("no_bots")) for n in _FIGHTER_COUNTS]
            ),
            self.choice(
                "difficulty", [(level, say(level)) for level in ("easy", "normal", "hard")]
            ),
        ]
        if self._mods:
            rows.append(
                self.choice("mod", [("", say("none")), *((mod, mod) for mod in self._mods)])
            )
        return rows

    def choice(self, key: str, options: list[tuple[object, str]]) -> Widget:
        return Choice(self.app.say(key), options, getattr(self.setup, key), partial(self._set, key))

    def server_options(self) -> list[str]:
        return ["--bind", "127.0.0.1", "--port", "0", "--warmup", "3"]

    def password(self) -> str:
        return ""

    def start(self) -> None:
        app, setup = self.app, self.setup
        app.save_preferences()
        if isinstance(fault := self._content(), str):
            app.push(Message(app, fault))
            return
        options = ["--map", str(self._maps[setup.map]), "--mode", setup.mode]
        options += ["--bots", str(setup.fighters), "--difficulty", setup.difficulty]
        if folder := self._mod_folder():
            options += ["--content", str(folder)]
        app.use_library(Library(folder))
        app.push(Connecting(app, ListenServer(options + self.server_options(), self.password())))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._seconds += seconds

    def draw(self, paint: Paint) -> None:
        super().draw(paint)
        panel = FRect(612, 0, 612, 500).move_to(centery=paint.area.centery)
        paint.panel(panel, alpha=240, radius=14)
        content = self._content()
        if isinstance(content, str):
            _draw_lines(paint, textwrap.shorten(content, 600), panel.inflate(-48, -60), RED)
            return
        arena, preview = content.arena, self._preview
        if not (preview and preview.content is content and preview.paint_scale == paint.scale):
            preview = self._preview = MapPreview(content, paint.scale)
        preview.draw(paint, FRect(panel.x + 24, panel.y + 62, panel.w - 48, 366), self._seconds)
        paint.text(arena.title, (panel.x + 26, panel.y + 33), 22, PAPER, most_width=400)
        room = sum(spawn.team > 0 for spawn in arena.spawns) or len(arena.spawns)
        paint.text(
            paint.say("map_room", room), (panel.right - 24, panel.y + 35), 13, GOLD, "midright"
        )
        about = paint.say(f"about_{self.setup.mode}")
        _draw_lines(paint, about, FRect(panel.x + 26, panel.y + 446, panel.w - 52, 0), MUTED)

    def _set(self, key: str, value: object) -> None:
        setattr(self.setup, key, value)
        self._maps = self._find_maps()

    def _mod_folder(self) -> Path | None:
        return home() / "mods" / self.setup.mod if self.setup.mod else None

    def _find_maps(self) -> dict[str, Path]:
        found = Library().maps()
        del found["starter"]
        for folder in filter(None, (home(), self._mod_folder())):
            paths = sorted((folder / "maps").glob("*"))
            found |= {p.stem.lower(): p for p in paths if p.suffix.lower() in MAP_SUFFIXES}
        if self.setup.map not in found:
            self.setup.map = _STOCK_ORDER[0]
        return {name: found[name] for name in _STOCK_ORDER} | found

    def _content(self) -> Content | str:
        return _load(self._maps[self.setup.map], self._mod_folder())


class Host(Play):
    title = "host"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._password = TextEdit("", MAX_PASSWORD_LENGTH)  # Shown, for the host must pass it on.
        self._address = next(iter(lan_addresses()), None)
        self._port = DEFAULT_PORT

    def widgets(self) -> list[Widget]:
        say = self.app.say
        typed = self._address if self._port == DEFAULT_PORT else f"{self._address}:{self._port}"
        nearby = say("host_nearby", typed) if self._address else say("host_no_network")
        ports = [(port, str(port)) for port in SEARCHED_PORTS]
        return [
            Button(say("start_hosting"), self.start, is_primary=True),
            *self.choices(),
            self.choice(
                "versus_bots", [(False, say("teams_mixed")), (True, say("teams_versus_bots"))]
            ),
            self.choice("hold_warmup", [(True, say("warmup_held")), (False, say("warmup_timed"))]),
            Choice(say("port"), ports, self._port, self._choose_port),
            Field(say("password"), self._password, say("none")),
            Note(nearby, GOLD),
            Note(say("host_elsewhere", self._port)),
            self.back_button(),
        ]

    def server_options(self) -> list[str]:
        return [
            f"--server-name={self.app.player_name}",
            f"--port={self._port}",
            f"--max-players={max(16, self.setup.fighters)}",
            *["--versus-bots"] * self.setup.versus_bots,
            *["--hold-warmup"] * self.setup.hold_warmup,
        ]

    def password(self) -> str:
        return self._password.text

    def _choose_port(self, port: int) -> None:
        self._port = port


@lru_cache(maxsize=16)
def _load(map_path: Path, mod_folder: Path | None) -> Content | str:
    """The map, or what is wrong with it or with the mod."""
    try:
        library = Library(mod_folder)
        tables = library.load_tables(WEAPON_KINDS)
        return Content(tables, library.load_map(str(map_path), tables))
    except ContentError as error:
        return str(error)


def _draw_lines(paint: Paint, text: str, area: FRect, colour: Colour) -> None:
    for number, line in enumerate(paint.wrap(text, 14, area.w)):
        paint.text(line, (area.x, area.y + 6 + 19 * number), 14, colour)
