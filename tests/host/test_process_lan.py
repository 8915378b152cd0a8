"""Broadcasts, and listening on every interface: only ever in network namespaces made here."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack

import pytest

from tests.support.processes import IN_THE_YARD, SERVER, complaint, run, running, server_process

SEEKER = """
import json, time
from game.client import connect
from game.client.lan import LanSearch, lan_addresses

search, deadline = LanSearch(), time.perf_counter() + 20
while len(found := search.poll()) < 3 and time.perf_counter() < deadline:
    time.sleep(0.01)
for server in found:
    connect(server.address).close()
print(json.dumps([lan_addresses(), sorted((each.name, each.address) for each in found)]))
"""


class Machine:
    """A network namespace, with no way out but the cables that a test lays."""

    def __init__(self, holder_pid: int) -> None:
        self.pid = holder_pid
        self.inside = "nsenter", "--target", holder_pid, "--net"
        self.ip("link set lo up")

    def ip(self, command: str) -> None:
        result = run(*self.inside, "ip", *command.split())
        if result.returncode:
            pytest.skip(f"cannot set up a network namespace: {result.stderr.strip()}")

    def cable_to(self, other: "Machine", name: str, network: str) -> None:
        self.ip(f"link add {name} type veth peer name {name} netns {other.pid}")
        for number, machine in enumerate((self, other), start=1):
            machine.ip(f"address add {network}.{number}/24 dev {name}")
            machine.ip(f"link set {name} up")


@pytest.fixture
def new_machine() -> Iterator[Callable[[], Machine]]:
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))):
        pytest.skip("network namespaces need unshare, nsenter and ip")

    def new() -> Machine:
        command = "unshare", "--net", "sh", "-c", "echo made; exec cat"
        holder = stack.enter_context(
            running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        )
        if holder.stdout.readline() != "made\n":
            pytest.skip("this user may not make a network namespace")
        return Machine(holder.pid)

    with ExitStack() as stack:
        yield new


def test_servers_are_found_on_every_adapter_and_can_be_joined(new_machine) -> None:
    seeker, wired, wireless = new_machine(), new_machine(), new_machine()
    seeker.cable_to(wired, "wired", "10.77.0")
    seeker.cable_to(wireless, "wireless", "192.168.77")
    plans = [(seeker, "Own", 28777), (wired, "Wired", 28777), (wireless, "Wireless", 28780)]
    with ExitStack() as stack:
        servers = []
        for machine, name, port in plans:
            options = *IN_THE_YARD, "--server-name", name, "--port", port
            process = server_process(*options, command=(*machine.inside, *SERVER))
            servers.append(stack.enter_context(process))
        assert all(server.address.startswith(("[::]:", "0.0.0.0:")) for server in servers)
        result = run(*seeker.inside, sys.executable, "-c", SEEKER)
        assert result.returncode == 0, result.stderr
        assert servers[1].after("joined from ") == "10.77.0.1"
    addresses, found = json.loads(result.stdout)
    assert addresses == ["192.168.77.1", "10.77.0.1"]
    # The seeker's own server answers on three addresses, and is listed once.
    assert [name for name, _ in found] == ["Own", "Wired", "Wireless"]
    assert found[1:] == [["Wired", "10.77.0.2:28777"], ["Wireless", "192.168.77.2:28780"]]


def test_by_default_one_port_serves_both_ipv4_and_ipv6(new_machine) -> None:
    machine = new_machine()
    with server_process(*IN_THE_YARD, command=(*machine.inside, *SERVER)) as server:
        if server.address == "0.0.0.0:28777":
            pytest.skip("this machine has no IPv6")
        for host in ("127.0.0.1", "::1"):
            assert run(*machine.inside, *SERVER, "--query", host).returncode == 0


def test_binding_another_machines_address_is_explained(new_machine) -> None:
    sentence = complaint(*new_machine().inside, *SERVER, *IN_THE_YARD, "--bind", "203.0.113.7")
    assert sentence.startswith("'203.0.113.7' is not an address of this machine")
