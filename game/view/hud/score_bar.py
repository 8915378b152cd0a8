"""The score and the clock, at the top of the screen."""

import math

from pygame import FRect

from game.client.scene import Scene
from game.content.measures import TICK_SECONDS
from game.net.messages import Stage
from game.view.colours import GOLD, MUTED, PAPER, RED, team_colour, team_text_colour
from game.view.paint import Paint

_Sides = tuple[tuple[int, str], ...]


def seconds_until(tick: int, scene: Scene) -> int:
    return max(0, math.ceil((tick - scene.tick) * TICK_SECONDS))


def clock_text(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def draw_score_bar(paint: Paint, scene: Scene) -> None:
    standing = scene.ledger.standing
    left = None if standing.ends_tick is None else seconds_until(standing.ends_tick, scene)
    sides = _sides(paint, scene)
    card = paint.card(_draw_bar, scene.mode, standing.stage, left, standing.score_limit, sides)
    paint.picture(card, (paint.area.centerx, 10), "midtop")


def _draw_bar(
    paint: Paint, mode: str, stage: Stage, seconds_left: int | None, limit: int, sides: _Sides
) -> Paint:
    card = paint.blank(280, 54)
    card.panel(card.area)
    middle = card.area.centerx
    for side, (score, label) in enumerate(sides, start=1):
        x = middle + (92 if side == 2 else -92)
        number = card.text(str(score), (x, 22), 28, team_text_colour(side), "center")
        if label:
            card.text(label, (x, 43), 10, MUTED, "center", most_width=88)
        else:
            beside = number.right + 11 if side == 2 else number.left - 11
            card.team_badge((beside, 22), 4, side, team_colour(side))
            card.bar(FRect(x - 34, 41, 68, 4), score / max(1, limit), team_colour(side))

    pressing = stage is Stage.OVERTIME or (stage is Stage.PLAY and (seconds_left or 0) <= 30)
    clock = "-:--" if seconds_left is None else clock_text(seconds_left)
    card.text(clock, (middle, 22), 22, RED if pressing else PAPER, "center")
    if stage is Stage.PLAY:
        card.text(card.say(f"short_{mode}"), (middle, 43), 10, MUTED, "center")
    else:
        card.text(card.say(f"stage_{stage.name.lower()}"), (middle, 43), 10, GOLD, "center")
    return card


def _sides(paint: Paint, scene: Scene) -> _Sides:
    """Two figures, with labels unless they are simply the teams' scores."""
    ledger = scene.ledger
    first, second = ledger.standing.scores
    if scene.mode == "siege":
        wave = paint.say("hud_wave", ledger.standing.score_limit)
        return (first, wave), (second, paint.say("hud_enemies"))
    if scene.mode == "ffa":
        ranked = sorted(ledger.players.values(), key=lambda p: (p.id != scene.viewer_id, -p.kills))
        return tuple((player.kills, player.name) for player in ranked[:2])
    return (first, ""), (second, "")
