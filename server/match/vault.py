"""The vault: a code-breaking game played in chat."""

from collections import Counter
from collections.abc import Collection
from random import Random
from typing import NamedTuple

from game.content.measures import to_ticks
from game.net.messages import MAX_GUESSES_SHOWN, Banner, Chat, Guess, News, VaultBoard
from server.match.roster import Player

DIGITS = "123456789"
CODE_LENGTH = 3
COUNTDOWN_TICKS = to_ticks(30)


class Verdict(NamedTuple):
    strikes: int
    balls: int

    def __str__(self) -> str:
        return f"{self.strikes}S {self.balls}B" if any(self) else "OUT"


def judge(code: str, guess: str) -> Verdict:
    strikes = sum(wanted == given for wanted, given in zip(code, guess, strict=True))
    return Verdict(strikes, balls=len(set(code) & set(guess)) - strikes)


def is_guess(line: str) -> bool:
    return len(line) == len(set(line) & set(DIGITS)) == CODE_LENGTH


def looks_like_guess(line: str) -> bool:
    return len(line) == CODE_LENGTH and any(character.isdigit() for character in line)


class Vault:
    def __init__(self, random: Random, chances: int) -> None:
        self.chances = chances
        self.news: list[News] = []  # For everyone; the room takes it.
        self._random = random
        self._locks_tick: int | None = None
        self._new_round()

    @property
    def is_counting_down(self) -> bool:
        return self._locks_tick is not None

    def board(self) -> VaultBoard:
        return VaultBoard(tuple(self._guesses[-MAX_GUESSES_SHOWN:]), self._locks_tick)

    def has_chances(self, player: Player) -> bool:
        return self._used[player.identity] < self.chances

    def guess(self, player: Player, digits: str, tick: int) -> bool:
        """Returns whether it opened the vault."""
        self._used[player.identity] += 1
        verdict = judge(self.code, digits)
        count = str(self._used[player.identity]), str(self.chances)
        self.news.append(Chat("vault_guess", (player.name, digits, str(verdict), *count)))
        if verdict.strikes == CODE_LENGTH:
            self.news.append(Banner("vault_opened", (player.name, digits)))
            self._end_round(Chat("vault_opened", (player.name, digits)))
            return True
        self._guesses.append(Guess(player.name, digits, *verdict))
        if not self.has_chances(player) and self._locks_tick is None:
            self._locks_tick = tick + COUNTDOWN_TICKS
            self.news.append(Chat("vault_countdown", (player.name,)))
        self.news.append(self.board())
        return False

    def step(self, people: Collection[Player], tick: int) -> None:
        if self._locks_tick is not None:
            all_out = bool(people) and not any(map(self.has_chances, people))
            if all_out or tick >= self._locks_tick:
                self._end_round(Chat("vault_locked", (self.code,)))

    def _end_round(self, announcement: Chat) -> None:
        self._new_round()
        self.news += [announcement, self.board()]

    def _new_round(self) -> None:
        self.code = "".join(self._random.sample(DIGITS, CODE_LENGTH))
        self._used: Counter[str] = Counter()  # By identity, so that rejoining resets nothing.
        self._guesses: list[Guess] = []
        self._locks_tick = None
