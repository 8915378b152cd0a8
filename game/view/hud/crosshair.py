"""The crosshair: it opens with the spread, rings a reload, and marks a hit."""

import math

from game.client.figures import Me
from game.client.scene import Scene
from game.net.events import Hit
from game.sim.arsenal import Phase
from game.sim.bullets import spread_degrees
from game.view.colours import GOLD, INK, PAPER, RED, WHITE, Colour
from game.view.paint import Paint, Point, around

_MARK_SECONDS = 0.18
_OPENING_EASING = 18


class Crosshair:
    def __init__(self) -> None:
        self._spread = 0.0
        self._mark_left = 0.0
        self._mark_colour = WHITE

    def update(self, scene: Scene, seconds: float) -> None:
        me = scene.me
        wanted = 0.0
        if me and me.held and me.held.row.kind == "bullet":
            wanted = spread_degrees(me.held.row, me.state.gait, me.state.crouched)
        self._spread += (wanted - self._spread) * -math.expm1(-seconds * _OPENING_EASING)
        self._mark_left -= seconds
        for cue in scene.cues:
            if isinstance(cue, Hit) and cue.attacker == scene.viewer_id:
                self._mark_left = _MARK_SECONDS * (2 if cue.fatal else 1)
                self._mark_colour = RED if cue.fatal else WHITE

    def draw(self, paint: Paint, me: Me, me_at: Point, at: Point) -> None:
        """The gap is as wide as the shots scatter at the cursor's distance."""
        gap = 4 + math.tan(math.radians(min(self._spread, 45))) * math.dist(me_at, at)
        _spokes(paint, at, 0, gap, 8, PAPER)
        paint.circle(at, 2.5, INK)
        paint.circle(at, 1.5, PAPER)
        if self._mark_left > 0:
            _spokes(paint, at, math.pi / 4, 7, 8, self._mark_colour)

        clip = me.held.reload_clip if me.held and me.state.phase is Phase.RELOADING else None
        if clip:
            top, done = -math.pi / 2, min(1.0, me.phase_ticks / clip.length) * math.tau
            paint.circle(at, 22.5, INK, 5)
            paint.arc(
                at, 20, top, top + done, GOLD if me.phase_ticks >= clip.event_tick else PAPER, 2
            )
        elif me.is_low_on_ammo:
            key = "hud_low_ammo" if me.ammo or me.reserve else "hud_no_ammo"
            paint.text(paint.say(key), (at[0], at[1] + gap + 22), 11, RED, "center", outlined=True)


def _spokes(
    paint: Paint, at: Point, turn: float, gap: float, length: float, colour: Colour
) -> None:
    for quarter in range(4):
        way = turn + quarter * math.pi / 2
        paint.line(around(at, way, gap - 1), around(at, way, gap + length + 1), INK, 4)
        paint.line(around(at, way, gap), around(at, way, gap + length), colour, 2)
