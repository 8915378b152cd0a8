"""One QUIC connection: packets and the time go in; packets, datagrams and stream bytes come out.

This is the only module that imports qh3, and it holds every guard that qh3 needs.
"""

import hashlib
import logging
import ssl
from collections.abc import Callable
from typing import Any

from qh3.quic import events
from qh3.quic.configuration import QuicConfiguration
from qh3.quic.connection import QuicConnection, QuicConnectionError
from qh3.quic.packet import Buffer, QuicPacketType, pull_quic_header  # type: ignore[attr-defined]

from game.net.errors import PeerError
from game.net.udp import Address

MAX_DATAGRAM_BYTES = 1150  # qh3 accepts a larger one, and then can never send again.
SILENCE_SECONDS = 8.0
HANDSHAKE_SECONDS = 5.0
MAX_HANDSHAKE_BYTES = 64_000  # Unfinished TLS messages bypass flow control.
MAX_BACKLOG_BYTES = 2_000_000  # qh3's send buffer has no bound of its own.

_STREAM = 0
_SERVER_ID_BYTES = 8
_LONG_HEADER = 0x80
_SMALLEST_INITIAL_BYTES = 1200
_LINGER_SECONDS = 1.0

logging.getLogger("quic").setLevel(logging.ERROR)  # It warns of every ordinary goodbye.


def _configuration(**options: Any) -> QuicConfiguration:
    return QuicConfiguration(
        alpn_protocols=["arcfire"],
        max_datagram_frame_size=1500,
        probe_datagram_size=False,
        initial_rtt=0.1,
        **options,
    )


def fingerprint_of(certificate_der: bytes) -> str:
    return hashlib.sha256(certificate_der).hexdigest()[:32]


def route(packet: bytes) -> tuple[bytes, bool]:
    """The connection id that a packet is for, and whether it may open a new connection."""
    if packet and not packet[0] & _LONG_HEADER:
        return packet[1 : 1 + _SERVER_ID_BYTES], False
    try:
        header = pull_quic_header(Buffer(data=packet), _SERVER_ID_BYTES)
    except ValueError:
        return b"", False
    is_initial = header.packet_type == QuicPacketType.INITIAL
    return header.destination_cid, is_initial and len(packet) >= _SMALLEST_INITIAL_BYTES


class Link:
    def __init__(self, connection: QuicConnection, now: float) -> None:
        self.established = False
        self.ended: str | None = None  # Why, once either side has closed it.
        self.finished = False  # Nothing more will be sent or received.
        self.datagrams: list[bytes] = []  # Received, for the owner to take.
        self.stream = bytearray()
        self.on_route: Callable[[bytes, bool], None] = lambda connection_id, in_use: None
        self._quic = connection
        self._deadline = now + HANDSHAKE_SECONDS
        self._handshake_bytes = 0

    @classmethod
    def dial(cls, address: Address, now: float) -> "Link":
        # Servers sign their own certificates; clients remember fingerprints instead.
        # A one-byte connection id saves seven on every snapshot.
        configuration = _configuration(verify_mode=ssl.CERT_NONE, connection_id_length=1)
        connection = QuicConnection(configuration=configuration)
        connection.connect(address, now)
        return cls(connection, now)

    @property
    def connection_id(self) -> bytes:
        return self._quic.host_cid

    @property
    def peer_fingerprint(self) -> str:
        certificate = self._quic.get_peercert()
        assert self.established and certificate, "the peer's key is proven only by the handshake"
        return fingerprint_of(certificate.public_bytes())

    def receive(self, packet: bytes, address: Address, now: float) -> None:
        if self.finished:
            return
        try:
            if not self.established:
                self._handshake_bytes += len(packet)
                if self._handshake_bytes > MAX_HANDSHAKE_BYTES:
                    raise PeerError("the handshake is too long")
            self._quic.receive_datagram(packet, address, now)
            self._drain_events(now)
        except BaseException as error:
            self._fail(error)

    def send_datagram(self, data: bytes) -> None:
        assert len(data) <= MAX_DATAGRAM_BYTES
        if self.established and self.ended is None:
            try:
                self._quic.send_datagram_frame(data)
            except QuicConnectionError:
                return  # The peer has closed; its reason comes as an event.

    def send_reliably(self, data: bytes) -> None:
        if self.established and self.ended is None:
            try:
                if self._quic.get_send_buffer_size() > MAX_BACKLOG_BYTES:
                    self.close("The connection fell too far behind.")
                else:
                    self._quic.send_stream_data(_STREAM, data)
            except QuicConnectionError:
                return

    def close(self, reason: str) -> None:
        """The peer is told the reason. Stream data still waiting is discarded."""
        if self.ended is None:
            self.ended = reason
            try:
                self._quic.close(reason_phrase=reason)
            except BaseException as error:
                self._fail(error)

    def packets_to_send(self, now: float) -> list[tuple[bytes, Address]]:
        """Also runs the timers, so call it regularly even with nothing to say."""
        if self.finished:
            return []
        try:
            if self.ended is not None:
                self._deadline = min(self._deadline, now + _LINGER_SECONDS)
            elif (timer := self._quic.get_timer()) is not None and timer <= now:
                self._quic.handle_timer(now)
                self._drain_events(now)
            if now > self._deadline:
                self._finish("The connection timed out.")
            return self._quic.datagrams_to_send(now)
        except BaseException as error:
            self._fail(error)
            return []

    def _drain_events(self, now: float) -> None:
        while event := self._quic.next_event():
            match event:
                case events.DatagramFrameReceived():
                    self.datagrams.append(event.data)
                case events.StreamDataReceived(stream_id=stream_id) if stream_id == _STREAM:
                    self.stream += event.data
                case events.StreamDataReceived() | events.StreamReset():
                    raise PeerError("it used a stream other than ours")
                case events.HandshakeCompleted():
                    self.established = True
                case events.ConnectionIdIssued():
                    self.on_route(event.connection_id, True)
                case events.ConnectionIdRetired():
                    self.on_route(event.connection_id, False)
                case events.ConnectionTerminated():
                    self._finish(event.reason_phrase or "The connection was closed.")
            # Only what decrypts makes an event, so forged packets keep nobody alive.
            if self.established and self.ended is None:
                self._deadline = now + SILENCE_SECONDS

    def _fail(self, error: BaseException) -> None:
        """A bad handshake can raise a Rust panic, which is not an Exception."""
        if isinstance(error, KeyboardInterrupt | SystemExit):
            raise error
        self._finish(f"The connection failed: {error}.")

    def _finish(self, reason: str) -> None:
        self.ended = self.ended or reason
        self.finished = True


class Acceptor:
    """The server's side of the handshake."""

    def __init__(self, certificate_pem: bytes, key_pem: bytes) -> None:
        self._configuration = _configuration(is_client=False, connection_id_length=_SERVER_ID_BYTES)
        self._configuration.load_cert_chain(certificate_pem, key_pem)

    @property
    def fingerprint(self) -> str:
        assert self._configuration.certificate
        return fingerprint_of(self._configuration.certificate.public_bytes())

    def accept(self, connection_id: bytes, now: float) -> Link:
        connection = QuicConnection(
            configuration=self._configuration, original_destination_connection_id=connection_id
        )
        return Link(connection, now)
