"""One DDNet client. It never resends: loopback loses nothing, and the measurement checks that."""

import math
import socket
import struct
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tools.bench.ddnet import protocol
from tools.bench.ddnet.hands import Hands
from tools.bench.ddnet.huffman import Huffman
from tools.bench.ddnet.protocol import HEADER_BYTES, TICK_SECONDS, Control, Kind, Message
from tools.bench.ddnet.server import ADDRESS
from tools.bench.errors import BenchError

LIFE_TICKS = 250  # Nothing kills in DDNet, and its hearts freeze for good, so players respawn.

_SNAPSHOT_KINDS = Kind.SNAPSHOT_PART, Kind.SNAPSHOT_EMPTY, Kind.SNAPSHOT_WHOLE
_SKIN = "standard", "", "", "standard", "standard", "standard"
_INPUT_BYTES = 40
_LEAD_TICKS = 2


class Part(NamedTuple):
    packet: bytes
    size: int  # Of the snapshot's data, which ends the packet.


class Snapshot(NamedTuple):
    tick: int
    base_tick: int  # It is a difference from this one; negative if from nothing.
    checksum: int
    parts: list[Part]  # Kept only by an audited client.


class Client:
    def __init__(
        self, number: int, huffman: Huffman, pulls_per_second: float, audited: bool
    ) -> None:
        self.name = f"bot{number}"
        self.audited = audited
        self.has_entered = False
        self.tally: Counter[str] = Counter()
        self.snapshots: list[Snapshot] = []
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind((ADDRESS[0], 0))
        self.socket.setblocking(False)

        random = Random(1000 + number)
        self._huffman = huffman
        self._hands = Hands(random, pulls_per_second)
        self._my_token, self._token = struct.pack(">I", 0x1000 + number), protocol.NO_TOKEN
        self._sent_sequence = self._received_sequence = 0
        self._parts: list[Part] = []
        self._parts_tick = -1
        self._time_of_tick_zero = math.inf
        self._age_ticks = random.randrange(LIFE_TICKS)
        self._sent_last_tick = False

    def dial(self) -> None:
        self._send_control(Control.TOKEN)

    def act(self, now: float) -> None:
        """Plays one tick. Like the stock client, it sends at 25 Hz and when a button changes."""
        if not self.snapshots:
            return
        self._age_ticks += 1
        if self._age_ticks % LIFE_TICKS == 0:
            self._send(Kind.RESPAWN)
        buttons = self._hands.buttons
        self._hands.step()
        self._sent_last_tick = not self._sent_last_tick or buttons != self._hands.buttons
        if self._sent_last_tick:
            tick = int((now - self._time_of_tick_zero) / TICK_SECONDS) + _LEAD_TICKS
            head = Kind.INPUT, self.snapshots[-1].tick, tick, _INPUT_BYTES
            ping_correction = 0
            self._send(*head, *self._hands.input_fields(), ping_correction, reliable=False)

    def receive(self, now: float) -> None:
        packet = self.socket.recv(2048)
        self.tally["down_bytes"] += len(packet)
        if protocol.is_control(packet):
            self._on_control(packet[HEADER_BYTES], packet[HEADER_BYTES + 1 :])
            return
        for sequence, data in protocol.messages_in(packet, self._huffman, whole=False):
            if sequence is not None:
                if sequence != (self._received_sequence + 1) % protocol.SEQUENCE_WRAP:
                    continue
                self._received_sequence = sequence
            fields = protocol.integers(data)
            kind = next(fields)
            if kind in _SNAPSHOT_KINDS:
                self._on_snapshot(kind, fields, packet, now)
            else:
                self._on_joining_step(kind)

    def _on_control(self, kind: int, data: bytes) -> None:
        if kind == Control.TOKEN:
            self._token = data[:4]
            self._send_control(Control.CONNECT)
        elif kind == Control.ACCEPT:
            self._send(Kind.INFO, protocol.VERSION_TEXT, "", protocol.VERSION_NUMBER)
        elif kind == Control.CLOSE:
            raise BenchError(f"DDNet dropped {self.name}: {data!r}.")

    def _on_joining_step(self, kind: int) -> None:
        if kind == Kind.MAP_CHANGE:
            self._send(Kind.READY)
        elif kind == Kind.CONNECTION_READY:
            clan, country, colours = "", -1, [0] * 12
            self._send(Kind.START_INFO, self.name, clan, country, *_SKIN, *colours)
        elif kind == Kind.READY_TO_ENTER:
            self._send(Kind.ENTER)
            self.has_entered = True

    def _on_snapshot(self, kind: int, fields: Iterator[int], packet: bytes, now: float) -> None:
        tick, base_age = next(fields), next(fields)
        part_count, _ = (next(fields), next(fields)) if kind == Kind.SNAPSHOT_PART else (1, 0)
        checksum, size = (0, 0) if kind == Kind.SNAPSHOT_EMPTY else (next(fields), next(fields))
        if tick != self._parts_tick:
            self._parts, self._parts_tick = [], tick
        self._parts.append(Part(packet, size))
        if len(self._parts) == part_count:
            kept = self._parts if self.audited else []
            self.snapshots.append(Snapshot(tick, tick - base_age, checksum, kept))
            self._time_of_tick_zero = min(self._time_of_tick_zero, now - tick * TICK_SECONDS)

    def _send(self, *values: int | str, reliable: bool = True) -> None:
        self._sent_sequence += reliable
        message = Message(self._sent_sequence if reliable else None, protocol.pack(*values))
        ack = self._received_sequence
        self._transmit(protocol.message_packet(message, ack, self._token, self._huffman))

    def _send_control(self, kind: Control) -> None:
        ack = self._received_sequence
        self._transmit(protocol.control_packet(kind, ack, self._token, self._my_token))

    def _transmit(self, packet: bytes) -> None:
        self.tally["up_bytes"] += self.socket.sendto(packet, ADDRESS)
        self.tally["up_packets"] += 1
