"""Gets a peer's new address proven, even when the first try at that is lost.

qh3 challenges a new address once. If the challenge or its answer is lost, it sends to the old
address for ever. Shown the same peer under another port, it challenges again; so nothing but a
challenge ever goes to an address that has not answered one.
"""

from game.net.udp import Address, Packet

RETRY_AFTER_SECONDS = 0.45  # Longer than any playable round trip.

_MOST_RETRIES = 3  # qh3 follows no more moves than this.


class Paths:
    def __init__(self) -> None:
        self.aliases: dict[Address, Address] = {}  # What qh3 is told, by true address.
        self.heard_from: Address = ()  # The last packet that decrypted, as qh3 was told it.
        self._true: dict[Address, Address] = {}
        self._astray_since: float | None = None

    def direct(self, outgoing: list[Packet], now: float) -> list[Packet]:
        """Takes packets as qh3 addressed them, and returns them with their true addresses."""
        for _, address in outgoing:
            if address != self.heard_from:
                self._note_astray(now)
                break
        else:
            if outgoing:
                self._astray_since = None
        if not self._true:
            return outgoing
        return [(packet, self._true.get(address, address)) for packet, address in outgoing]

    def _note_astray(self, now: float) -> None:
        if self._astray_since is None:
            self._astray_since = now
        elif now - self._astray_since > RETRY_AFTER_SECONDS:
            self._astray_since = None
            self._rename_peer()

    def _rename_peer(self) -> None:
        if self.heard_from and len(self._true) < _MOST_RETRIES:
            address = self._true.get(self.heard_from, self.heard_from)
            alias = address[0], 1 + len(self._true), *address[2:]  # No client sends from so low.
            self.aliases[address], self._true[alias] = alias, address
