"""A player's commands, waiting for their ticks."""

from msgspec.structs import replace

from game.content.measures import to_ticks
from game.net.messages import RESTART_BEYOND_TICKS, Commands
from game.sim.command import Command

MAX_TICKS_AHEAD = 64
COAST_TICKS = to_ticks(0.2)


class Inbox:
    """Gives out exactly one command a tick, so sending faster gains nothing."""

    def __init__(self) -> None:
        self.newest_tick = 0
        self._waiting: dict[int, Command] = {}
        self._last = Command()
        self._missed_ticks = 0
        self._tightest: tuple[int, int] | None = None

    def receive(self, packet: Commands, next_tick: int) -> None:
        tick = packet.newest_tick - len(packet.commands) + 1  # Of its first command.
        if self.newest_tick - packet.newest_tick >= RESTART_BEYOND_TICKS:
            self._waiting.clear()  # The client has set its clock back.
        elif self.newest_tick >= packet.newest_tick:
            return  # Overtaken by a later packet, which repeated all of these.
        elif tick <= self.newest_tick:
            tick = self.newest_tick + 1
        self.newest_tick = packet.newest_tick

        spare_ticks = tick - next_tick
        if self._tightest is None or spare_ticks < self._tightest[1]:
            self._tightest = tick, spare_ticks
        for command in packet.commands[tick - packet.newest_tick - 1 :]:
            if tick < next_tick:  # Too late to run, but a better guess than the one before.
                self._last, self._missed_ticks = command, 0
            elif tick < next_tick + MAX_TICKS_AHEAD:
                self._waiting[tick] = command
            tick += 1

    def take(self, tick: int) -> Command:
        if command := self._waiting.pop(tick, None):
            self._last, self._missed_ticks = command, 0
            return command
        # Keep moving through a hiccup, but never fire a shot that the player did not.
        self._missed_ticks += 1
        if self._missed_ticks <= COAST_TICKS:
            return replace(self._last, fire=False)
        return replace(self._last, fire=False, move_x=0, move_y=0)

    def take_timing(self, tick: int) -> tuple[int, int] | None:
        """The tightest arrival since the last call, as a Snapshot reports it."""
        tightest, self._tightest = self._tightest, None
        return tightest and (tightest[0] - tick, tightest[1])
