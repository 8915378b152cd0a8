"""The UDP socket, and the addresses that people type."""

import ipaddress
import select
import socket
from typing import Any, Protocol

Address = tuple[Any, ...]  # As the socket module has it: (host, port), and two more for IPv6.
Packet = tuple[bytes, Address]  # With where it came from, or is to go.

_LARGEST_PACKET_BYTES = 2048
_MOST_PACKETS_PER_READ = 4096  # A flood must not keep the caller from its tick.
_RECEIVE_BUFFER_BYTES = 1 << 21


class Port(Protocol):
    """Somewhere to send and receive packets: a real socket, or the test bed's."""

    def send(self, packet: bytes, address: Address) -> None: ...

    def receive(self) -> list[Packet]: ...

    def close(self) -> None: ...


class UdpPort:
    def __init__(self, udp_socket: socket.socket) -> None:
        udp_socket.setblocking(False)
        udp_socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER_BYTES)
        self.bytes_sent = 0
        self.bytes_received = 0
        self._socket = udp_socket

    @classmethod
    def listen(cls, host: str | None, port: int) -> "UdpPort":
        """With no host, listens on every interface, over both IPv4 and IPv6 if it can."""
        if host is None:
            host = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
        address = resolve(host, port)[0]
        udp_socket = _socket_for(address)
        try:
            if udp_socket.family == socket.AF_INET6:
                udp_socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
            udp_socket.bind(address)
        except OSError:
            udp_socket.close()
            raise
        return cls(udp_socket)

    @classmethod
    def towards(cls, address: Address) -> "UdpPort":
        """Binds only to loopback for a loopback peer, which spares a firewall's question."""
        udp_socket = _socket_for(address)
        if ipaddress.ip_address(address[0].partition("%")[0]).is_loopback:
            udp_socket.bind(("::1" if ":" in address[0] else "127.0.0.1", 0))
        else:
            udp_socket.bind(("", 0))
        return cls(udp_socket)

    @property
    def address(self) -> Address:
        address: Address = self._socket.getsockname()
        return address

    def send(self, packet: bytes, address: Address) -> None:
        try:
            self.bytes_sent += self._socket.sendto(packet, address)
        except OSError:
            return  # A full buffer or a missing route is one more lost packet.

    def receive(self) -> list[Packet]:
        packets = []
        for _ in range(_MOST_PACKETS_PER_READ):
            try:
                packet = self._socket.recvfrom(_LARGEST_PACKET_BYTES)
            except BlockingIOError:
                break
            except OSError:
                continue  # Windows reports here that an earlier packet's peer has gone.
            self.bytes_received += len(packet[0])
            packets.append(packet)
        return packets

    def wait(self, seconds: float) -> None:
        select.select([self._socket], [], [], seconds)

    def close(self) -> None:
        self._socket.close()


def resolve(host: str, port: int) -> list[Address]:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_DGRAM)
    except UnicodeError:
        raise socket.gaierror(socket.EAI_NONAME, "Not a host name") from None
    return list(dict.fromkeys(address for *_, address in found))


def split_address(text: str, default_port: int) -> tuple[str, int]:
    """Reads HOST, HOST:PORT, an IPv6 address, or [IPv6]:PORT."""
    text = text.strip()
    host, port = text, str(default_port)
    if "]:" in text or text.count(":") == 1:
        host, _, port = text.rpartition(":")
    host = host.removeprefix("[").removesuffix("]")
    if not host or not port.isdecimal() or not 0 < int(port) < 1 << 16:
        raise ValueError(f"{text!r} is not an address; write HOST or HOST:PORT (1 to 65535).")
    return host, int(port)


def look_up(text: str, default_port: int) -> tuple[str, list[Address]]:
    """A typed address in its standard form, and where it leads. A ValueError says what is wrong."""
    host, port = split_address(text, default_port)
    try:
        return format_address((host.lower(), port)), resolve(host, port)
    except OSError:
        raise ValueError(f"There is no host named {host!r}.") from None


def format_address(address: Address) -> str:
    host, port = address[:2]
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _socket_for(address: Address) -> socket.socket:
    return socket.socket(
        socket.AF_INET6 if ":" in address[0] else socket.AF_INET, socket.SOCK_DGRAM
    )
