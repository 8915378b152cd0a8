"""Shows a dead player their last two seconds, from where their killer stood."""

from game.client.playback import Playback
from game.client.scene import Scene
from game.content.measures import TICK_RATE, to_ticks
from game.net.frame import Frame, unpack_rows
from game.net.messages import NOBODY, KillClip

LINGER_TICKS = to_ticks(0.4)  # Long enough to see the body fall.


class KillCam:
    """Raises PeerError at once for a bad clip, so `update` never does."""

    def __init__(self, clip: KillClip, live: Scene) -> None:
        self.killer_id = clip.killer
        self.death_tick = clip.tick
        self._pickups = live.pickups  # A clip says nothing of these.
        self._playback = Playback(live.world, live.mode, NOBODY, live.ledger)
        self._playback.eye = live.eye
        self._tick = float(clip.tick - clip.frames[0].ticks_before)
        frames = [
            Frame(clip.tick - each.ticks_before, unpack_rows(each.rows, live.world), each.events)
            for each in clip.frames
        ]
        for frame in frames:
            self._playback.add(frame)
        killer_lives = clip.killer in frames[-1].fighters  # An arrow can outlive its archer.
        self._playback.following = clip.killer if killer_lives else live.viewer_id

    def update(self, seconds: float) -> Scene | None:
        """None once it is over."""
        self._tick += seconds * TICK_RATE
        if self._tick > self.death_tick + LINGER_TICKS:
            return None
        scene = self._playback.scene(self._tick, self._tick, me=None)
        scene.pickups = self._pickups
        return scene
