"""The one full Session in the crowd: it proves that a real client can play under this load."""

import time
from collections import Counter

from game.client import Controls, Session
from game.client.connection import Connection
from game.client.cues import Acted, Action
from game.net.messages import Kill
from tools.bench.load.pilot import Pilot, Place

_FRAMES_PER_DECISION = 6


class Witness:
    def __init__(self, connection: Connection, pilot: Pilot, tally: Counter[str]) -> None:
        self.connection = connection
        self._session = Session(connection, time.perf_counter)
        self._pilot = pilot
        self._tally = tally
        self._controls = Controls()
        self._frames = 0

    @property
    def has_joined(self) -> bool:
        return self._session.has_joined

    def frame(self, now: float) -> None:
        scene = self._session.poll(self._controls)
        if scene is None:
            return
        self._frames += 1
        if self._frames % _FRAMES_PER_DECISION == 0:
            me = scene.me
            self._controls = self._pilot.decide(Place(me.x, me.y, me.team) if me else None)
        self._tally["witness_frames"] += 1
        self._tally["fighters_seen"] += len(scene.figures)
        for cue in scene.cues:
            if isinstance(cue, Kill):
                self._tally["deaths"] += 1
                self._tally["kills"] += cue.weapon is not None  # Falls are no sign of a fight.
            elif isinstance(cue, Acted) and cue.action is Action.ATTACK:
                self._tally["shots"] += cue.figure.id == scene.viewer_id
