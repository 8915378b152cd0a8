"""One tick of a weapon: switching, reloading and firing."""

from game.content.measures import SLOT_COUNT, to_ticks
from game.sim.arsenal import CYCLING, FIRING, IDLE, RELOADING, SHOT_WRAP, Arsenal, Phase
from game.sim.catalogue import Catalogue, Weapon
from game.sim.command import Command

SWITCH_TICKS = to_ticks(0.35)
TRIGGER_MEMORY_TICKS = to_ticks(0.12)  # A click just before the weapon is ready still fires.

_SLOTS = tuple(range(SLOT_COUNT))


def step_arsenal(arsenal: Arsenal, command: Command, catalogue: Catalogue) -> Weapon | None:
    """Returns the weapon if its attack happens on this tick."""
    _run_timers(arsenal)
    if command.fire_presses != arsenal.fire_presses:
        arsenal.fire_presses = command.fire_presses
        arsenal.trigger_ticks = TRIGGER_MEMORY_TICKS
    if reload_pressed := command.reload_presses != arsenal.reload_presses:
        arsenal.reload_presses = command.reload_presses
    if command.slot and command.slot - 1 != arsenal.held:
        _switch(arsenal, command.slot - 1)
    weapon = arsenal.weapon(catalogue)
    if weapon is None:
        return None

    is_locked = arsenal.locks[arsenal.held]
    if arsenal.phase is not IDLE and not is_locked and _phase_is_over(arsenal, weapon):
        arsenal.enter(IDLE)
    # This one condition covers every automatic reload: after the last shot, after a switch,
    # and when ammo arrives.
    ran_dry = arsenal.phase is IDLE and not arsenal.is_loaded(weapon)
    if (reload_pressed or ran_dry) and can_reload(arsenal, weapon):
        arsenal.enter(RELOADING)
    is_pulled = arsenal.trigger_ticks or (command.fire and weapon.row.automatic)
    if is_pulled and arsenal.phase is IDLE and not ran_dry:
        _start_firing(arsenal, weapon)

    if arsenal.phase is FIRING and weapon.fire_clip.raises_event(arsenal.phase_ticks):
        _spend_round(arsenal, weapon)
        return weapon
    if arsenal.phase is RELOADING:
        _load_on_notify(arsenal, weapon)
    return None


def can_reload(arsenal: Arsenal, weapon: Weapon) -> bool:
    return (
        arsenal.phase in (IDLE, FIRING)
        and arsenal.magazines[arsenal.held] < weapon.row.capacity
        and arsenal.reserve(weapon) > 0
    )


def hitbox_is_live(weapon: Weapon, phase: Phase, phase_ticks: float) -> bool:
    return (
        weapon.row.kind == "blade"
        and phase is FIRING
        and weapon.fire_clip.on_event_frame(phase_ticks)
    )


def _run_timers(arsenal: Arsenal) -> None:
    if arsenal.phase is not IDLE:
        arsenal.phase_ticks += 1
    if arsenal.trigger_ticks:
        arsenal.trigger_ticks -= 1
    locks = arsenal.locks
    for slot in _SLOTS:
        if locks[slot]:
            locks[slot] -= 1


def _switch(arsenal: Arsenal, wanted: int) -> None:
    if arsenal.weapons[wanted] is not None:
        arsenal.held = wanted
        arsenal.enter(CYCLING)


def _phase_is_over(arsenal: Arsenal, weapon: Weapon) -> bool:
    if arsenal.phase is CYCLING:
        return arsenal.phase_ticks >= SWITCH_TICKS
    if arsenal.phase is RELOADING and weapon.reload_clip:
        return arsenal.phase_ticks >= weapon.reload_clip.length
    return True


def _start_firing(arsenal: Arsenal, weapon: Weapon) -> None:
    arsenal.enter(FIRING)
    arsenal.locks[arsenal.held] = weapon.firing_ticks
    arsenal.trigger_ticks = 0


def _spend_round(arsenal: Arsenal, weapon: Weapon) -> None:
    arsenal.shots = (arsenal.shots + 1) % SHOT_WRAP
    if weapon.row.capacity:
        arsenal.magazines[arsenal.held] -= 1
    elif weapon.ammo_index is not None:
        arsenal.reserves[weapon.ammo_index] -= 1


def _load_on_notify(arsenal: Arsenal, weapon: Weapon) -> None:
    clip = weapon.reload_clip
    if clip and weapon.ammo_index is not None and clip.raises_event(arsenal.phase_ticks):
        held = arsenal.held
        moved = min(weapon.row.capacity - arsenal.magazines[held], arsenal.reserve(weapon))
        arsenal.magazines[held] += moved
        arsenal.reserves[weapon.ammo_index] -= moved
        arsenal.locks[held] = max(arsenal.locks[held], clip.length - clip.event_tick)
