"""What is drawn over the battlefield. Each panel is a module; `Hud` puts them together."""

from game.view.hud.hud import Hud

__all__ = ["Hud"]
