"""What the stream has told us: the roster, the score, the kills and the chat."""

from collections import deque
from dataclasses import dataclass

from msgspec.structs import replace

from game.content.phrases import phrase
from game.content.plain_text import plain_line, plain_name
from game.net.messages import Chat, Kill, PlayerInfo, Roster, Stage, Standing, VaultBoard

CHAT_HISTORY = 100


@dataclass(frozen=True, slots=True)
class ChatLine:
    key: str
    arguments: tuple[str, ...]
    speaker: int

    def __str__(self) -> str:
        return phrase(self.key, *self.arguments)


class Ledger:
    def __init__(self) -> None:
        self.players: dict[int, PlayerInfo] = {}
        self.standing = Standing(Stage.WARMUP, ends_tick=None, scores=(0, 0))
        self.chat: deque[ChatLine] = deque(maxlen=CHAT_HISTORY)
        self.vault: VaultBoard | None = None  # None where the server has no vault.
        self.muted: set[str] = set()  # Names whose lines this player does not want to see.
        self.last_deaths: dict[int, Kill] = {}  # By victim.

    def name_of(self, fighter_id: int) -> str:
        player = self.players.get(fighter_id)
        return player.name if player else ""

    def is_muted(self, line: Chat) -> bool:
        return self.name_of(line.speaker) in self.muted

    def note(self, news: Roster | Standing | Kill | Chat | VaultBoard) -> None:
        """Text is cleaned here as well as on the server, which may not be ours."""
        match news:
            case Roster():
                for fighter_id in news.left:
                    self.players.pop(fighter_id, None)
                for info in news.changed:
                    self.players[info.id] = replace(info, name=plain_name(info.name))
            case Standing():
                self.standing = news
            case Kill():
                self.last_deaths[news.victim] = news
            case VaultBoard():
                guesses = (replace(each, name=plain_name(each.name)) for each in news.guesses)
                self.vault = replace(news, guesses=tuple(guesses))
            case Chat() if not self.is_muted(news):
                arguments = tuple(map(plain_line, news.arguments))
                self.chat.append(ChatLine(news.key, arguments, news.speaker))
