"""Cuts the kill cam's clip from the chronicle: killer and victim only, up to the death."""

from itertools import islice

import numpy as np

from game.content.measures import to_ticks
from game.net.events import Died, Event, Launched, Spent
from game.net.messages import SNAPSHOT_INTERVAL_TICKS, ClipFrame, Kill, KillClip
from game.sim.fighter import MAX_FIGHTERS
from server.match.chronicle import Chronicle, Moment

CLIP_TICKS = to_ticks(2)

_MOMENTS_PER_FRAME = 3  # Ten Frames a second: one for each of the rifle's shots.
_CLIP_MOMENTS = CLIP_TICKS // SNAPSHOT_INTERVAL_TICKS


def killings(moment: Moment) -> dict[int, Kill]:
    """By victim. A fall has no clip: the blow that gets the credit may be long past."""
    kills = (news for news in moment.news if isinstance(news, Kill))
    return {kill.victim: kill for kill in kills if kill.weapon is not None}


def cut_clip(kill: Kill, chronicle: Chronicle) -> KillClip:
    """The death is in the chronicle's newest Moment."""
    moments = list(islice(reversed(chronicle.moments), _CLIP_MOMENTS))
    death_tick = moments[0].tick
    is_party = np.zeros(MAX_FIGHTERS, bool)
    is_party[[kill.killer, kill.victim]] = True
    frames: list[ClipFrame] = []
    events: list[Event] = []
    for age, moment in reversed(list(enumerate(moments))):
        for event in moment.events:
            if _subject_of(event) in (kill.killer, kill.victim):
                events.append(event)
        # Counted from the victim's last Moment alive, so that they fall where they last stood.
        if age == 0 or (age - 1) % _MOMENTS_PER_FRAME == 0:
            rows = moment.rows[is_party[moment.ids]]
            frames.append(ClipFrame(death_tick - moment.tick, rows.tobytes(), events))
            events = []
    return KillClip(kill.killer, death_tick, frames)


def _subject_of(event: Event) -> int | None:
    if isinstance(event, Died):
        return event.fighter
    if isinstance(event, Launched):
        return event.launch.owner
    return event.owner if isinstance(event, Spent) else None
