"""The F3 overlay: each fighter's three shapes, their layers, and their clips and frames."""

from game.client.figures import Figure
from game.client.scene import Scene
from game.sim.body import COLLIDER_RADIUS
from game.sim.boxes import HURTBOX_RADIUS, blade_hitbox, layer_of, mask_of
from game.sim.firing import hitbox_is_live
from game.view.colours import GOLD, GREEN, RED, WHITE
from game.view.crowd import Crowd
from game.view.fighters import legs_pose
from game.view.paint import around
from game.view.stage import Stage
from game.view.weapon_art import pose, sheet_for


def draw_boxes(stage: Stage, scene: Scene, crowd: Crowd) -> None:
    for figure in scene.figures:
        if crowd.is_in_sight(figure.id) and stage.shows(figure.x, figure.y):
            stage.ring(figure.x, figure.y, COLLIDER_RADIUS, WHITE)
            stage.ring(figure.x, figure.y, HURTBOX_RADIUS, GOLD if figure.state.ducked else GREEN)
            _draw_hitbox(stage, figure)
            for number, line in enumerate(_description(stage, figure)):
                at = stage.in_view(figure.x, figure.y + 32 + 12 * number)
                stage.paint.text(line, at, 10, WHITE, "center", outlined=True)
    for missile in scene.missiles:
        x, y, _ = missile.path[0]
        stage.ring(x, y, 3, RED, 0)


def _draw_hitbox(stage: Stage, figure: Figure) -> None:
    if figure.held and hitbox_is_live(figure.held, figure.state.phase, figure.phase_ticks):
        box = blade_hitbox(figure.held.row, figure.x, figure.y, figure.aim)
        centre, edges = (
            stage.in_view(box.x, box.y),
            (box.facing - box.half_arc, box.facing + box.half_arc),
        )
        stage.paint.arc(centre, box.radius, *edges, RED, 2)
        for edge in edges:
            stage.paint.line(centre, around(centre, edge, box.radius), RED, 2)


def _description(stage: Stage, figure: Figure) -> list[str]:
    lines = [
        f"layer {layer_of(figure.team):03b}  mask {mask_of(figure.team):03b}",
        "legs {} {}".format(*legs_pose(stage.sprites, figure)),
    ]
    if weapon := figure.held:
        sheet = sheet_for(stage.sprites, weapon.row)
        tag, frame = pose(stage.sprites, sheet, weapon, figure.state.phase, figure.phase_ticks)
        lines.append(f"{weapon.row.name} {tag} {frame}")
    return lines
