"""A short note that shows over any screen, and goes by itself."""

from pygame import FRect

from game.view.colours import GOLD, PAPER
from game.view.paint import Paint

_MOST_WIDTH = 330  # With the place below, it keeps clear of the HUD at its largest.


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._seconds_left = 0.0

    def show(self, text: str, seconds: float = 3) -> None:
        self.text, self._seconds_left = text, seconds

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds

    def draw(self, paint: Paint) -> None:
        if self._seconds_left <= 0:
            return
        lines, opacity = paint.wrap(self.text, 14, _MOST_WIDTH), self._seconds_left * 3
        width = round(max(paint.width_of(line, 14) for line in lines)) + 32
        panel = FRect(0, 0, width, 18 + 19 * len(lines))
        panel.midbottom = paint.area.centerx, paint.area.bottom - 100
        paint.panel(panel, alpha=240, rim=GOLD, opacity=opacity)
        for number, line in enumerate(lines):
            paint.text(
                line, (panel.centerx, panel.y + 18 + 19 * number), 14, PAPER, "center", opacity
            )
