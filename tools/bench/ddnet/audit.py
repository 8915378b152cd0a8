"""Rebuilds the world that some clients saw, to prove that a game was being played."""

from dataclasses import dataclass, field

from tools.bench.ddnet.client import Snapshot
from tools.bench.ddnet.huffman import Huffman
from tools.bench.ddnet.protocol import integers, messages_in

Key = tuple[int, int]  # An item's type and id.
Items = dict[Key, list[int]]

_CHARACTER, _DEATH = 10, 20
_POSITION, _LAST_ATTACK_TICK = slice(1, 3), 20  # Among a character's fields.
_FIELD_COUNTS = dict(
    enumerate((10, 6, 5, 3, 3, 3, 2, 4, 15, 22, 3, 4, 58, 5, 32, 2, 2, 2, 2, 3, 3, 7), start=1)
)


@dataclass
class Audit:
    huffman: Huffman
    first_tick: int
    snapshots: int = 0
    checksum_errors: int = 0
    characters: int = 0
    characters_followed: int = 0  # Those that the snapshot before also had.
    shots: int = 0
    deaths: int = 0
    moved: set[Key] = field(default_factory=set)
    fired: set[Key] = field(default_factory=set)

    def replay(self, snapshots: list[Snapshot]) -> None:
        """Takes all of one client's snapshots, since each builds on an earlier one."""
        worlds: dict[int, Items] = {-1: {}}
        previous: Items = {}
        for snapshot in snapshots:
            items = worlds[snapshot.tick] = self._apply(snapshot, worlds[snapshot.base_tick])
            if snapshot.tick >= self.first_tick:
                self._compare(previous, items)
            previous = items

    def _apply(self, snapshot: Snapshot, base: Items) -> Items:
        data = b"".join(
            messages_in(packet, self.huffman, whole=True)[-1].data[-size:]
            for packet, size in snapshot.parts
            if size
        )
        if not data:
            return base
        items, fields = dict(base), integers(data)
        removed, changed, _ = next(fields), next(fields), next(fields)
        for _ in range(removed):
            items.pop(divmod(next(fields), 1 << 16), None)
        for _ in range(changed):
            key = next(fields), next(fields)
            count = _FIELD_COUNTS.get(key[0]) or next(fields)
            items[key] = [old + next(fields) for old in items.get(key, [0] * count)]
        self.checksum_errors += (sum(map(sum, items.values())) - snapshot.checksum) % 2**32 != 0
        return items

    def _compare(self, previous: Items, items: Items) -> None:
        self.snapshots += 1
        for key, item in items.items():
            self.deaths += key[0] == _DEATH
            self.characters += key[0] == _CHARACTER
            if key[0] == _CHARACTER and key in previous:
                self.characters_followed += 1
                if item[_POSITION] != previous[key][_POSITION]:
                    self.moved.add(key)
                if item[_LAST_ATTACK_TICK] > previous[key][_LAST_ATTACK_TICK]:
                    self.shots += 1
                    self.fired.add(key)
