"""What an operator may change about a match."""

from typing import Annotated

from msgspec import Meta, Struct


class Rules(Struct, frozen=True, kw_only=True):
    warmup_seconds: Annotated[float, Meta(ge=0, le=600)] = 10
    time_limit_minutes: Annotated[float, Meta(ge=0, le=600)] = 0  # 0 leaves it to the mode.
    score_limit: Annotated[int, Meta(ge=0, le=10_000)] = 0  # Likewise.
    friendly_fire: bool = False
    versus_bots: bool = False  # Every person on one side, and every bot on the other.
