"""What the player is doing, and how that becomes a Command for each tick."""

import math
from dataclasses import dataclass

from game.content.measures import SLOT_COUNT
from game.sim.body import FINE
from game.sim.command import LAG_STEPS_PER_TICK, Command, next_press, pack_aim, pack_move
from game.sim.fighter import Fighter


@dataclass(frozen=True, slots=True)
class Controls:
    """The buttons held now. A press is a button that was not held in the update before."""

    move: tuple[float, float] = (0, 0)  # Each from -1 to 1; y points down.
    aim: tuple[float, float] | None = None  # A point in the world; None keeps the direction.
    fire: bool = False
    reload: bool = False
    crouch: bool = False
    jump: bool = False
    slot: int | None = None  # 1 and up; None keeps the weapon in hand.

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (*self.move, *(self.aim or ())))):
            raise ValueError("move and aim must be finite numbers")
        if self.slot is not None and not 1 <= self.slot <= SLOT_COUNT:
            raise ValueError(f"slot must be from 1 to {SLOT_COUNT}, or None")


class Commander:
    """Frames and ticks do not line up, so presses are counted as they come and none is lost."""

    def __init__(self) -> None:
        self._controls = Controls()
        self._fire_presses = 0
        self._reload_presses = 0
        self._jump_presses = 0
        self._slot = 0
        self._aim = 0, 0

    def note(self, controls: Controls, fighter: Fighter | None) -> None:
        before, self._controls = self._controls, controls
        if controls.fire and not before.fire:
            self._fire_presses = next_press(self._fire_presses)
        if controls.reload and not before.reload:
            self._reload_presses = next_press(self._reload_presses)
        if controls.jump and not before.jump:
            self._jump_presses = next_press(self._jump_presses)
        # The wish for a slot stays in every command, so that a lost one cannot undo a switch.
        if fighter is None:
            self._slot = 0
        elif controls.slot and fighter.arsenal.weapons[controls.slot - 1] is not None:
            self._slot = controls.slot

    def command(self, fighter: Fighter | None, view_lag_ticks: float) -> Command:
        controls = self._controls
        if fighter and controls.aim:
            # The shot will leave from where this tick's step ends, not from where it begins.
            body = fighter.body
            x, y = body.x + body.speed_x / FINE, body.y + body.speed_y / FINE
            self._aim = pack_aim(controls.aim[0] - x, controls.aim[1] - y)
        return Command(
            *pack_move(*controls.move),
            *self._aim,
            fire=bool(controls.fire),
            crouch=bool(controls.crouch),
            fire_presses=self._fire_presses,
            reload_presses=self._reload_presses,
            jump_presses=self._jump_presses,
            slot=self._slot,
            view_lag=min(max(round(view_lag_ticks * LAG_STEPS_PER_TICK), 0), 255),
        )
