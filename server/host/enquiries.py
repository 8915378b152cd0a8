"""Answers those who ask how the server is. Nothing is ever announced unasked."""

import secrets
import time
from collections.abc import Callable

from game.content.measures import TICK_RATE, to_ticks
from game.net.discovery import ServerInfo, answer, is_question
from game.net.messages import PROTOCOL_VERSION
from game.net.udp import Address, Port
from server.host.addresses import host_of, household_of, is_loopback
from server.host.gateway import Gateway
from server.host.room import Room
from server.match.allowance import Allowance, Allowances

ANSWERS_PER_ADDRESS = 10  # Each second, and in a burst.
ANSWERS_IN_ALL = 300


class Enquiries:
    """Has a clock of its own, because an empty or paused server's ticks stand still."""

    def __init__(
        self,
        port: Port,
        gateway: Gateway,
        room: Room,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._port = port
        self._dropped = gateway.dropped
        self._room = room
        self._clock = clock
        self._run = secrets.token_hex(8)
        self._each = Allowances(ANSWERS_PER_ADDRESS, ANSWERS_PER_ADDRESS / TICK_RATE)
        self._all = Allowance(ANSWERS_IN_ALL, ANSWERS_IN_ALL / TICK_RATE)

    def answer_stray(self, packet: bytes, address: Address) -> bool:
        if not is_question(packet):
            return False
        if self._may_answer(host_of(address)):
            self._port.send(answer(packet, self._info()), address)
        else:
            self._dropped["too_many_queries"] += 1
        return True

    def _may_answer(self, host: str) -> bool:
        tick = to_ticks(self._clock())
        if not self._each.of(household_of(host)).spend(tick):
            return False
        # A flood from outside must not make the machine's own health check fail.
        return is_loopback(host) or self._all.spend(tick)

    def _info(self) -> ServerInfo:
        room = self._room
        match, people = room.match, len(room.players.people())
        return ServerInfo(
            protocol=PROTOCOL_VERSION,
            run=self._run,
            name=room.settings.name,
            map=match.world.arena.title,
            mode=match.mode.name,
            stage=match.stage.name.lower(),
            scores=match.mode.scores(),
            people=people,
            bots=len(room.players) - people,
            max_players=room.settings.max_players,
            has_password=bool(room.settings.password),
        )
