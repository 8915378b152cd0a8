"""The server without its loop: give it a port, and call `tick` sixty times a second."""

import hmac
import logging

from game.content.plain_text import plain_line
from game.net.codec import encode
from game.net.errors import PeerError
from game.net.link import Acceptor, Link
from game.net.messages import (
    PROTOCOL_VERSION,
    SNAPSHOT_INTERVAL_TICKS,
    Chat,
    Hello,
    News,
    Ready,
    Request,
    Say,
    Snapshot,
    Version,
)
from game.net.pieces import to_datagrams
from game.net.udp import Port, format_address
from server.host.gateway import Gateway
from server.host.inbox import Inbox
from server.host.peer import Peer
from server.host.room import Room
from server.match.roster import Player

log = logging.getLogger(__name__)


class Server:
    def __init__(self, port: Port, acceptor: Acceptor, room: Room) -> None:
        self.room = room
        self.gateway = Gateway(port, acceptor)
        self.peers: dict[Link, Peer] = {}

    @property
    def is_empty(self) -> bool:
        return not self.gateway.links and not self.peers

    def tick(self, now: float) -> None:
        room = self.room
        self.gateway.receive(now)
        self._hear_peers()
        room.step()
        if room.match.is_over:
            self._change_match()
        # Sending only on these ticks lets acknowledgements and news ride with the snapshot.
        if room.tick % SNAPSHOT_INTERVAL_TICKS == 0:
            self._broadcast(*room.match.take_news())
            self._send_snapshots()
            self.gateway.flush(now)

    def shut_down(self, now: float) -> None:
        for link in self.gateway.links:
            link.close("The server has shut down.")
        self.gateway.flush(now)

    def _hear_peers(self) -> None:
        if len(self.peers) < len(self.gateway.links):
            self._meet_new_peers()
        commands, next_tick = self.room.match.battle.commands, self.room.tick + 1
        for peer in list(self.peers.values()):
            try:
                self._hear(peer, next_tick)
            except PeerError as error:
                peer.link.close(f"The server ended the connection: {error}.")
            if peer.link.ended is not None:
                self._part_with(peer)
            elif peer.player:
                commands[peer.player.id] = peer.inbox.take(next_tick)

    def _meet_new_peers(self) -> None:
        for link, address in self.gateway.links.items():
            if link.established and link.ended is None and link not in self.peers:
                self.peers[link] = Peer(link, format_address(address), self.room.tick)

    def _hear(self, peer: Peer, next_tick: int) -> None:
        if peer.link.stream:
            for request in peer.take_requests(next_tick):
                if peer.link.ended is None:
                    self._answer(peer, request)
        if peer.link.datagrams:
            for packet in peer.take_commands():
                if peer.viewer and packet.match == self.room.match_number:
                    peer.viewer.acknowledge(packet.snapshot_ack)
                    peer.inbox.receive(packet, next_tick)
        if not peer.player and next_tick > peer.hello_deadline_tick:
            raise PeerError("it never said hello")

    def _answer(self, peer: Peer, request: Request) -> None:
        match request:
            case Version(protocol) if protocol == PROTOCOL_VERSION:
                peer.version_agreed = True
            case Version(protocol):
                peer.link.close(
                    f"The server runs another version of Arcfire "
                    f"(protocol {PROTOCOL_VERSION}; yours is {protocol})."
                )
            case Hello() if peer.version_agreed and not peer.player:
                self._greet(peer, request)
            case Ready(number) if peer.player:
                if number == self.room.match_number:
                    self.room.match.admit(peer.player)
            case Say(text) if peer.player:
                self._relay(peer, peer.player, plain_line(text))
            case _:
                raise PeerError("it sent a message out of turn")

    def _greet(self, peer: Peer, hello: Hello) -> None:
        settings = self.room.settings
        password = settings.password.encode()
        if password and not hmac.compare_digest(hello.password.encode(), password):
            wrong = "The password is wrong." if hello.password else "The server needs a password."
            peer.link.close(wrong)
        elif len(self.room.audience.viewers) >= settings.max_players:
            peer.link.close(f"The server is full ({settings.max_players} players).")
        else:
            peer.player = self.room.match.join(hello.name, is_bot=False)
            self._invite(peer, peer.player)
            log.info("%s joined from %s", peer.player.name, peer.address)
            self._broadcast(Chat("joined", (peer.player.name,)))

    def _invite(self, peer: Peer, player: Player) -> None:
        room = self.room
        peer.viewer = room.audience.add(player.id)
        peer.inbox = Inbox()
        peer.send(room.invitation(player))
        peer.send(room.players.whole_roster())
        peer.send(room.match.standing())

    def _relay(self, peer: Peer, player: Player, text: str) -> None:
        if not peer.chat_allowance.spend(self.room.tick):
            peer.send(Chat("chat_too_fast"))
        elif text:
            self._broadcast(Chat("said", (player.name, text), player.id))

    def _part_with(self, peer: Peer) -> None:
        del self.peers[peer.link]
        reason = plain_line(peer.link.ended or "")[:200]
        if peer.player:
            self.room.audience.remove(peer.player.id)
            self.room.match.leave(peer.player)
            log.info("%s left: %s", peer.player.name, reason)
            self._broadcast(Chat("left", (peer.player.name,)))
        else:
            log.info("%s did not join: %s", peer.address, reason)

    def _change_match(self) -> None:
        log.info("The match ended %d to %d", *self.room.match.standing().scores)
        self.room.next_match()
        for peer in self.peers.values():
            if peer.player:
                self._invite(peer, peer.player)

    def _broadcast(self, *news: News) -> None:
        if news:
            data = b"".join(map(encode, news))
            for peer in self.peers.values():
                if peer.player:
                    peer.link.send_reliably(data)

    def _send_snapshots(self) -> None:
        room, tick = self.room, self.room.tick
        rows, fighters = room.audience.survey(), room.match.battle.fighters
        for peer in self.peers.values():
            if viewer := peer.viewer:
                own = fighters.get(viewer.id)
                snapshot = Snapshot(
                    match=room.match_number,
                    tick=tick,
                    command_ack=peer.inbox.newest_tick - tick,
                    timing=peer.inbox.take_timing(tick),
                    own=(own.body, own.arsenal) if own else None,
                    rows=rows[viewer.id],
                    events=viewer.events_for(tick),
                )
                for datagram in to_datagrams(snapshot):
                    peer.link.send_datagram(datagram)
