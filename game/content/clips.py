"""How long a clip's frames last. These come from the sprite sheets and travel to clients."""

from typing import Annotated

from msgspec import Meta, Struct

MAX_FRAMES = 64

Milliseconds = Annotated[int, Meta(ge=1, le=5000)]
Durations = Annotated[tuple[Milliseconds, ...], Meta(min_length=1, max_length=MAX_FRAMES)]


class WeaponTiming(Struct, frozen=True):
    fire: Durations
    reload: Durations | None = None
    notify_frame: Annotated[int, Meta(ge=0, lt=MAX_FRAMES)] = 0


class TurnTiming(Struct, frozen=True):
    turn_left: Durations
    turn_right: Durations
    crouch_turn_left: Durations
    crouch_turn_right: Durations
