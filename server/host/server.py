"""The server without its loop: give it a port, and call `tick` sixty times a second."""

from collections.abc import Iterable

from game.net.errors import PeerError
from game.net.link import Acceptor
from game.net.messages import (
    PROTOCOL_VERSION,
    SNAPSHOT_INTERVAL_TICKS,
    ChooseTeam,
    Hello,
    Pause,
    Ready,
    Request,
    Say,
    Version,
    Watch,
)
from game.net.udp import Port
from server.host.admin import Admin
from server.host.bans import Bans
from server.host.company import Company
from server.host.dispatch import dispatch
from server.host.door import Door
from server.host.gateway import Gateway
from server.host.peer import Peer
from server.host.room import Room
from server.host.talk import Talk
from server.host.votes import Votes
from server.host.witness import Witness
from server.match.roster import Player

_PING_SMOOTHING = 0.05


class Server:
    def __init__(
        self,
        port: Port,
        acceptor: Acceptor,
        room: Room,
        bans: Bans | None = None,
        admin_secret: str = "",
        witnesses: Iterable[Witness] = (),
    ) -> None:
        bans = bans or Bans()
        self.room = room
        self.gateway = Gateway(port, acceptor)
        self.company = Company(room)
        self.peers = self.company.peers
        self.admin = Admin(self.company, bans)
        self.witnesses = list(witnesses)
        self.paused = False
        self._door = Door(self.company, bans, admin_secret)
        self._votes = Votes(self.company, self.admin)
        self._talk = Talk(self.company, self._door, self.admin, self._votes)

    @property
    def is_empty(self) -> bool:
        return not self.gateway.links and not self.peers

    def tick(self, now: float) -> None:
        room = self.room
        self.gateway.receive(now)
        self._hear_peers()
        if self.paused:
            self._pause(self._may_pause())
            self.gateway.flush(now)
            return
        self._votes.step()
        if room.match.is_over or self.admin.wants_new_match:
            self._change_match()
        room.step()
        # Sending only on these ticks lets acknowledgements and news ride with the snapshot.
        if room.tick % SNAPSHOT_INTERVAL_TICKS == 0:
            moment = room.audience.survey(room.take_news())
            dispatch(self.company, moment)
            self.gateway.flush(now)
            for witness in self.witnesses:
                witness.observe(room, moment)

    def shut_down(self, now: float) -> None:
        for link in self.gateway.links:
            link.close("The server has shut down.")
        self.gateway.flush(now)
        for witness in self.witnesses:
            witness.close()

    def _hear_peers(self) -> None:
        if len(self.peers) < len(self.gateway.links):
            self._meet_new_peers()
        commands, next_tick = self.room.match.battle.commands, self.room.tick + 1
        for peer in list(self.peers.values()):
            link = peer.link
            if link.ended is None and (link.stream or not peer.player):
                try:
                    self._hear_requests(peer, next_tick)
                except PeerError as error:
                    self.gateway.dropped["malformed"] += 1
                    link.close(f"The server ended the connection: {error}.")
            if link.ended is None:
                if link.datagrams:
                    self._hear_commands(peer, next_tick)
                if peer.player and not self.paused:
                    commands[peer.player.id] = peer.inbox.take(next_tick)
            elif link in self.peers:
                self.company.part_with(peer)

    def _meet_new_peers(self) -> None:
        for link, address in self.gateway.links.items():
            if link.established and link.ended is None and link not in self.peers:
                self.peers[link] = Peer(link, address, self.room.tick)

    def _hear_requests(self, peer: Peer, next_tick: int) -> None:
        for request in peer.take_requests(next_tick):
            if peer.link.ended is not None:
                return
            if peer.player:
                self._answer(peer, peer.player, request)
            else:
                self._answer_stranger(peer, request)
        if not peer.player and next_tick > peer.hello_deadline_tick:
            raise PeerError("it never said hello")

    def _hear_commands(self, peer: Peer, next_tick: int) -> None:
        player = peer.player
        for packet in peer.take_commands(self.gateway.dropped):
            if player is None or packet.match != peer.invitations:
                continue
            peer.heard_tick = next_tick
            peer.inbox.receive(packet, next_tick)
            if peer.snapshot_ack < packet.snapshot_ack < next_tick:
                peer.snapshot_ack = packet.snapshot_ack
                delay = self.room.audience.spectator_delay_ticks if player.spectating else 0
                # On average, a tick and a half of this was spent waiting at the two ends.
                round_trip_ticks = next_tick - delay - packet.snapshot_ack - 1.5
                player.ping_ticks += (round_trip_ticks - player.ping_ticks) * _PING_SMOOTHING

    def _answer_stranger(self, peer: Peer, request: Request) -> None:
        match request:
            case Version(protocol) if protocol == PROTOCOL_VERSION:
                peer.version_agreed = True
            case Version(protocol):
                peer.link.close(
                    f"The server runs another version of Arcfire "
                    f"(protocol {PROTOCOL_VERSION}; yours is {protocol})."
                )
            case Hello() if peer.version_agreed:
                self._door.greet(peer, request)
                if peer.player:
                    self.gateway.admit(peer.link)
            case _:
                raise PeerError("it sent a message out of turn")

    def _answer(self, peer: Peer, player: Player, request: Request) -> None:
        assert peer.viewer
        match request:
            case Ready(number):
                if number == peer.invitations:
                    self.room.match.admit(player)
            case Say():
                self._talk.hear(peer, player, request)
            case ChooseTeam(team):
                self.company.choose_team(peer, player, team)
            case Watch(fighter, x, y):
                peer.viewer.following = fighter
                if player.spectating and not fighter:
                    peer.viewer.x, peer.viewer.y = x, y
            case Pause(wanted):
                if peer.is_admin:
                    self._pause(wanted and self._may_pause())
                    peer.send(Pause(self.paused))
                    peer.refund_request()  # No ticks pass while paused, so nothing else would.
            case _:
                raise PeerError("it sent a message out of turn")

    def _may_pause(self) -> bool:
        """Only someone who plays alone, on a server of their own."""
        return [peer.is_admin for peer in self.peers.values()] == [True]

    def _pause(self, paused: bool) -> None:
        if self.paused and not paused:
            self.company.broadcast(Pause(False))
        self.paused = paused

    def _change_match(self) -> None:
        self.admin.wants_new_match = False
        self.room.next_match()
        self.company.invite(*self.company.seated())
