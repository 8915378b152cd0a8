"""The pictures in the sky. They are soft and hazy, so that none is taken for ground."""

from functools import lru_cache
from random import Random

import numpy as np
import pygame

from game.view.terrain.canvas import lump
from game.view.terrain.colour import Colour, Ramp, faded, lit, mix
from game.view.terrain.noise import Field, fractal_noise, smoothstep, value_noise
from game.view.terrain.palette import SkyPalette
from game.view.terrain.studio import Studio

SAMPLE = 2  # Clouds are worked out once every few units, and then stretched.
BACKDROP_SAMPLES = (768, 450)
CLOUD_SAMPLES = (260, 128)


def backdrop(studio: Studio) -> pygame.Surface:
    """A sea of clouds that wraps around at its edges."""
    picture = _stretch(studio, _backdrop_samples(studio.palette.sky))
    if studio.palette.sky.aurora:
        _add_stars(picture, studio)
    return picture


def cloud(studio: Studio, variant: int) -> pygame.Surface:
    return _stretch(studio, _cloud_samples(studio.palette.sky, variant))


def islet(studio: Studio, variant: int) -> pygame.Surface:
    """A far island, with a few broken columns."""
    palette, random = studio.palette, Random(variant)
    size = 15 + variant * 3.5

    def far(colour: Colour) -> Colour:
        return mix(colour, palette.sky.haze, 0.8 - variant * 0.015)

    canvas = studio.canvas(size * 2, size * 2.6, fringe=palette.sky.haze)
    level = size * 0.8
    for across in (-0.6, 0.6, -0.3, 0.3, 0):
        x = size * (1 + across * 0.95)
        tip = (x - across * size * 0.2, level + size * random.uniform(1.2, 1.7) * (1 - abs(across)))
        canvas.polygon(far(palette.rock), [(x - size * 0.33, level), (x, level), tip])
        canvas.polygon(far(lit(palette.rock, -0.7)), [(x, level), (x + size * 0.33, level), tip])
    top = [(x, level + y * 0.36) for x, y in lump(random, (size, 0), size * 1.05, 12)]
    canvas.polygon(far(palette.grass), top)
    for column in range(variant % 4):
        x, height = size * (0.55 + column * 0.32), size * random.uniform(0.2, 0.6)
        canvas.box(far(palette.floor), (x, level - height, size * 0.14, height))
        canvas.box(far(palette.wall), (x + size * 0.08, level - height, size * 0.07, height))
    return canvas.finish()


def mote(studio: Studio) -> pygame.Surface:
    colour = studio.palette.sky.mote
    canvas = studio.canvas(6, 6, fringe=colour)
    canvas.disc(faded(colour, 0.15), (3, 3), 3)
    canvas.disc(faded(colour, 0.7), (3, 3), 1.4)
    return canvas.finish()


@lru_cache(maxsize=4)  # The samples serve for every size of window.
def _backdrop_samples(sky: SkyPalette) -> pygame.Surface:
    size = BACKDROP_SAMPLES
    picture = pygame.Surface(size)
    depths = Ramp([(0.15, faded(sky.deep, 1)), (0.95, faded(sky.glow, 1))])
    picture.blit(depths.paint(0.5 + fractal_noise(size, (4, 3), 4, seed=5) * 0.6))
    if sky.aurora:
        _add_aurora(picture, sky)
    billows = _billows(size, seed=1)
    for bank, opacity in enumerate((0.35, 0.5, 0.7)):
        puffs = np.roll(billows, (bank * 97, bank * 211), (0, 1))
        density = value_noise(size, (6 - bank, 8 - bank), seed=7 + bank) * 0.7 + puffs
        density -= 0.16 + bank * 0.14 + (0.15 if sky.aurora else 0)
        picture.blit(_shade_cloud(density, sky, opacity, sunlight=0.4 + bank * 0.18))
    return picture


