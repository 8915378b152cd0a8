"""A player's session with a server: call `update` once a frame."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Self

from game.client.connection import Connection
from game.client.controls import Commander, Controls
from game.client.errors import ConnectError, DisconnectedError, NoAnswerError
from game.client.kill_cam import KillCam
from game.client.ledger import Ledger
from game.client.live_match import LiveMatch
from game.client.recording import Recording
from game.client.scene import Scene
from game.client.timeline import Timeline
from game.content.plain_text import plain_line
from game.net.errors import PeerError
from game.net.messages import (
    MAX_CHAT_LENGTH,
    NOBODY,
    ChooseTeam,
    KillClip,
    MatchStart,
    News,
    Pause,
    Ready,
    Request,
    Say,
    Watch,
)

RETRY_SECONDS = 120  # As long as the server keeps a seat.

_FLUSH_SECONDS = 0.04  # With no commands to ride on, acknowledgements go by themselves.
_REMINDER_SECONDS = 0.1
_MOST_WAITING_CUES = 100


class Session:
    """With `redial`, a session that loses its connection makes a new one by itself."""

    def __init__(
        self,
        connection: Connection,
        clock: Callable[[], float],
        redial: Callable[[], Connection] | None = None,
    ) -> None:
        self.connection = connection
        self.ledger = Ledger()
        self.match: LiveMatch | None = None
        self.timeline: Timeline | None = None
        self.has_joined = False
        self.is_paused = False
        self._clock = clock
        self._redial = redial
        self._commander = Commander()
        self._scene: Scene | None = None
        self._recording: Recording | None = None
        self._kill_cam: KillCam | None = None
        self._is_ready = False
        self._reminder: Request | None = None
        self._paused_seconds = 0.0
        self._game_time = self._flushed_at = self._reminded_at = clock()
        self._lost_at = math.inf
        self._ended: ConnectError | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def others_tick(self) -> float:
        return self.timeline.others_tick if self.timeline else 0.0

    @property
    def is_reconnecting(self) -> bool:
        return self._lost_at < math.inf

    @property
    def recording_path(self) -> Path | None:
        """None while recording is off, as it is once a file could not be written."""
        recording = self._recording
        return recording.path if recording and not recording.has_failed else None

    @property
    def kill_cam(self) -> KillCam | None:
        """Only while dead. Its clip may come a little before or after word of the death."""
        return None if self._scene and self._scene.me else self._kill_cam

    def update(self, controls: Controls | None = None) -> Scene:
        """Never blocks. Raises DisconnectedError once the session has ended."""
        scene = self.poll(controls)
        assert scene, "a session has a Scene from the moment that it has joined"
        return scene

    def poll(self, controls: Controls | None = None) -> Scene | None:
        """`update` for a session that may still be joining."""
        if self._ended:
            raise self._ended
        now = self._clock()
        if self.is_paused:  # The game's clocks stand still with the server's.
            self._paused_seconds = now - self._game_time
        self._game_time = now - self._paused_seconds
        try:
            self._receive(now)
        except NoAnswerError as error:
            self._reconnect(error, now)
        except (ConnectError, PeerError) as error:
            raise self._end(error) from None

        if self.match and self.timeline:
            self._scene = self.timeline.advance(self.match, controls or Controls(), self._game_time)
            # Someone who rejoins a siege may have to wait, marked as fallen, to be revived.
            marked = (marker.fighter for marker in self.ledger.standing.markers)
            self.has_joined |= self._scene.me is not None or self._scene.viewer_id in marked
            cam = self._kill_cam
            if cam and self._scene.me and self.match.playback.newest_tick > cam.death_tick:
                self._kill_cam = None
        elif self._scene:  # Between matches or connections the last picture stays, in silence.
            self._scene.cues = []
        self._send(now)
        return self._scene

    def say(self, text: str, team_only: bool = False) -> None:
        if line := plain_line(text)[:MAX_CHAT_LENGTH]:
            self.connection.request(Say(line, team_only))

    def choose_team(self, team: int | None) -> None:
        """1 or 2 for a side, 0 for whichever needs a player, or None to spectate."""
        self.connection.request(ChooseTeam(team))

    def follow(self, fighter_id: int) -> None:
        """While spectating, anyone; while dead, a team-mate."""
        if self.match:
            self.match.playback.following = fighter_id
            self._reminder = Watch(fighter_id)

    def roam(self, x: float, y: float) -> None:
        """While spectating, look at this point. It may be called on every frame."""
        if self.match:
            self.match.playback.following, self.match.playback.eye = NOBODY, (x, y)
            self._reminder = Watch(NOBODY, round(x), round(y))

    def pause(self, paused: bool) -> None:
        """The server agrees only for its host, playing alone; `is_paused` tells."""
        self._reminder = Pause(paused)

    def skip_kill_cam(self) -> None:
        self._kill_cam = None

    def start_recording(self, folder: Path) -> None:
        """It goes on until stopped, with a new file for each match."""
        if not (self.recording_path or self._ended):
            self._recording = Recording(folder, self.match)

    def stop_recording(self) -> None:
        if self._recording:
            self._recording.close()
            self._recording = None

    def close(self) -> None:
        if not self._ended:
            self._end(ConnectError("The session is closed."))

    def _receive(self, now: float) -> None:
        all_news, snapshots = self.connection.receive(now)
        for news in all_news:
            self._note(news)
        if match := self.match:
            snapshots = [snapshot for snapshot in snapshots if snapshot.match == match.number]
            if snapshots:
                if self.timeline is None:
                    self.timeline = Timeline(self._commander, snapshots[-1], self._game_time)
                self.timeline.hear(match, snapshots)
            elif self.timeline is None:  # No Scene takes them yet, and none may ever.
                del match.playback.cues[:-_MOST_WAITING_CUES]

    def _note(self, news: News) -> None:
        if isinstance(news, MatchStart):
            self.match, self.timeline = LiveMatch(news, self.ledger), None
            self._is_ready, self._lost_at = False, math.inf
            self.ledger.players.clear()
            self.ledger.last_deaths.clear()
            self._kill_cam = None
            if self._recording and self.recording_path:
                self._recording.begin(self.match)
        elif isinstance(news, KillClip):
            self._kill_cam = KillCam(news, self._scene) if self._scene else None
        elif isinstance(news, Pause):
            self.is_paused = news.paused
        elif self.match:
            self.match.playback.note_news(news)
            if self._recording and self.recording_path:
                self._recording.note_news(news)

    def _send(self, now: float) -> None:
        connection, match = self.connection, self.match
        if self._reminder and now - self._reminded_at >= _REMINDER_SECONDS:
            connection.request(self._reminder)
            self._reminded_at = now
            if self._reminder != Pause(True):  # Repeating that one keeps a paused link alive.
                self._reminder = None

        packet = None
        if match and self.timeline:
            outbox = self.timeline.outbox
            if outbox.clock.is_set and not self._is_ready:
                self._is_ready = True
                connection.request(Ready(match.number))
            if packet := outbox.packet(match.number, match.playback.newest_tick):
                connection.send_commands(packet)
        if packet or not self.timeline or now - self._flushed_at >= _FLUSH_SECONDS:
            self._flushed_at = now
            connection.flush(now)

    def _reconnect(self, error: NoAnswerError, now: float) -> None:
        self._lost_at = min(self._lost_at, now)
        if not (self._redial and self.has_joined) or now - self._lost_at > RETRY_SECONDS:
            raise self._end(error) from None
        self.connection.close("They lost the connection.", now)
        try:
            self.connection = self._redial()
        except OSError:
            raise self._end(error) from None
        self.match, self.timeline, self.is_paused = None, None, False

    def _end(self, error: Exception) -> ConnectError:
        if not isinstance(error, ConnectError):
            error = ConnectError(f"The server is broken: {plain_line(str(error))[:200]}.")
        self._ended = DisconnectedError(str(error)) if self.has_joined else error
        self.connection.close("They quit.", self._clock())
        self.stop_recording()
        return self._ended
