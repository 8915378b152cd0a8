"""The README's screenshot and animation: a real session, with a bot's brain at the controls."""

from collections.abc import Callable
from pathlib import Path

import pygame
from PIL import Image

from game.app.app import App
from game.client import Scene
from game.content.measures import TICK_RATE, TICK_SECONDS, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.arsenal import Phase
from server.bots.style import Style
from server.host.settings import Settings
from tools.media.rig import Rig
from tools.testbed import Bed, stock_content

SEARCHED_SECONDS = 90
ANIMATION_SECONDS = 7
ANIMATION_SIZE = 800, 450

_TICKS_PER_FRAME = 3


def save_footage(app: App, folder: Path, seed: int) -> None:
    """Plays the same seeded match twice: once to find its liveliest stretch, once to film it."""
    liveliness = _play(app, seed, SEARCHED_SECONDS * TICK_RATE, lambda tick, rig: None)
    length = ANIMATION_SECONDS * TICK_RATE
    first = max(range(len(liveliness) - length), key=lambda t: sum(liveliness[t : t + length]))
    peak = max(range(len(liveliness)), key=lambda tick: liveliness[tick])
    frames: list[Image.Image] = []

    def film(tick: int, rig: Rig) -> None:
        in_animation = first <= tick < first + length and tick % _TICKS_PER_FRAME == 0
        if in_animation or tick == peak:
            picture = rig.picture()
            image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
            if tick == peak:
                image.save(folder / "screenshot.jpg", quality=90, subsampling=0)
            if in_animation:
                frames.append(image.resize(ANIMATION_SIZE, Image.Resampling.LANCZOS))

    _play(app, seed, max(first + length, peak + 1), film)
    duration = round(1000 * _TICKS_PER_FRAME * TICK_SECONDS)
    frames[0].save(
        folder / "play.webp", save_all=True, append_images=frames[1:], duration=duration, quality=55
    )


def _play(app: App, seed: int, ticks: int, on_tick: Callable[[int, Rig], None]) -> list[float]:
    rig = Rig(app, Bed(stock_content("ruins"), Settings(bots=16, score_limit=80), seed))
    rig.style = Style.GUNNER
    liveliness = []
    for tick in range(ticks):
        rig.run(draws=False)
        liveliness.append(_liveliness(rig.screen.scene))
        on_tick(tick, rig)
    return liveliness


def _liveliness(scene: Scene) -> float:
    def is_central(x: float, y: float) -> bool:
        return (
            abs(x - scene.eye[0]) < 0.4 * VIEW_WIDTH and abs(y - scene.eye[1]) < 0.38 * VIEW_HEIGHT
        )

    if scene.me is None:
        return -5
    enemies = sum(f.team != scene.me.team and is_central(f.x, f.y) for f in scene.others)
    missiles = sum(0.25 < m.progress < 0.8 and is_central(*m.path[0][:2]) for m in scene.missiles)
    poses = (platform.pose(scene.tick) for platform in scene.world.ground.platforms)
    over_the_sky = any(is_central(pose.x, pose.y) for pose in poses)
    firing = scene.me.state.phase is Phase.FIRING and scene.me.phase_ticks < 2
    return (
        min(enemies, 3)
        + 2 * min(missiles, 3)
        + 2 * over_the_sky
        + 2 * firing
        - 3 * scene.is_low_on_health
    )
