"""Turns a Scene's cues into particles and jolts of the camera."""

import math
from collections import deque
from random import Random

from game.client.cues import Acted, Action, Ending, Landed, PickedUp, Tracers
from game.client.figures import Figure
from game.client.scene import Scene
from game.content.arena import WALKABLE
from game.net.events import Died, Hit
from game.sim import angles
from game.sim.body import NO_PLATFORM
from game.view import particles
from game.view.camera import Camera
from game.view.colours import (
    GOLD,
    GREEN,
    PAPER,
    RED,
    WHITE,
    Colour,
    from_hex,
    shown_team,
    team_colour,
)
from game.view.crowd import Crowd
from game.view.paint import Point
from game.view.particles import Particle, Remains
from game.view.sprites import Layer, Sprites
from game.view.stage import Stage
from game.view.weapon_art import sheet_for

_DUST: Colour = (226, 214, 192)
_FIRELIGHT: Colour = (255, 170, 70)
_QUARTER_TURN = angles.FULL_TURN // 4
_DAMAGE_RUN_SECONDS = 0.5
_BUSY_PARTICLES = 60  # Past this, others' shots go without their trimmings.


class Effects:
    def __init__(self, sprites: Sprites, camera: Camera, crowd: Crowd) -> None:
        self.flash_strength = 1.0
        self._sprites = sprites
        self._camera = camera
        self._crowd = crowd
        self._random = Random()
        # From the ground up. When one is full, its oldest gives way.
        self._litter: deque[Particle] = deque(maxlen=60)
        self._remains: deque[Particle] = deque(maxlen=28)
        self._air: deque[Particle] = deque(maxlen=260)
        self._numbers: deque[Particle] = deque(maxlen=24)
        self._damage_shown: dict[int, particles.Number] = {}  # By victim.

    def update(self, scene: Scene, seconds: float) -> None:
        for layer in (self._litter, self._remains, self._air, self._numbers):
            for particle in layer:
                particle.age += seconds
                if isinstance(particle, Remains) and particle.platform != NO_PLATFORM:
                    particle.ride(scene.world.ground, scene.tick)
            living = [particle for particle in layer if particle.age < particle.lifetime]
            layer.clear()
            layer += living
        for cue in scene.cues:
            match cue:
                case Tracers():
                    self._shot(cue, scene)
                case Acted() if cue.figure.id == scene.viewer_id or self._crowd.is_in_sight(
                    cue.figure.id
                ):
                    self._action(cue, scene)
                case Landed():
                    self._landing(cue, scene)
                case Hit():
                    self._hit(cue, scene)
                case Died() if not cue.fell:
                    self._death(cue, scene)
                case PickedUp():
                    colour = GREEN if cue.row.gives == "health" else GOLD
                    self._air.append(particles.Shockwave(cue.x, cue.y, 0.3, 0, 34, colour))

    def draw_ground(self, stage: Stage) -> None:
        _draw(stage, self._litter)
        _draw(stage, self._remains)

    def draw_air(self, stage: Stage) -> None:
        _draw(stage, self._air, margin=700)  # A tracer may start far off screen.

    def draw_numbers(self, stage: Stage) -> None:
        _draw(stage, self._numbers)

    def _shot(self, cue: Tracers, scene: Scene) -> None:
        figure, row = cue.figure, cue.bullets[0].shot.row
        is_mine = figure.id == scene.viewer_id
        trimmings = is_mine or len(self._air) < _BUSY_PARTICLES
        dx, dy = angles.direction(figure.aim)
        barrel = self._sprites.muzzle_distance(sheet_for(self._sprites, row))
        barrel = min(barrel, *(bullet.length for bullet in cue.bullets))
        x, y = figure.x + dx * barrel, figure.y + dy * barrel
        tag = "blast" if row.pellets > 1 else "flash"
        self._air.append(particles.Flipbook(x, y, 0.05, 0, tag, figure.aim, figure.state.shots))
        for bullet in cue.bullets:
            self._air.append(particles.Tracer(x, y, 0.09, 0, bullet.end, from_hex(row.tint)))
            if bullet.stopped and trimmings:
                self._air.append(particles.Flipbook(*bullet.end, 0.15, 0, "impact"))
                if not bullet.victims:
                    self._sparks(*bullet.end, figure.aim + angles.HALF_TURN, GOLD, 2)
                    self._litter.append(particles.Scorch(*bullet.end, 5, 0, 4))
        if trimmings:
            self._air.append(
                particles.Flare(x, y, 0.09, 0, 84, _FIRELIGHT, 0.6 * self.flash_strength)
            )
            self._eject_casing(figure, "shell" if row.pellets > 1 else "casing", scene)
        if is_mine:
            kick = min(9.0, 1.2 + row.damage * row.pellets / 9)
            self._camera.kick(-dx * kick, -dy * kick)

    def _eject_casing(self, figure: Figure, tag: str, scene: Scene) -> None:
        dx, dy = angles.direction(figure.aim)
        x, y = figure.x + dx * 14, figure.y + dy * 14
        velocity = self._scatter(figure.aim + _QUARTER_TURN, 0.4, 230)
        lands = scene.world.arena.tile_at(x + velocity[0] / 7, y + velocity[1] / 7) in WALKABLE
        self._litter.append(particles.Casing(x, y, 3 if lands else 0.3, 0, velocity, tag))

    def _action(self, cue: Acted, scene: Scene) -> None:
        figure = cue.figure
        colour = team_colour(shown_team(figure.team, figure.id, scene.viewer_id))
        match cue.action:
            case Action.STEP if len(self._air) < _BUSY_PARTICLES:
                self._dust(figure.x, figure.y, 1)
            case Action.JUMP | Action.LAND:
                self._dust(figure.x, figure.y, 5)
            case Action.HURT if len(self._air) < _BUSY_PARTICLES:
                self._sparks(figure.x, figure.y, 0, colour, 3, spread=math.pi)
            case Action.SPAWN:
                self._air.append(particles.Shockwave(figure.x, figure.y, 0.45, 0, 56, colour))
                self._air.append(particles.Flare(figure.x, figure.y, 0.45, 0, 84, colour, 0.6))
            case Action.ATTACK if figure.id == scene.viewer_id and figure.held:
                if figure.held.row.kind != "bullet":
                    dx, dy = angles.direction(figure.aim)
                    self._camera.kick(dx * 4, dy * 4)

    def _landing(self, cue: Landed, scene: Scene) -> None:
        row, x, y = cue.row, cue.x, cue.y
        tint = from_hex(row.tint)
        if row.splash:
            self._air.append(particles.Shockwave(x, y, 0.35, 0, row.splash, PAPER))
            self._air.append(particles.Flare(x, y, 0.25, 0, 110, tint, 0.7 * self.flash_strength))
            self._sparks(x, y, 0, GOLD, 10, spread=math.pi)
            self._camera.shake(max(0, 6 - math.dist((x, y), scene.eye) / 50))
        if row.kind != "arrow":
            self._air.append(particles.Flare(x, y, 0.2, 0, 56, tint, 0.8))
            self._sparks(x, y, 0, tint, 6, spread=math.pi)
        elif cue.ending in (Ending.GROUND, Ending.WALL):
            self._dust(x, y, 8 if row.splash else 2)
            if row.splash and cue.platform == NO_PLATFORM:
                self._litter.append(particles.Scorch(x, y, 7, 0, row.splash / 2))
            layer = Layer("projectiles", "stuck", 0, team_colour(cue.team))
            local = scene.world.ground.to_local(cue.platform, x, y, scene.tick)
            self._leave(layer, local, cue.platform, cue.heading, 9, scene)

    def _hit(self, hit: Hit, scene: Scene) -> None:
        if hit.victim == scene.viewer_id:
            dx, dy = angles.direction(hit.heading)
            self._camera.kick(dx * 5, dy * 5)
            self._camera.shake(1.5 + hit.damage / 12)
        for victim in scene.others:
            if victim.id == hit.victim and hit.attacker == scene.viewer_id:
                self._show_damage(hit, victim.x, victim.y - 52)

    def _show_damage(self, hit: Hit, x: float, y: float) -> None:
        """Hits in quick succession add up in one number, where several would pile up unread."""
        total = hit.damage
        earlier = self._damage_shown.pop(hit.victim, None)
        if earlier and earlier.age < _DAMAGE_RUN_SECONDS:
            total += int(earlier.text)
            earlier.age = earlier.lifetime
        colour, size = (RED if hit.fatal else GOLD), 17 + min(total, 100) // 12
        self._damage_shown[hit.victim] = particles.Number(x, y, 0.8, 0, str(total), colour, size)
        self._numbers.append(self._damage_shown[hit.victim])
        if hit.nth_victim > 1:
            self._numbers.append(
                particles.Number(x + 40, y, 1.1, 0, f"x{hit.nth_victim}", WHITE, 26)
            )

    def _death(self, died: Died, scene: Scene) -> None:
        colour = team_colour(shown_team(died.team, died.fighter, scene.viewer_id))
        x, y = scene.world.ground.to_world(died.platform, died.x, died.y, scene.tick)
        self._air.append(particles.Shockwave(x, y, 0.3, 0, 44, colour))
        self._sparks(x, y, died.heading, colour, 9, spread=0.9)
        if scene.world.ground.footing(x, y, round(scene.tick))[0]:
            facing = died.heading + angles.HALF_TURN  # The clip falls backwards.
            self._leave(
                Layer("death", "death", 0, colour),
                (died.x, died.y),
                died.platform,
                facing,
                4,
                scene,
            )

    def _leave(
        self, layer: Layer, local: Point, platform: int, angle: int, seconds: float, scene: Scene
    ) -> None:
        ground = scene.world.ground
        remains = Remains(*ground.to_world(platform, *local, scene.tick), seconds, 0, layer, angle)
        if platform != NO_PLATFORM:
            turned = angles.from_radians(ground.platforms[platform].pose(scene.tick).angle)
            remains.platform, remains.local, remains.local_angle = platform, local, angle - turned
        self._remains.append(remains)

    def _sparks(
        self, x: float, y: float, angle: int, colour: Colour, count: int, spread: float = 1.1
    ) -> None:
        for _ in range(count):
            velocity = self._scatter(angle, spread, 380)
            self._air.append(particles.Spark(x, y, 0.25, 0, velocity, colour))

    def _dust(self, x: float, y: float, count: int) -> None:
        for _ in range(count):
            velocity = self._scatter(0, math.pi, 25 * count)
            self._litter.append(particles.Puff(x, y + 6, 0.5, 0, velocity, 9, _DUST))

    def _scatter(self, angle: int, spread: float, speed: float) -> Point:
        radians = angles.to_radians(angle) + self._random.uniform(-spread, spread)
        speed *= self._random.uniform(0.5, 1.1)
        return math.cos(radians) * speed, math.sin(radians) * speed


def _draw(stage: Stage, layer: deque[Particle], margin: float = 80) -> None:
    for particle in layer:
        if particle.age < particle.lifetime and stage.shows(particle.x, particle.y, margin):
            particle.draw(stage)
