"""A client that says whatever it is told to, to the real server on the test bed."""

from msgspec.structs import replace

from game.client import ConnectError
from game.client.connection import Connection
from game.content.measures import to_ticks
from game.net.changes import Baselines
from game.net.messages import Commands, Hello, MatchStart, News, Ready, Snapshot
from game.sim.command import Command
from server.match.combatant import Combatant
from tools.testbed import PERFECT, Bed, Conditions


class Rogue:
    """Left alone, it greets the server, says that it is ready, and listens."""

    def __init__(self, bed: Bed, link: Conditions = PERFECT, password: str = "") -> None:
        self.port = bed.network.open(link)
        hello = Hello("Rogue", password)
        self.connection = Connection(self.port, bed.port.address, hello, bed.network.now)
        self.invitation: MatchStart | None = None
        self.news: list[News] = []
        self.snapshots: list[Snapshot] = []
        self.error: ConnectError | None = None
        self._bed = bed
        self._baselines = Baselines()

    @property
    def fighter(self) -> Combatant | None:
        fighters = self._bed.room.match.battle.fighters
        return fighters.get(self.invitation.you) if self.invitation else None

    def join(self) -> Combatant:
        for _ in range(to_ticks(10)):
            self.step()
            if self.fighter:
                return self.fighter
        raise self.error or TimeoutError("the rogue never spawned")

    def command(self, *commands: Command, ticks_ahead: int = 2, ack: int | None = None) -> None:
        """The last of them is stamped this far ahead of the server."""
        if ack is None:
            ack = self.snapshots[-1].tick if self.snapshots else 0
        match = self.invitation.match if self.invitation else 0
        tick = self._bed.room.tick + ticks_ahead
        self.connection.send_commands(Commands(match, ack, tick, list(commands)))

    def step(self) -> None:
        """Steps the whole bed."""
        self.connection.flush(self._bed.network.now)
        self._bed.step()
        try:
            news, snapshots = self.connection.receive(self._bed.network.now)
        except ConnectError as error:
            self.error = self.error or error
            return
        self.news += news
        for snapshot in snapshots:
            whole = replace(snapshot, rows=self._baselines.restore(snapshot), baseline=None)
            self.snapshots.append(whole)
        for message in news:
            if isinstance(message, MatchStart):
                self.invitation = message
                self.connection.request(Ready(message.match))

    def run(self, seconds: float) -> None:
        for _ in range(to_ticks(seconds)):
            self.step()
