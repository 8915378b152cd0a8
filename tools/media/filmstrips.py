"""Strips of moments from the real game, to judge whether an action reads."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.app.app import App
from game.client import Controls
from game.content.bundle import PLAYER_UNIT, Content
from game.content.measures import TICK_SECONDS, TILE
from game.sim import angles
from game.sim.arsenal import give_weapon
from game.view.camera import LEAN
from game.view.colours import INK
from tools.media.rig import Rig
from tools.testbed import Bed, arena_from_sketch, stock_tables

_YARD = """
    ....................
    ....................
    ....................
    ...1.............2..
    ....................
    ....................
    ....................
    ....................
    .......#............
    .......#............
    .......#............
    ....................
"""
_OPEN_ROW, _WALLED_ROW = 3.5, 9.5
_CLOSE = pygame.Rect(-50, -60, 140, 120)  # Round the fighter, in units.
_WIDE = pygame.Rect(-50, -70, 520, 120)
_TALL = pygame.Rect(-50, -200, 520, 290)


class _Shoot:
    """One fighter with one weapon, facing some enemies who stand still."""

    def __init__(self, app: App, weapon: str, row: float, enemies_at: list[float]) -> None:
        self.rig = rig = Rig(app, Bed(Content(stock_tables(), arena_from_sketch(_YARD))))
        battle, fighter = rig.bed.room.match.battle, rig.bed.fighter(rig.client)
        catalogue = battle.world.catalogue
        fighter.body.place(3.5 * TILE, row * TILE)
        give_weapon(fighter.arsenal, catalogue, catalogue.weapons_by_name[weapon])
        for distance in enemies_at:
            enemy = rig.bed.room.match.join("", is_bot=False)
            battle.spawn(
                enemy.id, 2, catalogue.units[PLAYER_UNIT], fighter.body.x + distance, fighter.body.y
            )
        rig.puppet.cursor = (enemies_at[0] / (1 + LEAN) if enemies_at else 200), 0
        rig.run(0.3, draws=False)
        rig.puppet.controls = Controls(slot=catalogue.weapons_by_name[weapon].row.slot)
        rig.run(2, draws=False)

    def tap(self, controls: Controls) -> None:
        self.rig.puppet.controls = controls
        self.rig.run(draws=False)
        self.rig.puppet.controls = Controls()

    def film(
        self,
        crop: pygame.Rect,
        count: int,
        ticks_apart: int,
        direct: Callable[[int], None] | None = None,
    ) -> list[pygame.Surface]:
        rig, pictures = self.rig, []
        for number in range(count):
            if direct:
                direct(number)
            surface, scene = rig.app.window.begin_frame(), rig.screen.scene
            stage = rig.screen.theatre.battlefield.draw(surface, scene, rig.puppet.cursor)
            area = pygame.FRect(crop).move(stage.in_view(*scene.eye))
            pictures.append(surface.subsurface(stage.paint.pixels(area)).copy())
            rig.run(ticks_apart * TICK_SECONDS, draws=False)
        return pictures


def save_filmstrips(app: App, folder: Path) -> None:
    def attack(weapon: str, row: float, enemies_at: list[float]) -> _Shoot:
        shoot = _Shoot(app, weapon, row, enemies_at)
        shoot.tap(Controls(fire=True))
        return shoot

    strips = {
        "bow_draw": (attack("longbow", _OPEN_ROW, []).film(_CLOSE, 8, 4), 8),
        "bow_shot": (attack("longbow", _OPEN_ROW, [250, 380]).film(_WIDE, 12, 6), 2),
        "lob": (attack("siege_bow", _WALLED_ROW, [380]).film(_TALL, 9, 11), 3),
        "sword": (attack("sword", _OPEN_ROW, [60]).film(_CLOSE, 8, 4), 8),
    }
    reload = attack("rifle", _OPEN_ROW, [])
    reload.tap(Controls(reload=True))
    strips["reload"] = reload.film(_CLOSE, 8, 12), 8

    turn = _Shoot(app, "rifle", _OPEN_ROW, [])

    def swing_round(number: int) -> None:
        dx, dy = angles.direction(angles.from_degrees(min(number * 40, 120)))
        turn.rig.puppet.cursor = dx * 200, dy * 200

    strips["turn"] = turn.film(_CLOSE, 8, 4, swing_round), 8
    for name, (pictures, columns) in strips.items():
        pygame.image.save(_laid_out(pictures, columns), folder / f"{name}.png")


def _laid_out(pictures: list[pygame.Surface], columns: int) -> pygame.Surface:
    width, height = pictures[0].width + 2, pictures[0].height + 2
    sheet = pygame.Surface((columns * width, -(-len(pictures) // columns) * height))
    sheet.fill(INK)
    for index, picture in enumerate(pictures):
        sheet.blit(picture, (index % columns * width + 1, index // columns * height + 1))
    return sheet
