"""The protocol's fixed Huffman code: 256 bytes and an end mark, low bit first."""

import struct
from pathlib import Path

_END = 256
_FIRST_WEIGHTS = struct.pack("<3I", 1 << 30, 4545, 2657)


def weights_in(program: Path) -> list[int]:
    image = program.read_bytes()
    return list(struct.unpack_from("<256I", image, image.index(_FIRST_WEIGHTS)))


class Huffman:
    def __init__(self, weights: list[int]) -> None:
        self._children = _grow_tree([*weights, 1])
        self._root = max(self._children)
        self._codes = {self._root: (0, 0)}  # Each node's bits, and how many they are.
        for node in reversed(self._children):
            bits, length = self._codes[node]
            for bit, child in enumerate(self._children[node]):
                self._codes[child] = bits | bit << length, length + 1
        # Decoding a byte at a time, and not a bit, keeps the load generator light.
        self._steps = {
            node: [self._walk(node, byte) for byte in range(256)] for node in self._children
        }

    def encode(self, data: bytes) -> bytes:
        total = used = 0
        for symbol in (*data, _END):
            bits, length = self._codes[symbol]
            total |= bits << used
            used += length
        return total.to_bytes(used // 8 + 1, "little")

    def decode(self, data: bytes) -> bytes:
        pieces, node = [], self._root
        for byte in data:
            piece, node = self._steps[node][byte]
            pieces.append(piece)
            if node == _END:
                break
        return b"".join(pieces)

    def _walk(self, node: int, byte: int) -> tuple[bytes, int]:
        """What one byte decodes to from this node, and the node where it leaves off."""
        decoded = []
        for place in range(8):
            node = self._children[node][byte >> place & 1]
            if node == _END:
                break
            if node < _END:
                decoded.append(node)
                node = self._root
        return bytes(decoded), node


def _grow_tree(weights: list[int]) -> dict[int, tuple[int, int]]:
    """Each inner node's children. Ties must break as the server breaks them, so no heap."""
    forest = [(weight, symbol) for symbol, weight in enumerate(weights)]
    children: dict[int, tuple[int, int]] = {}
    while len(forest) > 1:
        forest.sort(key=lambda tree: -tree[0])
        (zero_weight, zero), (one_weight, one) = forest.pop(), forest.pop()
        node = len(weights) + len(children)
        children[node] = zero, one
        forest.append((zero_weight + one_weight, node))
    return children
