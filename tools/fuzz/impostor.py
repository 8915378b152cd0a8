"""A server that says whatever it is told to, and a real Session that has to listen."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from game.client import Controls, Scene, Session
from game.client.connection import Connection
from game.content.bundle import PLAYER_UNIT, Content
from game.content.measures import TICK_SECONDS
from game.net.codec import encode
from game.net.content_pack import pack_content
from game.net.frame import pack_row
from game.net.link import Acceptor
from game.net.messages import SNAPSHOT_INTERVAL_TICKS, Hello, MatchStart, News, Snapshot
from game.net.pieces import to_datagrams
from game.sim.arsenal import new_arsenal
from game.sim.body import Body
from game.sim.command import Command
from game.sim.fighter import Fighter, World
from server.host.gateway import Gateway
from server.host.identity import acceptor_for, new_identity
from tools.testbed.network import Network

PLAYER_ID, RIVAL_ID = 1, 2

_HANDSHAKE_STEPS = 10


@cache
def _acceptor() -> Acceptor:
    return acceptor_for(new_identity())


def stock_fighter(world: World, fighter_id: int) -> Fighter:
    spawn, body = world.arena.spawns[0], Body(0, 0)
    body.place(spawn.x + 20 * fighter_id, spawn.y)
    arsenal = new_arsenal(world.catalogue, world.catalogue.units[PLAYER_UNIT], 0, Command())
    return Fighter(fighter_id, 1 + fighter_id % 2, body, arsenal)


class Impostor:
    def __init__(self, content: Content, tick: int = 1000) -> None:
        self.tick = tick
        self.world = World(content, seed=0)
        self._network = network = Network(seed=0)
        port = network.open()
        self._gateway = Gateway(port, _acceptor())
        connection = Connection(network.open(), port.address, Hello("Ada", ""), network.now)
        self.session = Session(connection, lambda: network.now)
        for _ in range(_HANDSHAKE_STEPS):
            self.step()
        (self.link,) = self._gateway.links

    def invitation(self, **changes: Any) -> MatchStart:
        honest = MatchStart(1, PLAYER_ID, 0, "tdm", pack_content(self.world.content))
        return replace(honest, **changes)

    def snapshot(self, **changes: Any) -> Snapshot:
        player, rival = (stock_fighter(self.world, each) for each in (PLAYER_ID, RIVAL_ID))
        rows = b"".join(pack_row(each, 100, False, self.world, 0) for each in (player, rival))
        honest = Snapshot(1, self.tick, 0, (2, 1), (player.body, player.arsenal), rows, [])
        return replace(honest, **changes)

    def send(self, *messages: News | Snapshot) -> None:
        for message in messages:
            if isinstance(message, Snapshot):
                for datagram in to_datagrams(message):
                    self.link.send_datagram(datagram)
            else:
                self.link.send_reliably(encode(message))

    def step(self, controls: Controls | None = None) -> Scene | None:
        """One snapshot's worth of time. Whatever the session raises gets out."""
        self.tick += SNAPSHOT_INTERVAL_TICKS
        self._network.now += SNAPSHOT_INTERVAL_TICKS * TICK_SECONDS
        self._gateway.receive(self._network.now)
        self._gateway.flush(self._network.now)
        return self.session.poll(controls)
