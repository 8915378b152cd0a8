"""Ping, loss, corrections, bytes and frame time, refreshed once a second."""

from typing import NamedTuple

from pygame import FRect

from game.client import Session
from game.view.colours import MUTED, PAPER
from game.view.paint import Paint


class _Totals(NamedTuple):
    received: int = 0
    sent: int = 0
    corrections: int = 0
    snapshots: int = 0
    snapshots_missed: int = 0


class NetworkOverlay:
    def __init__(self, session: Session) -> None:
        self.is_shown = False
        self._session = session
        self._totals = _Totals()
        self._seconds = 0.0
        self._frames: list[float] = []
        self._rows: list[tuple[str, str]] = []

    def update(self, seconds: float, work_seconds: float) -> None:
        session, match = self._session, self._session.match
        self._seconds += seconds
        self._frames.append(work_seconds)
        if self._seconds < 1 or match is None:
            return
        totals = _Totals(
            session.connection.bytes_received,
            session.connection.bytes_sent,
            match.prediction.corrections,
            match.snapshots,
            match.snapshots_missed,
        )
        new = _Totals(*(max(0, now - then) for now, then in zip(totals, self._totals, strict=True)))
        me, span, frames = session.ledger.players.get(match.my_id), self._seconds, self._frames
        self._rows = [
            ("net_ping", f"{me.ping_ms if me else 0} ms"),
            (
                "net_loss",
                f"{new.snapshots_missed / max(1, new.snapshots + new.snapshots_missed):.0%}",
            ),
            ("net_corrections", f"{new.corrections} ({totals.corrections})"),
            ("net_down", f"{new.received / span / 1000:.1f} kB/s"),
            ("net_up", f"{new.sent / span / 1000:.1f} kB/s"),
            ("net_frame", f"{1000 * sum(frames) / len(frames):.1f} / {1000 * max(frames):.1f} ms"),
            ("net_fps", f"{len(frames) / span:.0f}"),
        ]
        self._totals, self._seconds, self._frames = totals, 0, []

    def draw(self, paint: Paint) -> None:
        if self.is_shown and self._rows:
            panel = FRect(paint.area.right - 236, 176, 220, 14 + 18 * len(self._rows))
            paint.panel(panel)
            for number, (key, value) in enumerate(self._rows):
                y = panel.y + 16 + 18 * number
                paint.text(paint.say(key), (panel.x + 10, y), 12, MUTED)
                paint.text(value, (panel.right - 10, y), 12, PAPER, "midright")
