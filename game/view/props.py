"""Draws what stands on the map: platforms, pickups, flags and the fallen."""

import math

from game.client.scene import Scene
from game.content.measures import TICK_SECONDS, to_ticks
from game.net.messages import Mark, Marker
from game.sim.platforms import Platform
from game.view.colours import GOLD, GREEN, INK, PAPER, from_hex, team_colour
from game.view.sprites import Layer
from game.view.stage import Stage
from game.view.terrain import PlatformArt
from game.view.weapon_art import side_view

BLINK_TICKS = to_ticks(0.9)

_REVIVE_TICKS = to_ticks(2)
_REVIVE_RADIUS = 64


def draw_platforms(stage: Stage, art: PlatformArt, scene: Scene) -> None:
    for platform in scene.world.ground.platforms:
        x, y, angle = platform.pose(scene.tick)
        if stage.shows(x, y, margin=platform.radius + 40):
            spec, opacity = platform.spec, _opacity(platform, scene.tick)
            if opacity:
                art.draw(
                    stage.surface,
                    spec.look,
                    spec.width,
                    spec.height,
                    *stage.in_pixels(x, y),
                    angle,
                    opacity,
                )
            else:  # A mote marks where the next one will be.
                stage.glow(x, y, 26, (90, 230, 220), 0.35)


def draw_pickups(stage: Stage, scene: Scene) -> None:
    catalogue = scene.world.catalogue
    for spot in scene.pickups:
        if not stage.shows(spot.x, spot.y):
            continue
        row = catalogue.pickups[spot.item]
        bob = math.sin(scene.tick * TICK_SECONDS * 2.5 + spot.x) * 2.5
        stage.blob(spot.x, spot.y + 12, 15, INK, 0.3)
        if row.gives == "weapon":
            weapon = catalogue.weapons_by_name[row.item].row
            stage.glow(spot.x, spot.y, 56, from_hex(weapon.tint), 0.4)
            stage.ring(spot.x, spot.y, 27, from_hex(weapon.tint), 1.5)
            stage.sprite((side_view(stage.sprites, weapon),), spot.x, spot.y + bob - 2, -4096, 0.5)
        else:
            stage.glow(spot.x, spot.y, 38, GREEN if row.gives == "health" else GOLD, 0.25)
            tag = row.sprite if stage.sprites.has("pickups", row.sprite) else "crate"
            stage.sprite((Layer("pickups", tag),), spot.x, spot.y + bob - 2, zoom=0.9)


def marker_position(marker: Marker, scene: Scene) -> tuple[float, float] | None:
    """None for a flag whose carrier we cannot see."""
    if marker.mark is not Mark.FLAG_CARRIED:
        return scene.world.ground.to_world(marker.platform, marker.x, marker.y, scene.tick)
    places = {blip.id: (blip.x, blip.y) for blip in scene.radar}
    places |= {figure.id: (figure.x, figure.y) for figure in scene.figures}
    return places.get(marker.fighter)


def draw_stands(stage: Stage, scene: Scene) -> None:
    """What lies under the fighters."""
    if scene.mode == "ctf":
        for stand in scene.world.arena.flags:
            layer = Layer("flag", "stand", 0, team_colour(stand.team))
            stage.sprite((layer,), stand.x, stand.y, zoom=1.3)
    for marker in scene.ledger.standing.markers:
        if marker.mark in (Mark.FALLEN, Mark.REVIVING):
            _draw_fallen(stage, marker, scene)


def draw_flag(stage: Stage, marker: Marker, x: float, y: float, tick: float) -> None:
    colour = team_colour(marker.team)
    stage.glow(x, y - 10, 60, colour, 0.35)
    frame = stage.sprites.looping_frame("flag", "wave", tick)
    is_carried = marker.mark is Mark.FLAG_CARRIED
    stage.sprite(
        (Layer("flag", "wave", frame, colour),), x, y, -3000 * is_carried, 1 if is_carried else 1.2
    )
    if marker.mark is Mark.FLAG_DROPPED:
        seconds = str(max(0, math.ceil((marker.until_tick - tick) * TICK_SECONDS)))
        stage.paint.text(seconds, stage.in_view(x, y + 16), 14, PAPER, "center", outlined=True)


def _draw_fallen(stage: Stage, marker: Marker, scene: Scene) -> None:
    last_frame = stage.sprites.frame_count("death", "death") - 1
    stage.ring(marker.x, marker.y, _REVIVE_RADIUS, GREEN, 1.5)
    stage.sprite(
        (Layer("death", "death", last_frame, team_colour(marker.team)),), marker.x, marker.y
    )
    if marker.mark is Mark.REVIVING:
        done = min(max(1 - (marker.until_tick - scene.tick) / _REVIVE_TICKS, 0.01), 1)
        centre, top = stage.in_view(marker.x, marker.y), -math.pi / 2
        stage.paint.arc(centre, _REVIVE_RADIUS, top, top + done * math.tau, GREEN, 6)


def _opacity(platform: Platform, tick: float) -> float:
    left = platform.ticks_left(tick)
    if left >= BLINK_TICKS or not left:
        return float(left > 0)
    return 0.65 + 0.35 * math.cos((BLINK_TICKS - left) ** 1.35 / 7)  # Faster as the end nears.
