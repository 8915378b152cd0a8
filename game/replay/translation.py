"""Between today's messages and the frozen schema. Fields are matched by name, never by place."""

from typing import Any, NamedTuple

import msgspec

from game.net import events, messages
from game.net.frame import Frame
from game.net.radar import Blip
from game.replay import schema
from game.replay.courses import chart_course
from game.sim.fighter import World
from game.sim.projectiles.flight import Launch

RecordedNews = (
    messages.Roster
    | messages.Standing
    | messages.Kill
    | messages.Chat
    | messages.Banner
    | messages.VaultBoard
)

STORED_AS: dict[type, type] = {
    events.Launched: schema.Launched,
    events.Spent: schema.Spent,
    events.Hit: schema.Hit,
    events.Died: schema.Died,
    events.Taken: schema.Taken,
    events.Heard: schema.Heard,
    messages.Roster: schema.Roster,
    messages.Standing: schema.Standing,
    messages.Kill: schema.Kill,
    messages.Chat: schema.Chat,
    messages.Banner: schema.Banner,
    messages.VaultBoard: schema.VaultBoard,
}
_RESTORED_AS = {stored: live for live, stored in STORED_AS.items()}


class Take(NamedTuple):
    """What there is to record of one tick."""

    frame: Frame
    news: list[messages.News]
    radar: list[Blip] | None  # None while it is unchanged.


class Happenings(NamedTuple):
    """An Entry in today's types."""

    tick: int
    events: list[events.Event]
    news: list[RecordedNews]
    radar: list[Blip] | None
    courses: dict[Launch, schema.Course]


def store(take: Take, world: World) -> schema.Entry:
    """Whatever the schema has no class for is left out."""
    radar = take.radar
    return schema.Entry(
        tick=take.frame.tick,
        events=[_stored(each, world) for each in take.frame.events if type(each) in STORED_AS],
        news=[_stored(each, world) for each in take.news if type(each) in STORED_AS],
        radar=None if radar is None else [(b.id, b.team, round(b.x), round(b.y)) for b in radar],
    )


def restore(entry: schema.Entry) -> Happenings:
    radar = entry.radar
    launched = (each for each in entry.events if isinstance(each, schema.Launched))
    return Happenings(
        tick=entry.tick,
        events=[_convert(each, _RESTORED_AS[type(each)]) for each in entry.events],
        news=[_convert(each, _RESTORED_AS[type(each)]) for each in entry.news],
        radar=None if radar is None else [Blip(*blip) for blip in radar],
        courses={_convert(each.launch, Launch): each.course for each in launched},
    )


def _stored(live: object, world: World) -> Any:
    if isinstance(live, events.Launched):
        course = chart_course(live.launch, world)
        return schema.Launched(_convert(live.launch, schema.Launch), course)
    return _convert(live, STORED_AS[type(live)])


def _convert(value: object, declaration: type) -> Any:
    return msgspec.convert(value, declaration, from_attributes=True)
