"""The real Server and real Sessions, stepped together a tick at a time."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec.structs import replace

from game.client import ConnectError, Controls, Scene, Session
from game.client.connection import Connection
from game.client.cues import Cue
from game.client.figures import Me
from game.content.bundle import Content
from game.content.measures import TICK_SECONDS, to_ticks
from game.net.link import Acceptor
from game.net.messages import Hello
from server.host.bans import Bans
from server.host.identity import acceptor_for, new_identity
from server.host.room import Room
from server.host.rotation import Rotation
from server.host.server import Server
from server.host.settings import Settings
from server.match.combatant import Combatant
from tools.testbed.network import PERFECT, Conditions, MemoryPort, Network

ADMIN_SECRET = "handed to the child"


@cache
def _acceptor() -> Acceptor:
    return acceptor_for(new_identity())


class Client:
    """Set `controls`, or `pilot` to choose them from each Scene."""

    def __init__(self, session: Session, port: MemoryPort) -> None:
        self.session = session
        self.port = port
        self.controls = Controls()
        self.pilot: Callable[[Scene], Controls] | None = None
        self.frozen = False
        self.error: ConnectError | None = None
        self.cues: list[Cue] = []
        self._scene: Scene | None = None

    @property
    def scene(self) -> Scene:
        assert self._scene
        return self._scene

    @property
    def me(self) -> Me:
        assert self.scene.me
        return self.scene.me

    def update(self) -> None:
        if self.frozen or self.error:
            return
        if self.pilot and self._scene:
            self.controls = self.pilot(self._scene)
        try:
            self._scene = self.session.poll(self.controls)
        except ConnectError as error:
            self.error = error
        else:
            self.cues += self._scene.cues if self._scene else []


class Bed:
    def __init__(
        self,
        content: Content | Rotation,
        settings: Settings | None = None,
        seed: int = 0,
        first_tick: int = 0,
        frames_per_tick: int = 1,
        warmup: bool = False,
        bans: Bans | None = None,
    ) -> None:
        self.network = Network(seed)
        self.port = self.network.open()
        settings = settings or Settings()
        if not warmup:
            settings = replace(settings, warmup_seconds=0)
        self.room = Room(content, settings, seed, first_tick)
        self.server = Server(self.port, _acceptor(), self.room, bans, ADMIN_SECRET)
        self.server_frozen = False
        self.clients: list[Client] = []
        self._frames_per_tick = frames_per_tick

    def dial(
        self,
        name: str,
        link: Conditions = PERFECT,
        password: str = "",
        clock_rate: float = 1,
        token: bytes = b"",
        is_host: bool = False,
    ) -> Client:
        """`token` stands for the player's computer: dial with the same one to come back."""
        run = len(self.clients).to_bytes(4)
        hello = Hello(name, password, token or run, run, ADMIN_SECRET if is_host else "")
        port = self.network.open(link)

        def clock() -> float:
            return self.network.now * clock_rate

        def open_connection() -> Connection:
            port.change_address()
            return Connection(port, self.port.address, hello, clock())

        self.clients.append(Client(Session(open_connection(), clock, open_connection), port))
        return self.clients[-1]

    def join(self, name: str, link: Conditions = PERFECT, *args: Any, **options: Any) -> Client:
        """Dials, and runs until the player has spawned."""
        client = self.dial(name, link, *args, **options)
        self.run_until(lambda: client.session.has_joined or client.error, seconds=20)
        if client.error:
            raise client.error
        return client

    def fighter(self, client: Client) -> Combatant:
        """The server's truth about a client's fighter."""
        return self.room.match.battle.fighters[client.scene.viewer_id]

    def step(self) -> None:
        if not self.server_frozen:
            self.server.tick(self.network.now)
        for _ in range(self._frames_per_tick):
            self.network.now += TICK_SECONDS / self._frames_per_tick / 2
            for client in self.clients:
                client.update()
            self.network.now += TICK_SECONDS / self._frames_per_tick / 2

    def run(self, seconds: float) -> None:
        for _ in range(to_ticks(seconds)):
            self.step()

    def run_until(self, condition: Callable[[], object], seconds: float = 10) -> None:
        for _ in range(to_ticks(seconds)):
            self.step()
            if condition():
                return
        raise TimeoutError(f"not within {seconds} virtual seconds")
