"""The players: lines on the scoreboard that outlast any one life or match."""

from collections import deque
from collections.abc import Iterator, KeysView
from dataclasses import dataclass, field
from itertools import count

from game.content.measures import TICK_SECONDS
from game.content.plain_text import MAX_NAME_LENGTH, plain_name
from game.net.messages import NOBODY, PlayerInfo, Roster
from game.sim.fighter import MAX_FIGHTERS

DEFAULT_NAME = "Player"


@dataclass(slots=True)
class Score:
    kills: int = 0
    deaths: int = 0
    assists: int = 0
    feats: int = 0
    attacks: int = 0
    attacks_landed: int = 0

    @property
    def accuracy_percent(self) -> int:
        return min(100, round(100 * self.attacks_landed / max(1, self.attacks)))


@dataclass(slots=True, eq=False)
class Player:
    id: int  # Also the id of their fighter.
    name: str
    is_bot: bool
    identity: str = ""  # A person's, the same across reconnects.
    team: int = 0
    spectating: bool = False
    is_ready: bool = False  # They have this match's content.
    score: Score = field(default_factory=Score)
    ping_ticks: float = 0
    respawn_tick: int | None = None  # None while alive, or with no spawn to come.
    respawn_at: tuple[float, float] | None = None  # In place of one of the map's spawns.
    owed_prize: bool = False  # Won in the vault while dead, or between matches.
    shots: int = 0  # Kept across lives: with the id, it tells projectiles apart.

    @property
    def ping_ms(self) -> int:
        return min(max(round(self.ping_ticks * TICK_SECONDS * 1000), 0), 999)

    def info(self) -> PlayerInfo:
        score = self.score
        return PlayerInfo(
            id=self.id,
            name=self.name,
            team=self.team,
            is_bot=self.is_bot,
            spectating=self.spectating,
            kills=score.kills,
            deaths=score.deaths,
            assists=score.assists,
            feats=score.feats,
            accuracy_percent=score.accuracy_percent,
            ping_ms=self.ping_ms,
        )


class Players:
    def __init__(self) -> None:
        self._by_id: dict[int, Player] = {}
        # A freed id waits its turn, so that late news of its last owner does no harm.
        self._free_ids = deque(range(NOBODY + 1, MAX_FIGHTERS))
        self._changed: set[int] = set()

    def __iter__(self) -> Iterator[Player]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def get(self, player_id: int) -> Player | None:
        return self._by_id.get(player_id)

    def ids(self) -> KeysView[int]:
        return self._by_id.keys()

    def playing(self) -> list[Player]:
        return [player for player in self._by_id.values() if not player.spectating]

    def people(self) -> list[Player]:
        return [player for player in self if not player.is_bot]

    def add(self, name: str, is_bot: bool) -> Player:
        player = Player(self.lend_id(), self._unique(name), is_bot)
        self._by_id[player.id] = player
        self.touch(player)
        return player

    def remove(self, player: Player) -> None:
        del self._by_id[player.id]
        self.return_id(player.id)
        self.touch(player)

    def lend_id(self) -> int:
        """A fighter with no player, such as a siege unit, needs an id as well."""
        return self._free_ids.popleft()

    def return_id(self, fighter_id: int) -> None:
        self._free_ids.append(fighter_id)

    def touch(self, player: Player) -> None:
        """Marks a line for the next update."""
        self._changed.add(player.id)

    def whole_roster(self) -> Roster:
        return Roster([player.info() for player in self], [])

    def take_changes(self) -> Roster | None:
        if not self._changed:
            return None
        ids, self._changed = sorted(self._changed), set()
        changed = [self._by_id[id_].info() for id_ in ids if id_ in self._by_id]
        return Roster(changed, left=[id_ for id_ in ids if id_ not in self._by_id])

    def _unique(self, wanted: str) -> str:
        name = plain_name(wanted) or DEFAULT_NAME
        taken = {player.name.casefold() for player in self}
        suffixes = ("" if number == 1 else f" {number}" for number in count(1))
        candidates = (name[: MAX_NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
        return next(candidate for candidate in candidates if candidate.casefold() not in taken)
