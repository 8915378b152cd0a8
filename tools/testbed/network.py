"""A network in memory that delays, loses, duplicates and reorders packets, repeatably."""

import heapq
from dataclasses import dataclass
from itertools import count
from random import Random

from game.net.udp import Address, Packet


@dataclass(frozen=True)
class Conditions:
    round_trip_ms: float = 0
    jitter_ms: float = 0  # Each way, either side of the delay.
    loss: float = 0  # Each way.
    duplication: float = 0
    reordering: float = 0  # The share of packets held back behind the next ones.


PERFECT = Conditions()
GOOD = Conditions(30, 2)
BAD = Conditions(150, 20, loss=0.05, duplication=0.02, reordering=0.02)
AWFUL = Conditions(250, 40, loss=0.10, duplication=0.02, reordering=0.02)

_HELD_BACK_SECONDS = 0.04


class Network:
    def __init__(self, seed: int) -> None:
        self.now = 1000.0
        self.ports: dict[Address, MemoryPort] = {}
        self._random = Random(seed)
        self._serials = count()

    def open(self, conditions: Conditions = PERFECT) -> "MemoryPort":
        return MemoryPort(self, conditions)

    def new_address(self) -> Address:
        return "127.0.0.1", 10_000 + len(self.ports)

    def carry(self, packet: bytes, sender: "MemoryPort", address: Address) -> None:
        receiver = self.ports.get(address)
        if receiver is None or receiver.address != address:
            return
        # One end is the server's, which is perfect; the client's decides.
        link = receiver.conditions if sender.conditions is PERFECT else sender.conditions
        random = self._random
        for _ in range(1 + (random.random() < link.duplication)):
            if random.random() >= link.loss:
                delay = (link.round_trip_ms / 2 + random.uniform(-1, 1) * link.jitter_ms) / 1000
                delay += _HELD_BACK_SECONDS * (random.random() < link.reordering)
                arrival = self.now + delay, next(self._serials), packet, sender.address
                heapq.heappush(receiver.arrivals, arrival)


class MemoryPort:
    def __init__(self, network: Network, conditions: Conditions) -> None:
        self.conditions = conditions
        self.arrivals: list[tuple[float, int, bytes, Address]] = []
        self._network = network
        self.change_address()

    def change_address(self) -> None:
        """As a home router does when it forgets a mapping."""
        self.address = self._network.new_address()
        self._network.ports[self.address] = self

    def send(self, packet: bytes, address: Address) -> None:
        self._network.carry(packet, self, address)

    def receive(self) -> list[Packet]:
        packets = []
        while self.arrivals and self.arrivals[0][0] <= self._network.now:
            _, _, packet, sender = heapq.heappop(self.arrivals)
            packets.append((packet, sender))
        return packets

    def close(self) -> None:
        self.address = ()
        self.arrivals.clear()
