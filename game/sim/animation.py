"""The animation clock: which frame a clip shows on a tick, and when its event is raised."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.content.measures import to_ticks


class Clip:
    """A clip's frames in ticks. Its one event frame is the attack, or a reload's notify."""

    __slots__ = ("event_end", "event_frame", "event_tick", "length", "starts")

    def __init__(self, durations_ms: Sequence[int], event_frame: int = 0, speed: float = 1) -> None:
        # Rounding the running total, not each frame, keeps errors from adding up.
        edges = [to_ticks(ms / 1000 / speed) for ms in accumulate(durations_ms, initial=0)]
        # Any other frame may shrink to nothing at speed, but the event must have its tick.
        self.event_frame = event_frame
        self.event_tick = edges[event_frame]
        for index in range(event_frame + 1, len(edges)):
            edges[index] = max(edges[index], self.event_tick + 1)
        self.event_end = edges[event_frame + 1]
        self.starts = edges[:-1]
        self.length = edges[-1]

    def frame_at(self, ticks: float) -> int:
        """The last frame is held once the clip is over."""
        return bisect_right(self.starts, ticks) - 1

    def raises_event(self, ticks: int) -> bool:
        """True on one tick only, however long the event frame lasts."""
        return ticks == self.event_tick

    def on_event_frame(self, ticks: float) -> bool:
        return self.event_tick <= ticks < self.event_end
