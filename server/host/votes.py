"""Votes for a map or a kick. A quorum and a cool-down keep them from being used to harass."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from game.content.errors import ContentError
from game.content.measures import to_ticks
from game.net.messages import Chat
from server.host.admin import Admin, CommandError
from server.host.company import Company
from server.host.peer import Peer
from server.match.roster import Player

VOTE_TICKS = to_ticks(30)
COOL_DOWN_TICKS = to_ticks(120)
FEWEST_PEOPLE_TO_KICK = 3
KICK_MINUTES = 10

log = logging.getLogger(__name__)


@dataclass
class _Vote:
    ends_tick: int
    voters: set[str]  # Those present when it was called: joining to swing it does nothing.
    ballots: dict[str, bool]
    carry_out: Callable[[], object]


class Votes:
    def __init__(self, company: Company, admin: Admin) -> None:
        self._company = company
        self._admin = admin
        self._vote: _Vote | None = None
        self._callers: dict[str, int] = {}  # By token, the tick at which the cool-down ends.
        self._accused: dict[str, int] = {}  # Likewise: callers who take turns gain nothing.

    def call(self, peer: Peer, player: Player, argument: str) -> None:
        room = self._company.room
        kind, _, subject = argument.partition(" ")
        kind = kind.lower()
        self._callers = _still_cooling(self._callers, room.tick)
        self._accused = _still_cooling(self._accused, room.tick)
        if not room.settings.votes:
            peer.tell("vote_off")
        elif kind not in ("map", "kick") or not subject:
            peer.tell("vote_usage")
        elif self._vote:
            peer.tell("vote_running")
        elif peer.token in self._callers:
            peer.tell("vote_cool_down")
        else:
            subject, carry_out = self._map(subject) if kind == "map" else self._kick(subject)
            voters = {person.identity for person in room.players.people()}
            self._vote = _Vote(room.tick + VOTE_TICKS, voters, {player.identity: True}, carry_out)
            self._callers[peer.token] = room.tick + COOL_DOWN_TICKS
            log.info("Vote called by %s: %s %s", player.name, kind, subject)
            self._company.broadcast(Chat(f"vote_{kind}", (player.name, subject)))

    def cast(self, peer: Peer, player: Player, in_favour: bool) -> None:
        if self._vote and player.identity in self._vote.voters:
            self._vote.ballots[player.identity] = in_favour
            peer.tell("vote_counted")
        else:
            peer.tell("vote_none")

    def step(self) -> None:
        if (vote := self._vote) is None:
            return
        needed = len(vote.voters) // 2 + 1
        ayes = sum(vote.ballots.values())
        noes = len(vote.ballots) - ayes
        if ayes >= needed:
            self._vote = None
            log.info("Vote passed, %d of %d", ayes, len(vote.voters))
            self._company.broadcast(Chat("vote_passed"))
            vote.carry_out()
        elif len(vote.voters) - noes < needed or self._company.room.tick >= vote.ends_tick:
            self._vote = None
            log.info("Vote failed, %d of %d", ayes, len(vote.voters))
            self._company.broadcast(Chat("vote_failed"))

    def _map(self, name: str) -> tuple[str, Callable[[], object]]:
        self._admin.check_map(name)
        return name.lower(), lambda: self._change_map(name)

    def _change_map(self, name: str) -> None:
        """The map is loaded only now, or any one player could stall the ticks by asking."""
        try:
            self._admin.map(name)
        except (CommandError, ContentError) as error:
            log.warning("The map that was voted for cannot be played: %s", error)
            self._company.broadcast(Chat("vote_map_unplayable"))

    def _kick(self, who: str) -> tuple[str, Callable[[], object]]:
        peer, player = self._admin.find(who)
        if len(self._company.room.players.people()) < FEWEST_PEOPLE_TO_KICK:
            raise CommandError(f"A vote to kick needs {FEWEST_PEOPLE_TO_KICK} people.")
        if peer.is_admin:
            raise CommandError("An admin cannot be voted out.")
        if peer.token in self._accused:
            raise CommandError(f"There was a vote on {player.name} a moment ago.")
        self._accused[peer.token] = self._company.room.tick + COOL_DOWN_TICKS
        return player.name, lambda: self._admin.vote_out(peer, player, KICK_MINUTES)


def _still_cooling(ends_ticks: dict[str, int], tick: int) -> dict[str, int]:
    return {token: ends_tick for token, ends_tick in ends_ticks.items() if ends_tick > tick}
