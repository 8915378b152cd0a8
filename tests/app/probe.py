"""`arcfire` itself, but after each frame it prints what the player could see, as a line of JSON."""

import json
from typing import Any

import pygame

from game.app.app import App
from game.app.cli import main


def seen_in(app: App) -> dict[str, Any]:
    top = app.screens[-1]
    seen = {
        "screen": type(top).__name__,
        "has_focus": pygame.key.get_focused(),
        "up_key": app.label_of("up"),
        "rows": {},
    }
    if hasattr(top, "widgets"):
        for widget, rect in zip(top.widgets(), top.laid_out, strict=False):
            seen["rows"][widget.label] = [round(rect.centerx), round(rect.centery)]
    elif hasattr(top, "session") and (me := top.scene.me):
        seen |= {
            "stage": top.scene.ledger.standing.stage.name,
            "y": me.y,
            "rounds": [me.ammo, me.reserve],
            "phase": me.state.phase.name,
            "is_typing": top.theatre.hud.chat.is_open,
            "chat": [str(line) for line in top.scene.chat],
        }
    return seen


def report_each_frame() -> None:
    frame = App.frame

    def frame_and_report(app: App, seconds: float) -> None:
        frame(app, seconds)
        if app.screens:
            print(json.dumps(seen_in(app)), flush=True)

    App.frame = frame_and_report


if __name__ == "__main__":
    report_each_frame()
    main()
