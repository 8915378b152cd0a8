"""A server and real sessions joined in memory, on a virtual clock, over a seeded bad link."""

from tools.testbed.bed import Bed, Client
from tools.testbed.content import arena_from_sketch, stock_content, stock_tables, with_weapon
from tools.testbed.network import AWFUL, BAD, GOOD, PERFECT, Conditions

__all__ = [
    "AWFUL",
    "BAD",
    "GOOD",
    "PERFECT",
    "Bed",
    "Client",
    "Conditions",
    "arena_from_sketch",
    "stock_content",
    "stock_tables",
    "with_weapon",
]
