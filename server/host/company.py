"""The connected people: seating them in the room, speaking to them, and seeing them out."""

import logging
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.content.measures import to_ticks
from game.content.plain_text import plain_line, plain_name
from game.net.codec import encode
from game.net.link import Link
from game.net.messages import Chat, News
from server.host.inbox import Inbox
from server.host.peer import Peer
from server.host.room import Room
from server.match.roster import Player

SEAT_KEPT_TICKS = to_ticks(120)
MOST_KEPT_SEATS = 1024

log = logging.getLogger(__name__)


class _KeptSeat(NamedTuple):
    player: Player
    match_number: int
    until_tick: int


class Company:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.peers: dict[Link, Peer] = {}
        self.on_broadcast: Callable[[tuple[News, ...]], None] = lambda news: None
        self._kept: dict[str, _KeptSeat] = {}  # By identity, oldest first.

    def seated(self) -> Iterator[tuple[Peer, Player]]:
        return ((peer, peer.player) for peer in self.peers.values() if peer.player)

    def broadcast(self, *news: News) -> None:
        if news:
            self.on_broadcast(news)
            data = b"".join(map(encode, news))
            for peer, _ in self.seated():
                peer.link.send_reliably(data)

    def seat(self, peer: Peer, name: str) -> None:
        room = self.room
        player = peer.player = room.match.join(name, is_bot=False)
        player.identity = self._identity_for(peer.token, name)
        kept = self._kept.pop(player.identity, None)
        if kept and kept.match_number == room.match_number and room.tick <= kept.until_tick:
            room.match.restore(player, kept.player)
        self.invite((peer, player))
        if room.settings.vault:
            peer.send(room.vault.board())
        if room.settings.motd:
            peer.tell("server_said", room.settings.motd)
        log.info("%s joined from %s", player.name, peer.host)
        self.broadcast(Chat("joined", (player.name,)))

    def invite(self, *seats: tuple[Peer, Player]) -> None:
        """Starts their views of the match afresh: on joining, on a new map, or to spectate."""
        room = self.room
        state = encode(room.players.whole_roster()) + encode(room.match.standing())
        for peer, player in seats:
            player.is_ready = False
            peer.invitations += 1
            peer.viewer = room.audience.add(player)
            peer.inbox = Inbox()
            peer.snapshot_ack, peer.first_snapshot_tick = 0, None
            peer.link.send_reliably(encode(room.invitation(player, peer.invitations)) + state)

    def choose_team(self, peer: Peer, player: Player, wanted: int | None) -> None:
        match = self.room.match
        side = wanted or match.teams.side_for(player)
        if (wanted is None) == player.spectating and (player.spectating or side == player.team):
            return
        if wanted is not None and not match.teams.may_join(player, side):
            peer.tell("team_full")
        elif not peer.team_allowance.spend(self.room.tick):
            peer.tell("chat_too_fast")
        else:
            match.withdraw(player)
            player.team = player.team if wanted is None else side
            if player.spectating != (wanted is None):
                player.spectating = wanted is None
                self.invite((peer, player))
            key = "now_spectating" if wanted is None else f"now_on_team_{side}"
            self.broadcast(Chat(key, (player.name,)))

    def part_with(self, peer: Peer) -> None:
        del self.peers[peer.link]
        room, player = self.room, peer.player
        reason = plain_line(peer.link.ended or "")[:200]
        if player is None:
            log.info("%s did not join: %s", peer.host, reason)
            return
        room.audience.remove(player)
        room.match.leave(player)
        self._kept[player.identity] = _KeptSeat(
            player, room.match_number, room.tick + SEAT_KEPT_TICKS
        )
        if len(self._kept) > MOST_KEPT_SEATS:
            del self._kept[next(iter(self._kept))]
        log.info("%s left: %s", player.name, reason)
        self.broadcast(Chat("left", (player.name,)))

    def _identity_for(self, token: str, name: str) -> str:
        """People who share a computer share a token, so each gets a numbered seat under it."""
        in_use = {player.identity for _, player in self.seated()}
        seats = (f"{token}/{number}" for number in range(len(in_use) + 8))
        free = [seat for seat in seats if seat not in in_use]
        theirs = (
            s for s in free if s in self._kept and self._kept[s].player.name == plain_name(name)
        )
        return next(theirs, free[0])