@lru_cache(maxsize=16)
def _cloud_samples(sky: SkyPalette, variant: int) -> pygame.Surface:
    width, height = CLOUD_SAMPLES
    x = np.linspace(-1, 1, width, dtype=np.float32)[None, :]
    y = np.linspace(-1, 1, height, dtype=np.float32)[:, None]
    reach = np.hypot(x, y)
    density = 0.36 - reach * 0.75 + _billows(CLOUD_SAMPLES, variant)
    density += value_noise(CLOUD_SAMPLES, (5, 3), variant) * 0.16 - smoothstep(reach, 0.8, 1)
    picture = _shade_cloud(density, sky, opacity=0.78, sunlight=0.9)
    return picture.subsurface(picture.get_bounding_rect(min_alpha=2))


def _billows(size: tuple[int, int], seed: int) -> Field:
    """Overlapping domes, large and small, which give clouds their cauliflower edges."""
    random = Random(seed)
    width, height = size
    total = np.zeros((height, width), np.float32)
    for radius, strength in ((32, 0.2), (13, 0.085)):
        axis = np.linspace(-1, 1, 2 * radius, dtype=np.float32)
        dome = 1 - axis[None, :] ** 2 - axis[:, None] ** 2
        layer = np.zeros((height + 2 * radius, width + 2 * radius), np.float32)
        for _ in range(width * height // radius**2):
            x, y = random.randrange(width), random.randrange(height)
            spot = layer[y : y + 2 * radius, x : x + 2 * radius]
            np.maximum(spot, dome, out=spot)
        # Fold what spills over the far edges back onto the near ones.
        layer[: 2 * radius] = np.maximum(layer[: 2 * radius], layer[height:])
        layer[:, : 2 * radius] = np.maximum(layer[:, : 2 * radius], layer[:, width:])
        total += layer[:height, :width] * strength
    return total


def _shade_cloud(
    density: Field, sky: SkyPalette, opacity: float, sunlight: float
) -> pygame.Surface:
    # A spot is lit where the cloud thins out toward the sun.
    facing = density - np.roll(density, (5, 2), (0, 1))
    slope = density - np.roll(density, (20, 8), (0, 1))
    light = 0.3 + facing * 1.5 + slope * 1.3
    bright = mix(sky.cloud, sky.cloud_light, sunlight)
    picture = Ramp([(0, faded(sky.cloud, 1)), (1, faded(bright, 1))]).paint(light)
    # Sunlit edges are crisp; the others melt away.
    edge = smoothstep(density / np.clip(0.16 - slope * 0.9, 0.03, 0.4), 0, 1)
    pygame.surfarray.pixels_alpha(picture)[:] = edge.T * (255 * opacity)
    return picture


def _stretch(studio: Studio, picture: pygame.Surface) -> pygame.Surface:
    size = (studio.pixels(picture.width * SAMPLE), studio.pixels(picture.height * SAMPLE))
    return pygame.transform.smoothscale(picture, size)


def _add_aurora(picture: pygame.Surface, sky: SkyPalette) -> None:
    """Curtains with a sharp, wavy hem and rays that fade upward."""
    width, height = picture.size
    rows = np.arange(height, dtype=np.float32)[:, None]
    hem_colour, ray_colour = sky.aurora
    ramp = Ramp(
        [(0, faded(ray_colour, 0)), (0.3, faded(ray_colour, 0.3)), (1, faded(hem_colour, 0.75))]
    )
    for curtain in range(2):
        hem = height * (0.3 + curtain / 2) + fractal_noise((width, 1), (5, 1), 2, curtain) * 80
        rays = 0.85 + fractal_noise((width, 1), (60, 1), 2, curtain) * 0.2
        rays += value_noise((width, 1), (6, 1), curtain + 2) * 0.3
        above = (hem - rows) % height
        picture.blit(ramp.paint(smoothstep(above, 0, 14) * np.exp(-above / 54) * rays * 1.25))


def _add_stars(picture: pygame.Surface, studio: Studio) -> None:
    random = Random(1)
    for _ in range(420):
        size = max(1, studio.pixels(random.choice((1, 1, 1, 2))))
        star = (random.randrange(picture.width), random.randrange(picture.height), size, size)
        brightness = random.randint(25, 120)
        picture.fill((brightness,) * 3, star, special_flags=pygame.BLEND_RGB_ADD)
