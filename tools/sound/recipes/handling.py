"""Guns in the hands. A reload is two sounds, so that the click home falls on the notify frame."""

from tools.sound.foley import clack, knock, rustle, scrape, thump
from tools.sound.instruments import bell
from tools.sound.recipe import Recipe
from tools.sound.signals import Rng, Signal, delay, mix, vary


def rifle_reload(rng: Rng) -> Signal:
    return mix(
        _magazine_out(rng, 1100),
        delay(0.28, 0.3 * rustle(rng, 0.4)),
        delay(0.52, 0.35 * knock(rng, 380)),
        delay(0.78, 0.45 * clack(rng, 900)),
        delay(0.82, 0.5 * scrape(rng, 0.18, 800, 1700)),
    )


def pistol_reload(rng: Rng) -> Signal:
    return mix(
        _magazine_out(rng, 1700),
        delay(0.22, 0.25 * rustle(rng, 0.28)),
        delay(0.52, 0.4 * clack(rng, 1500)),
        delay(0.56, 0.45 * scrape(rng, 0.14, 1400, 2600)),
    )


def shotgun_reload(rng: Rng) -> Signal:
    shells = (delay(start, _shell_in(rng)) for start in (0.16, 0.43, 0.71, 0.99))
    return mix(0.6 * clack(rng, 750), 0.3 * rustle(rng, 0.25), *shells)


def rifle_loaded(rng: Rng) -> Signal:
    return mix(_slam(rng, 900), delay(0.12, _rack(rng, 1250, travel=0.14)))


def pistol_loaded(rng: Rng) -> Signal:
    return mix(_slam(rng, 1400), delay(0.08, _rack(rng, 1900, travel=0.1)))


def shotgun_loaded(rng: Rng) -> Signal:
    return mix(0.7 * _slam(rng, 620), delay(0.06, _rack(rng, 820, travel=0.17)))


def switch(rng: Rng) -> Signal:
    grip = mix(knock(rng, 330), 0.6 * clack(rng, 1300))
    return mix(0.4 * clack(rng, 1800, 0.03), 0.5 * rustle(rng, 0.2), delay(0.12, grip))


def empty(rng: Rng) -> Signal:
    hammer = mix(clack(rng, 2100, 0.035), 0.4 * knock(rng, 700, 0.03))
    return mix(hammer, delay(0.04, 0.3 * clack(rng, 2800, 0.025)))


def low_ammo(rng: Rng) -> Signal:
    """The spring of an emptying magazine. It rings above the shot, and on no note of a hit."""
    return mix(0.4 * clack(rng, 3300, 0.04), bell(3300, 0.24), 0.5 * bell(5150, 0.16))


def _magazine_out(rng: Rng, pitch: float) -> Signal:
    return mix(
        clack(rng, pitch * 1.4, 0.04),
        delay(0.04, 0.6 * scrape(rng, 0.16, pitch * 1.6, pitch * 0.8)),
        delay(0.15, 0.6 * clack(rng, pitch * 0.7, 0.09)),
    )


def _shell_in(rng: Rng) -> Signal:
    seated = mix(knock(rng, vary(rng, 420), 0.09), 0.5 * clack(rng, vary(rng, 1400)))
    return mix(0.4 * scrape(rng, 0.08, 900, 1700), delay(0.065, seated))


def _slam(rng: Rng, pitch: float) -> Signal:
    return mix(clack(rng, pitch, 0.09), 0.6 * thump(0.07, pitch / 3, pitch / 6))


def _rack(rng: Rng, pitch: float, travel: float) -> Signal:
    """The action drawn back to its stop, and let go."""
    return mix(
        0.45 * scrape(rng, travel, pitch, pitch * 2),
        delay(0.4 * travel, 0.6 * clack(rng, pitch * 1.3)),
        delay(travel, _slam(rng, pitch)),
    )


RECIPES = (
    Recipe("rifle_reload", rifle_reload, loudness=-30),
    Recipe("pistol_reload", pistol_reload, loudness=-31),
    Recipe("shotgun_reload", shotgun_reload, loudness=-29),
    Recipe("rifle_loaded", rifle_loaded, loudness=-25),
    Recipe("pistol_loaded", pistol_loaded, loudness=-26),
    Recipe("shotgun_loaded", shotgun_loaded, loudness=-24),
    Recipe("switch", switch, loudness=-30),
    Recipe("empty", empty, loudness=-30),
    Recipe("low_ammo", low_ammo, loudness=-25),
)
