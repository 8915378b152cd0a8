"""What is still true after any number of entries. Each block starts with it."""

from collections import deque

from game.replay import schema

_CHAT_LINES = 8


class Recap:
    def __init__(self) -> None:
        self.players: dict[int, schema.PlayerInfo] = {}
        self._tick = 0
        self._boards: dict[type, schema.Standing | schema.VaultBoard] = {}
        self._last_deaths: dict[int, schema.Kill] = {}
        self._chat: deque[schema.Chat] = deque(maxlen=_CHAT_LINES)
        self._taken: dict[int, schema.Taken] = {}
        self._in_flight: dict[tuple[int, int], schema.Launched] = {}
        self._radar: list[tuple[int, int, float, float]] | None = None

    def note(self, entry: schema.Entry) -> None:
        self._tick = entry.tick
        for event in entry.events:
            self._note_event(event)
        for news in entry.news:
            self._note_news(news)
        if entry.radar is not None:
            self._radar = entry.radar

    def as_entry(self) -> schema.Entry:
        self._in_flight = {
            key: each
            for key, each in self._in_flight.items()
            if each.launch.tick + each.course.ticks > self._tick
        }
        roster = schema.Roster(list(self.players.values()), [])
        return schema.Entry(
            tick=self._tick,
            events=[*self._taken.values(), *self._in_flight.values()],
            news=[roster, *self._boards.values(), *self._last_deaths.values(), *self._chat],
            radar=self._radar,
        )

    def _note_event(self, event: schema.Event) -> None:
        match event:
            case schema.Launched(launch):
                self._in_flight[launch.owner, launch.shot] = event
            case schema.Spent(owner, shot):
                self._in_flight.pop((owner, shot), None)
            case schema.Taken(pickup):
                self._taken[pickup] = event

    def _note_news(self, news: schema.News) -> None:
        match news:
            case schema.Roster(changed, left):
                for fighter_id in left:
                    self.players.pop(fighter_id, None)
                self.players |= {player.id: player for player in changed}
            case schema.Standing() | schema.VaultBoard():
                self._boards[type(news)] = news
            case schema.Kill():
                self._last_deaths[news.victim] = news
            case schema.Chat():
                self._chat.append(news)
