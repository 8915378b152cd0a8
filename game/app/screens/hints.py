"""Short hints for a first match. Each is shown once, when what it teaches comes up."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.app.app import App
from game.client import Scene
from game.client.figures import Me
from game.content.arena import Tile
from game.content.measures import TILE
from game.view.colours import GOLD, PAPER
from game.view.paint import Paint

SHOWN_SECONDS = 6

_REST_SECONDS = 2.5
_WIDTH = 420


class Hint(NamedTuple):
    name: str
    actions: tuple[str, ...]  # Whose buttons the text names.
    is_due: Callable[[Me, Scene], object]


def _is_beside(tile: Tile) -> Callable[[Me, Scene], bool]:
    return lambda me, scene: any(
        scene.world.arena.tile_at(me.x + dx, me.y + dy) == tile
        for dx, dy in product((-TILE, 0, TILE), repeat=2)
    )


def _has_emptied_half(me: Me, scene: Scene) -> bool:
    return bool(me.held and me.reserve and me.ammo < me.held.row.capacity / 2)


def _has_died(me: Me, scene: Scene) -> bool:
    return me.id in scene.ledger.last_deaths


HINTS = (
    Hint("move", ("up", "left", "down", "right", "fire"), lambda me, scene: True),
    Hint("reload", ("reload",), _has_emptied_half),
    Hint("bow", (), lambda me, scene: me.held and me.held.row.kind == "arrow"),
    Hint("cover", ("crouch",), _is_beside(Tile.COVER)),
    Hint("jump", ("jump",), _is_beside(Tile.VOID)),
    Hint(
        "weapons", ("next_weapon",), lambda me, scene: _has_died(me, scene) or me.state.shots > 40
    ),
    Hint("vault", ("chat",), lambda me, scene: scene.ledger.vault and _has_died(me, scene)),
)


class Hints:
    def __init__(self, app: App) -> None:
        self.current: Hint | None = None
        self._app = app
        self._age = 0.0

    def update(self, me: Me, scene: Scene, seconds: float) -> None:
        self._age += seconds
        if self.current and self._age < SHOWN_SECONDS + _REST_SECONDS:
            return
        seen = self._app.preferences.hints_seen
        due = (hint for hint in HINTS if hint.name not in seen and hint.is_due(me, scene))
        self.current = next(due, None)
        if self.current:
            self._age = 0
            seen.append(self.current.name)
            self._app.save_preferences()

    def draw(self, paint: Paint) -> None:
        if self.current is None or self._age >= SHOWN_SECONDS:
            return
        app, hint = self._app, self.current
        key = (
            "hint_move_gamepad"
            if hint.name == "move" and app.devices.on_gamepad
            else f"hint_{hint.name}"
        )
        lines = paint.wrap(app.say(key, *map(app.label_of, hint.actions)), 15, _WIDTH - 28)
        opacity = min(self._age * 5, (SHOWN_SECONDS - self._age) * 2)
        panel = FRect(0, 0, _WIDTH, 18 + 20 * len(lines))
        panel.midbottom = paint.area.centerx - 20, paint.area.bottom - 16
        paint.panel(panel, rim=GOLD, opacity=opacity)
        for number, line in enumerate(lines):
            paint.text(
                line, (panel.centerx, panel.y + 19 + 20 * number), 15, PAPER, "center", opacity
            )
