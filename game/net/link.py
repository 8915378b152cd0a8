"""One QUIC connection: packets and the time go in; packets, datagrams and stream bytes come out.

This is the only module that imports qh3, and it holds every guard that qh3 needs. What is
done for every packet calls qh3's Rust core directly: its Python wrappers would double the cost.
"""

import hashlib
import logging
import math
import os
import ssl
from collections.abc import Callable
from typing import Any, NamedTuple

from qh3._hazmat import QuicConnectionCore
from qh3.quic import events
from qh3.quic import packet as packets
from qh3.quic.configuration import QuicConfiguration
from qh3.quic.connection import QuicConnection

from game.net.errors import PeerError
from game.net.link_limits import (
    CLIENT_BYTES_PER_SECOND,
    HANDSHAKE_SECONDS,
    MAX_BACKLOG_BYTES,
    MAX_DATAGRAM_BYTES,
    MAX_REASON_LENGTH,
    MAX_TLS_BYTES,
    PACKET_COST_BYTES,
    SERVER_BYTES_PER_SECOND,
    SILENCE_SECONDS,
    UNACKNOWLEDGED_SECONDS,
)
from game.net.paths import Paths
from game.net.udp import Address, Packet

ID_BYTES = 8  # Of the connection ids that the server routes by.

_STREAM = 0
_LONG_HEADER = 0x80
_SMALLEST_INITIAL_BYTES = 1200
_VERSION = packets.QuicProtocolVersion.VERSION_1
_CHECKUP_SECONDS = 1.0
_FAREWELL_SECONDS = 0.2
_FAREWELLS = 5
_NO_REASON = "The connection was closed."

logging.getLogger("quic").setLevel(logging.ERROR)  # It warns of every ordinary goodbye.


def _configuration(window_bytes: int, **options: Any) -> QuicConfiguration:
    return QuicConfiguration(
        alpn_protocols=["arcfire"],
        max_datagram_frame_size=1500,
        probe_datagram_size=False,
        initial_rtt=0.1,
        # These bound what a peer can make us hold behind a gap in a stream.
        max_data=window_bytes,
        max_stream_data=window_bytes,
        **options,
    )


def fingerprint_of(certificate_der: bytes) -> str:
    return hashlib.sha256(certificate_der).hexdigest()[:32]


class Opening(NamedTuple):
    """A packet that asks for a new connection."""

    first_id: bytes
    client_id: bytes
    token: bytes


def route(packet: bytes) -> tuple[bytes, Opening | None]:
    """The connection id that a packet is for, and whether it may open a new connection."""
    if packet and not packet[0] & _LONG_HEADER:
        return packet[1 : 1 + ID_BYTES], None
    try:
        header = packets.pull_quic_header(packets.Buffer(data=packet), ID_BYTES)  # type: ignore[attr-defined]
    except ValueError:
        return b"", None
    first_id = header.destination_cid
    is_initial = header.packet_type == packets.QuicPacketType.INITIAL and header.version == _VERSION
    if is_initial and len(packet) >= _SMALLEST_INITIAL_BYTES and len(first_id) >= ID_BYTES:
        return first_id, Opening(first_id, header.source_cid, header.token)
    return first_id, None


def retry_packet(opening: Opening, next_id: bytes, token: bytes) -> bytes:
    """Asks a client to open again, to `next_id` and with `token`, which proves its address."""
    return packets.encode_quic_retry(_VERSION, next_id, opening.client_id, opening.first_id, token)


