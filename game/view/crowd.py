"""All the fighters in a Scene: who is in sight, who has just been hit, and their labels."""

import heapq
import math
from dataclasses import dataclass

from game.client.cues import Acted, Action
from game.client.figures import Figure
from game.client.scene import Scene
from game.content.arena import Arena
from game.content.measures import BODY_RADIUS
from game.sim.body import Gait
from game.sim.sight import clear_line
from game.view import fighters
from game.view.colours import PAPER, shown_team
from game.view.stage import Stage

HIT_FLASH_SECONDS = 0.12

_APPEAR_SECONDS = 0.06
_VANISH_SECONDS = 0.25
_LOOK_SECONDS = 0.03
_SPOTTERS = 3
_MOST_NAMES = 24  # In a bigger crowd they would hide the fight.


@dataclass(slots=True)
class _Presence:
    full_health: int  # The most that they have been seen with.
    opacity: float = 0
    in_sight: bool = False
    look_again_at: float = 0
    flash_until: float = 0


class Crowd:
    def __init__(self) -> None:
        self.flash_strength = 1.0
        self._presences: dict[int, _Presence] = {}
        self._drawn: list[tuple[Figure, _Presence, int]] = []
        self._now = 0.0

    def update(self, scene: Scene, seconds: float) -> None:
        self._now += seconds
        known = self._presences
        self._presences = {
            figure.id: known.get(figure.id) or _Presence(100 if figure.name else 1)
            for figure in scene.figures
        }
        for cue in scene.cues:
            match cue:
                case Acted(Action.HURT, figure) if figure.id in self._presences:
                    self._presences[figure.id].flash_until = self._now + HIT_FLASH_SECONDS
        for figure in scene.figures:
            presence = self._presences[figure.id]
            if self._now >= presence.look_again_at:
                # The id spreads a crowd's looks over the frames.
                presence.look_again_at = self._now + _LOOK_SECONDS * (1 + figure.id % 4 / 4)
                presence.in_sight = _is_in_sight(figure, scene)
            if figure.health > presence.full_health:
                presence.full_health = figure.health
            if scene.me is None:  # Then nobody is hidden, even in a paused recording.
                presence.opacity = 1
            elif presence.opacity != presence.in_sight:
                change = seconds / (_APPEAR_SECONDS if presence.in_sight else -_VANISH_SECONDS)
                presence.opacity = min(max(presence.opacity + change, 0), 1)

    def is_in_sight(self, fighter_id: int) -> bool:
        presence = self._presences.get(fighter_id)
        return presence is not None and presence.in_sight

    def draw(self, stage: Stage, scene: Scene) -> None:
        shown = self._drawn = self._shown(stage, scene)
        for figure, presence, _ in shown:
            fighters.draw_shadow(stage, figure, presence.opacity)
        if scene.me and scene.me.state.gait is not Gait.FALL:  # To find yourself in a crowd.
            stage.ring(scene.me.x, scene.me.y + 1, 23, PAPER, 1.5)
        for figure, presence, team in shown:
            whiteness = 0
            if (left := presence.flash_until - self._now) > 0:
                # It fades, or steady fire would leave a white shape of no team.
                whiteness = round(
                    (130 if left > HIT_FLASH_SECONDS / 2 else 65) * self.flash_strength
                )
            fighters.draw_fighter(stage, figure, team, presence.opacity, whiteness)
            if figure.state.protected and presence.in_sight:
                fighters.draw_protection(stage, figure, team, scene.tick)

    def draw_labels(self, stage: Stage, scene: Scene) -> None:
        """For those whom `draw` has just drawn."""
        shown = self._drawn
        for figure, presence, team in shown:
            if figure is not scene.me and figure.state.gait is not Gait.FALL:
                if len(shown) <= _MOST_NAMES:
                    fighters.draw_label(stage, figure, team, presence.opacity)
                if figure.health < presence.full_health and presence.in_sight:
                    fighters.draw_health(stage, figure, presence.full_health)

    def _shown(self, stage: Stage, scene: Scene) -> list[tuple[Figure, _Presence, int]]:
        return [
            (figure, presence, shown_team(figure.team, figure.id, scene.viewer_id))
            for figure in scene.figures
            if (presence := self._presences[figure.id]).opacity and stage.shows(figure.x, figure.y)
        ]


def _is_in_sight(figure: Figure, scene: Scene) -> bool:
    """The server also sends enemies who are about to be seen. They stay hidden until they are."""
    me, arena = scene.me, scene.world.arena
    if me is None or figure is me or (me.team and figure.team == me.team):
        return True
    if _sees_any_of(arena, me, figure):
        return True
    mates = (each for each in scene.others if me.team and each.team == me.team)
    spotters = heapq.nsmallest(_SPOTTERS, mates, lambda mate: _distance(mate, figure))
    return any(clear_line(arena, mate.x, mate.y, figure.x, figure.y) for mate in spotters)


def _sees_any_of(arena: Arena, viewer: Figure, figure: Figure) -> bool:
    reach = BODY_RADIUS / max(1, _distance(viewer, figure))
    side_x, side_y = (viewer.y - figure.y) * reach, (figure.x - viewer.x) * reach
    return any(
        clear_line(arena, viewer.x, viewer.y, figure.x + side_x * side, figure.y + side_y * side)
        for side in (0, 0.95, -0.95)
    )


def _distance(one: Figure, other: Figure) -> float:
    return math.hypot(one.x - other.x, one.y - other.y)
