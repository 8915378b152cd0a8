"""Whether shots that are on a strafing target, on the shooter's screen, count."""

import math
from dataclasses import replace
from unittest.mock import patch

from game.client import Controls, Scene
from game.net.events import Hit
from game.sim.boxes import HURTBOX_RADIUS
from tools.bench.fairness.duel import Duel, Setup, Strafer

# Aiming only at the centre would forgive an error of five ticks. Shots go anywhere across the
# target but its outermost unit, which is as fine as a screen can show.
_AIM_SCATTER = HURTBOX_RADIUS - 1
_LAST_HITS_SECONDS = 1.5


def hit_percent(setup: Setup, seconds: float, shooter_strafes: bool = False) -> float:
    duel = Duel(setup)
    player, footwork = duel.player, Strafer(duel)
    duel.rival.pilot = Strafer(duel)
    duel.run(1)

    def shoot(scene: Scene) -> Controls:
        controls = footwork(scene) if shooter_strafes else Controls()
        across = duel.random.uniform(-_AIM_SCATTER, _AIM_SCATTER)
        return replace(controls, aim=_point_on_rival(scene, across), fire=True)

    player.pilot = shoot
    shots, ammo = 0, player.me.ammo
    for _ in duel.frames(seconds):
        # By the shooter's own count, so a shot that never reached the server is a miss.
        shots += max(0, ammo - player.me.ammo)
        ammo = player.me.ammo
    player.pilot, player.controls = None, Controls()
    duel.run(_LAST_HITS_SECONDS)
    return 100 * sum(isinstance(cue, Hit) for cue in player.cues) / shots


def hit_percent_without_rewind(setup: Setup, seconds: float) -> float:
    with patch("server.match.history.MAX_REWIND_TICKS", 0):
        return hit_percent(setup, seconds)


def _point_on_rival(scene: Scene, across: float) -> tuple[float, float]:
    me, (rival,) = scene.me, scene.others
    assert me
    heading = math.atan2(rival.y - me.y, rival.x - me.x)
    return rival.x - across * math.sin(heading), rival.y + across * math.cos(heading)