class Link:
    def __init__(self, connection: QuicConnection, now: float, bytes_per_second: int) -> None:
        self.established = False
        self.ended: str | None = None  # Why, once either side has closed it.
        self.finished = False  # Nothing more will be sent or received.
        self.heard_at = now  # Only what decrypts counts, so forged packets keep nobody alive.
        self.backlog_bytes = 0  # Of the stream, that the latest packets had no room for.
        self.datagrams: list[bytes] = []  # Received, for the owner to take.
        self.stream = bytearray()
        self.on_route: Callable[[bytes, bool], None] | None = None
        self._quic = connection
        self._paths = Paths()
        self._bytes_per_second = bytes_per_second
        self._bytes_left = MAX_TLS_BYTES  # For the whole handshake, and then for each second.
        self._opened_at = self._acknowledged_at = now
        self._checkup_at = now + _CHECKUP_SECONDS
        # Handed over when packets are made, so that a tick visits the connection's memory once.
        self._unsent_datagrams: list[bytes] = []
        self._unsent_stream = bytearray()
        self._farewell: list[Packet] = []
        self._farewell_at = -math.inf
        self._farewells_left = _FAREWELLS

    @classmethod
    def dial(cls, address: Address, now: float) -> "Link":
        # Servers sign their own certificates; clients remember fingerprints instead.
        configuration = _configuration(SERVER_BYTES_PER_SECOND, verify_mode=ssl.CERT_NONE)
        connection = QuicConnection(configuration=configuration)
        # A one-byte id of our own saves seven on every snapshot. It is cut only now, because the
        # server routes by the first id that qh3 made up for it, and short ones would collide.
        configuration.connection_id_length = 1
        connection.host_cid = os.urandom(1)
        connection.connect(address, now)
        return cls(connection, now, SERVER_BYTES_PER_SECOND)

    @property
    def connection_id(self) -> bytes:
        return self._quic.host_cid

    @property
    def peer_fingerprint(self) -> str:
        certificate = self._quic.get_peercert()
        assert self.established and certificate, "the peer's key is proven only by the handshake"
        return fingerprint_of(certificate.public_bytes())

    def receive(self, packet: bytes, address: Address, now: float) -> bool:
        """False if the peer is sending too much, so that the packet was dropped unread."""
        self._bytes_left -= len(packet) + PACKET_COST_BYTES
        if self._bytes_left < 0:
            return False
        if self.ended is None:
            try:
                if self._paths.aliases:
                    address = self._paths.aliases.get(address, address)
                quic = self._quic
                if self.established and quic._core and packet and not packet[0] & _LONG_HEADER:
                    quic._core.receive_datagram(packet, address, now)
                    quic._drain_core()
                else:
                    quic.receive_datagram(packet, address, now)
                self._drain_events(now, address)
            except BaseException as error:
                self._fail(error)
        return True

    def send_datagram(self, data: bytes) -> None:
        assert len(data) <= MAX_DATAGRAM_BYTES
        if self.established and self.ended is None:
            self._unsent_datagrams.append(data)

    def send_reliably(self, data: bytes) -> None:
        if self.established and self.ended is None:
            self._unsent_stream += data

    def close(self, reason: str) -> None:
        """The peer is told the reason. Stream data still waiting is discarded."""
        if self.ended is None:
            self.ended = reason
            try:
                self._quic.close(reason_phrase=reason[:MAX_REASON_LENGTH])
            except BaseException as error:
                self._fail(error)

    def abandon(self, reason: str = _NO_REASON) -> None:
        """Ends without a word. A client takes that for a lost connection, and dials again."""
        self.ended = self.ended or reason
        self.finished = True
        # qh3's objects refer to each other. Left to the collector, a flood of handshakes would
        # pile up a hundred megabytes, and then stall a tick to free them.
        if handshake := self._quic._tls:
            self._quic._tls = None
            vars(handshake).clear()

    def packets_to_send(self, now: float) -> list[Packet]:
        """Also runs the timers, so call it regularly even with nothing to say."""
        quic = self._quic
        try:
            if self.ended is not None:
                return self._say_farewell(now)
            if (core := quic._core) is None:
                return []
            is_streaming = self.backlog_bytes or len(self._unsent_stream)
            # Its event would wait three round trips, or as long as a hostile peer likes.
            if closed := quic._close_event:
                self.ended = closed.reason_phrase or _NO_REASON
            else:
                self._hand_over(core)
                if now >= self._checkup_at:
                    self._check_up(now)
            # Sending comes first, as it settles the commonest timer: an acknowledgement's.
            outgoing = []
            while transmit := core.poll_transmit(now):
                outgoing.append(transmit[:2])
            if (timer := core.get_timer()) and timer[1] <= now:
                quic.handle_timer(now)
                self._drain_events(now)
                outgoing += quic.datagrams_to_send(now)
            if is_streaming and self.ended is None:
                self._measure_backlog(core)
            return self._paths.direct(outgoing, now)
        except BaseException as error:
            self._fail(error)
            return []

    def _hand_over(self, core: QuicConnectionCore) -> None:
        if self._unsent_stream:
            core.send_stream(_STREAM, self._unsent_stream)
            self._unsent_stream.clear()
        for datagram in self._unsent_datagrams:
            core.send_datagram(datagram)
        self._unsent_datagrams.clear()

    def _drain_events(self, now: float, sender: Address = ()) -> None:
        waiting = self._quic._events
        while waiting:
            self.heard_at = now
            match event := waiting.popleft():
                case events.DatagramFrameReceived():
                    self.datagrams.append(event.data)
                    self._paths.heard_from = sender
                case events.StreamDataReceived(stream_id=stream_id) if stream_id == _STREAM:
                    self.stream += event.data
                case events.PingAcknowledged():
                    self._acknowledged_at = now
                case events.StreamDataReceived():
                    raise PeerError("it used a stream other than ours")
                case events.StreamReset() | events.StopSendingReceived():
                    raise PeerError("it stopped the stream")
                case events.HandshakeCompleted():
                    self.established = True
                    self._bytes_left = self._bytes_per_second
                case events.ConnectionIdIssued() if self.on_route:
                    self.on_route(event.connection_id, True)
                case events.ConnectionIdRetired() if self.on_route:
                    self.on_route(event.connection_id, False)
                case events.ConnectionTerminated():
                    self.abandon(event.reason_phrase or _NO_REASON)

    def _check_up(self, now: float) -> None:
        """The guards that can wait a second, so that no packet pays for them."""
        self._checkup_at = now + _CHECKUP_SECONDS
        tls = self._quic.tls
        if not self.established:
            if now - self._opened_at >= HANDSHAKE_SECONDS:
                self.abandon("The handshake timed out.")
        elif now - self.heard_at > SILENCE_SECONDS:
            self.abandon("The connection timed out.")
        elif now - self._acknowledged_at > UNACKNOWLEDGED_SECONDS:
            raise PeerError("it acknowledges nothing")
        elif tls and len(tls._receive_buffer) > MAX_TLS_BYTES:
            raise PeerError("a TLS message is too long")
        else:
            self._bytes_left = self._bytes_per_second
            self._quic.send_ping(0)  # The answer shows that the peer is there, and is reading.

    def _measure_backlog(self, core: QuicConnectionCore) -> None:
        self.backlog_bytes = core.get_send_buffer_size(None)
        if self.backlog_bytes > MAX_BACKLOG_BYTES:
            self.close("The connection fell too far behind.")

    def _say_farewell(self, now: float) -> list[Packet]:
        """qh3 repeats a close only in answer, and someone who awaits a reply sends little."""
        if self.finished or now - self._farewell_at < _FAREWELL_SECONDS:
            return []
        self._farewell = self._farewell or self._paths.direct(
            self._quic.datagrams_to_send(now), now
        )
        self._farewell_at = now
        self._farewells_left -= 1
        if not (self._farewells_left and self._farewell and self.established):
            self.abandon()
        return self._farewell

    def _fail(self, error: BaseException) -> None:
        """A bad handshake can raise a Rust panic, which is not an Exception."""
        if isinstance(error, KeyboardInterrupt | SystemExit):
            raise error
        self.abandon(f"The connection failed: {error}.")


class Acceptor:
    """The server's side of the handshake."""

    def __init__(self, certificate_pem: bytes, key_pem: bytes) -> None:
        self._configuration = _configuration(
            CLIENT_BYTES_PER_SECOND, is_client=False, connection_id_length=ID_BYTES
        )
        self._configuration.load_cert_chain(certificate_pem, key_pem)

    @property
    def fingerprint(self) -> str:
        assert self._configuration.certificate
        return fingerprint_of(self._configuration.certificate.public_bytes())

    def accept(self, first_id: bytes, now: float, id_before_retry: bytes | None = None) -> Link:
        connection = QuicConnection(
            configuration=self._configuration,
            original_destination_connection_id=id_before_retry or first_id,
            retry_source_connection_id=first_id if id_before_retry else None,
        )
        return Link(connection, now, CLIENT_BYTES_PER_SECOND)
