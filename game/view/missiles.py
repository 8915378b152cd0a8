"""Draws arrows and bolts so that their arcs read from above."""

import math
from functools import cache
from itertools import pairwise

import numpy as np

from game.client.figures import Me
from game.client.flights import Missile
from game.client.scene import Scene
from game.content.measures import BODY_RADIUS
from game.sim import angles
from game.sim.command import pack_aim
from game.sim.projectiles.flight import HITS_BELOW_HEIGHT, Launch, is_lobbed, plan_flight
from game.sim.projectiles.kinds import PROJECTILE_KINDS
from game.view.colours import INK, PAPER, RED, WHITE, Colour, from_hex, mix, shown_team, team_colour
from game.view.paint import Point
from game.view.sprites import Layer
from game.view.stage import Stage
from game.view.weapon_art import projectile_tag

_LOW_SLOPE = BODY_RADIUS / HITS_BELOW_HEIGHT
_KNEE = 0.2  # How gently the low part of a lob bends into the high part.
_BOW_REACH = 40
_GUIDE_DOTS = 22


def drawn_rise(height: float, arc_height: float) -> float:
    """How far up the screen a height is drawn.

    While an arrow can hit, it stays within a body's radius of its shadow, so that what looks like
    a hit is one. Above that it climbs smoothly to its full height.
    """
    rise = height * _LOW_SLOPE
    if height > HITS_BELOW_HEIGHT:
        above = (height - HITS_BELOW_HEIGHT) / (arc_height - HITS_BELOW_HEIGHT)
        rise += above**2 * (1 + _KNEE) / (above + _KNEE) * arc_height * (1 - _LOW_SLOPE)
    return rise


def draw_warnings(stage: Stage, scene: Scene) -> None:
    """A ring where each lob will land, which fills as it comes down."""
    for missile in scene.missiles:
        if missile.row.splash and stage.shows(*missile.landing, margin=missile.row.splash):
            launch, radius = missile.launch, missile.row.splash
            is_ours = launch.owner == scene.viewer_id or (
                scene.me and 0 < launch.team == scene.me.team
            )
            colour = team_colour(_team(missile, scene)) if is_ours else RED
            stage.blob(*missile.landing, radius * 1.1, colour, 0.12 + 0.2 * missile.progress)
            stage.ring(*missile.landing, radius, colour, 2)
            stage.ring(*missile.landing, max(2, radius * missile.progress), mix(colour, WHITE, 0.5))


def draw_missiles(stage: Stage, scene: Scene) -> None:
    for missile in scene.missiles:
        x, y, height = missile.path[0]
        if stage.shows(x, y, margin=100 + height):
            _draw_missile(stage, missile, _team(missile, scene), scene.tick)


def draw_aiming_arc(stage: Stage, scene: Scene, me: Me, aim_point: Point) -> None:
    """For a weapon that lobs: the very flight that a shot would take."""
    if me.held is None or not is_lobbed(row := me.held.row):
        return
    aim = pack_aim(aim_point[0] - me.x, aim_point[1] - me.y)
    shot = (me.state.shots + 1) % 256
    launch = Launch(me.id, shot, me.team, me.held.index, 0, round(me.x), round(me.y), *aim)
    flight = plan_flight(launch, row, scene.world.arena)
    marching = scene.tick / 30 % 1
    t = np.append(np.arange(_GUIDE_DOTS) + marching, _GUIDE_DOTS) / _GUIDE_DOTS * flight.end_t
    ends = np.array([flight.start], float), np.array([flight.target])
    points, heights = PROJECTILE_KINDS[row.kind].motion(*ends, np.array([row.arc_height]), t)
    colour = PAPER if flight.end_t == 1 else RED
    for (x, y), height in zip(points[1:].tolist(), heights[1:].tolist(), strict=True):
        stage.blob(x, y, 3, INK, 0.3)
        stage.ring(x, y - drawn_rise(height, row.arc_height), 3, INK, 0)
        stage.ring(x, y - drawn_rise(height, row.arc_height), 2, colour, 0)
    landing = stage.in_view(*points[-1].tolist())
    for dash in range(12):
        start = (dash + marching / 2) * math.tau / 12
        stage.paint.arc(landing, max(row.splash, 12), start, start + 0.3, colour, 1.2)


@cache
def _trail(colour: Colour, pieces: int) -> list[tuple[Colour, float]]:
    """Each piece's colour and width, from the tip backwards."""
    fading = [piece / pieces for piece in range(pieces)]
    return [(mix(colour, WHITE, 0.5 * (1 - share)), 3.4 * (1 - share)) for share in fading]


def _team(missile: Missile, scene: Scene) -> int:
    return shown_team(missile.launch.team, missile.launch.owner, scene.viewer_id)


def _draw_missile(stage: Stage, missile: Missile, team: int, tick: float) -> None:
    row, colour = missile.row, team_colour(team)
    points = [(x, y - drawn_rise(height, row.arc_height)) for x, y, height in missile.path]
    (x, y, height), (tip_x, tip_y), (behind_x, behind_y) = missile.path[0], *points[:2]
    has_moved = (tip_x, tip_y) != (behind_x, behind_y)
    tangent = (
        angles.towards(tip_x - behind_x, tip_y - behind_y) if has_moved else missile.launch.aim
    )

    dx, dy = angles.direction(missile.launch.aim)
    # It flies from the archer's centre, but is not drawn behind the bow.
    ahead = max(0, _BOW_REACH - math.hypot(x - missile.launch.x, y - missile.launch.y))
    tip_x, tip_y = tip_x + dx * ahead, tip_y + dy * ahead
    tag = projectile_tag(row)
    shadow = (Layer("projectiles", tag),)
    stage.sprite(shadow, x + dx * ahead, y + dy * ahead + 4, missile.launch.aim, 1, 0.45, -255)
    for (near, far), look in zip(
        pairwise(points[1:]), _trail(colour, len(points) - 2), strict=True
    ):
        stage.line(near, far, *look)

    if tag in ("bolt", "storm_arrow"):
        stage.glow(tip_x, tip_y, 44, from_hex(row.tint), 0.5)
    frame = stage.sprites.looping_frame("projectiles", tag, tick)
    zoom = 1.1 + height / 400  # Higher is nearer the eye.
    stage.sprite((Layer("projectiles", tag, frame, colour),), tip_x, tip_y, tangent, zoom)
