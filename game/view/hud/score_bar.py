"""The score and the clock, at the top of the screen."""

import math

from pygame import FRect

from game.client.scene import Scene
from game.content.measures import TICK_SECONDS
from game.net.messages import Stage
from game.view.colours import GOLD, MUTED, PAPER, RED, team_colour, team_text_colour
from game.view.paint import Paint


def seconds_until(tick: int, scene: Scene) -> int:
    return max(0, math.ceil((tick - scene.tick) * TICK_SECONDS))


def clock_text(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def draw_score_bar(paint: Paint, scene: Scene) -> None:
    standing = scene.ledger.standing
    panel = FRect(0, 10, 280, 54).move_to(centerx=paint.area.centerx)
    paint.panel(panel)
    for side, (score, label) in enumerate(_sides(paint, scene), start=1):
        x = panel.centerx + (92 if side == 2 else -92)
        number = paint.text(str(score), (x, panel.y + 22), 28, team_text_colour(side), "center")
        if label:
            paint.text(label, (x, panel.y + 43), 10, MUTED, "center", most_width=88)
        else:
            paint.team_badge(
                (number.right + 11 if side == 2 else number.left - 11, panel.y + 22),
                4,
                side,
                team_colour(side),
            )
            paint.bar(
                FRect(x - 34, panel.y + 41, 68, 4),
                score / max(1, standing.score_limit),
                team_colour(side),
            )

    left = None if standing.ends_tick is None else seconds_until(standing.ends_tick, scene)
    pressing = standing.stage is Stage.OVERTIME or (
        standing.stage is Stage.PLAY and (left or 0) <= 30
    )
    clock = "-:--" if left is None else clock_text(left)
    paint.text(clock, (panel.centerx, panel.y + 22), 22, RED if pressing else PAPER, "center")
    if standing.stage is Stage.PLAY:
        paint.text(
            paint.say(f"short_{scene.mode}"), (panel.centerx, panel.y + 43), 10, MUTED, "center"
        )
    else:
        stage = paint.say(f"stage_{standing.stage.name.lower()}")
        paint.text(stage, (panel.centerx, panel.y + 43), 10, GOLD, "center")


def _sides(paint: Paint, scene: Scene) -> list[tuple[int, str]]:
    """Two figures, with labels unless they are simply the teams' scores."""
    ledger = scene.ledger
    first, second = ledger.standing.scores
    if scene.mode == "siege":
        wave = paint.say("hud_wave", ledger.standing.score_limit)
        return [(first, wave), (second, paint.say("hud_enemies"))]
    if scene.mode == "ffa":
        ranked = sorted(ledger.players.values(), key=lambda p: (p.id != scene.viewer_id, -p.kills))
        return [(player.kills, player.name) for player in ranked[:2]]
    return [(first, ""), (second, "")]
