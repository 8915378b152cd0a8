"""Who counts as one sender, for limits that go by address."""

import ipaddress

from game.net.udp import Address

_IPV6_HOUSEHOLD_BITS = 64


def host_of(address: Address) -> str:
    host: str = address[0]
    return host.removeprefix("::ffff:")  # IPv4, as a dual socket shows it.


def is_loopback(host: str) -> bool:
    return ipaddress.ip_address(host).is_loopback


def household_of(host: str) -> str:
    """One IPv6 subscriber has a whole network of addresses, and can use any of them."""
    if ":" not in host:
        return host
    return str(ipaddress.ip_network((host.partition("%")[0], _IPV6_HOUSEHOLD_BITS), strict=False))
