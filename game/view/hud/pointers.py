"""Arrows towards objectives that are off the screen."""

import math

from game.client.scene import Scene
from game.net.messages import Mark
from game.view.colours import GREEN, INK, PANEL, team_colour
from game.view.hud.minimap import draw_marker_icon
from game.view.paint import Paint, around
from game.view.props import marker_position
from game.view.stage import Stage

_MOST_POINTERS = 6
_ORBIT = 0.34  # Of the screen's width and height: inside the panels at the edges.


def draw_pointers(paint: Paint, stage: Stage, scene: Scene) -> None:
    area = paint.area
    for marker in scene.ledger.standing.markers[:_MOST_POINTERS]:
        place = marker_position(marker, scene)
        if place is None or stage.shows(*place, margin=0):
            continue
        bearing = math.atan2(place[1] - scene.eye[1], place[0] - scene.eye[0])
        x = area.centerx + math.cos(bearing) * area.w * _ORBIT
        y = area.centery + math.sin(bearing) * area.h * _ORBIT
        colour = GREEN if marker.mark in (Mark.FALLEN, Mark.REVIVING) else team_colour(marker.team)
        tip = [
            around((x, y), bearing + turn, reach)
            for turn, reach in ((0, 26), (0.6, 15), (-0.6, 15))
        ]
        paint.polygon(tip, colour, INK)
        paint.circle((x, y), 16, colour)
        paint.circle((x, y), 14, PANEL)
        draw_marker_icon(paint, (x, y), marker.mark, marker.team, 8)
