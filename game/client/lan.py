"""Finds servers on the local network, by asking on every interface."""

import contextlib
import math
import socket
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv4Network
from typing import NamedTuple

import ifaddr

from game.net.discovery import ServerInfo, new_nonce, question, read_answer
from game.net.messages import DEFAULT_PORT, PROTOCOL_VERSION
from game.net.udp import UdpPort, format_address

SEARCHED_PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 8)
ASK_EVERY_SECONDS = 1.0
STALE_AFTER_SECONDS = 3.5  # Wi-Fi loses broadcasts readily, so two may go unanswered.
MOST_SERVERS = 200

# A network of one, whose broadcast address is itself: it finds this machine's own servers.
LOOPBACK = IPv4Interface("127.0.0.1/32")

# Home routers use the first of these far more often than the last, which containers like.
_LIKELIEST_NETWORKS = [IPv4Network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL_ADAPTERS = ("docker", "br-", "virbr", "vbox", "virtual", "vmnet", "vmware")


@dataclass(frozen=True, slots=True)
class FoundServer:
    address: str  # As `connect` takes it.
    name: str
    map: str
    mode: str
    people: int
    bots: int
    max_players: int
    has_password: bool
    is_compatible: bool
    ping_ms: int


class _Sighting(NamedTuple):
    server: FoundServer
    heard_at: float


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the one that a friend most likely needs first."""
    return [str(interface.ip) for interface in _lan_interfaces()]


def every_interface() -> list[IPv4Interface]:
    return [LOOPBACK, *_lan_interfaces()]


class LanSearch:
    """Call `poll` each frame. With `interfaces=lambda: [LOOPBACK]` nothing is broadcast."""

    def __init__(
        self,
        interfaces: Callable[[], list[IPv4Interface]] = every_interface,
        port_numbers: Iterable[int] = SEARCHED_PORTS,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._interfaces = interfaces
        self._port_numbers = list(port_numbers)
        self._clock = clock
        self._ports: dict[IPv4Interface, UdpPort] = {}
        self._sightings: dict[str, _Sighting] = {}  # By the server's run, in the order found.
        self._nonce = b""
        self._asked_at = -math.inf

    def poll(self) -> list[FoundServer]:
        """Never blocks. Each server is listed once, and keeps its place in the list."""
        now = self._clock()
        for port in self._ports.values():
            for packet, address in port.receive():
                if (answer := read_answer(packet)) and answer.nonce == self._nonce:
                    self._note(answer.info, format_address(address), now)
        self._sightings = {
            run: sighting
            for run, sighting in self._sightings.items()
            if now - sighting.heard_at < STALE_AFTER_SECONDS
        }
        if now - self._asked_at >= ASK_EVERY_SECONDS:
            self._ask(now)
        return [sighting.server for sighting in self._sightings.values()]

    def close(self) -> None:
        while self._ports:
            self._ports.popitem()[1].close()

    def _ask(self, now: float) -> None:
        # Opened afresh each time, since adapters come and go while the screen is up.
        self.close()
        self._nonce, self._asked_at = new_nonce(), now
        for interface in dict.fromkeys(self._interfaces()):
            with contextlib.suppress(OSError):  # Listed, but down.
                self._ports[interface] = _broadcasting_port(interface)
        for interface, port in self._ports.items():
            for number in self._port_numbers:
                port.send(question(self._nonce), (str(interface.network.broadcast_address), number))

    def _note(self, info: ServerInfo, address: str, now: float) -> None:
        earlier = self._sightings.get(info.run)
        if earlier and earlier.server.address != address:
            return  # Another way to the same server; it is used if the first goes stale.
        if not earlier and len(self._sightings) >= MOST_SERVERS:
            return
        server = FoundServer(
            address=address,
            name=info.name,
            map=info.map,
            mode=info.mode,
            people=info.people,
            bots=info.bots,
            max_players=info.max_players,
            has_password=info.has_password,
            is_compatible=info.protocol == PROTOCOL_VERSION,
            ping_ms=round((now - self._asked_at) * 1000),
        )
        self._sightings[info.run] = _Sighting(server, now)


def _broadcasting_port(interface: IPv4Interface) -> UdpPort:
    udp_socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        udp_socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        udp_socket.bind((str(interface.ip), 0))
    except OSError:
        udp_socket.close()
        raise
    return UdpPort(udp_socket)


def _lan_interfaces() -> list[IPv4Interface]:
    adapter_names = {
        IPv4Interface((address.ip, address.network_prefix)): adapter.nice_name.lower()
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    }

    def unlikeliness(interface: IPv4Interface) -> tuple[bool, ...]:
        is_virtual = any(word in adapter_names[interface] for word in _VIRTUAL_ADAPTERS)
        misses = (interface.ip not in network for network in _LIKELIEST_NETWORKS)
        return is_virtual, interface.ip.is_link_local, *misses

    return sorted((each for each in adapter_names if not each.ip.is_loopback), key=unlikeliness)
