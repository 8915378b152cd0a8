"""Keeps pictures on the quick paths among pygame's many ways to blit."""

import pygame

# pygame's own blending is written for x86. Translated for ARM, it is slower than SDL's.
_PACKED_BLENDS_FASTER = pygame.system.get_cpu_instruction_sets()["NEON"]


def pack(picture: pygame.Surface) -> pygame.Surface:
    """Run-length encodes a finished picture, so that a blit skips clear pixels and copies solid.

    It pays where few pixels are translucent, and the picture is blitted many times as it is.
    It can then go only on an opaque surface: on any other, its soft edges would come out solid.
    """
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture


def pack_translucent(picture: pygame.Surface) -> pygame.Surface:
    """`pack` for a picture that is mostly translucent, on processors where that pays."""
    return pack(picture) if _PACKED_BLENDS_FASTER else picture


def faded(picture: pygame.Surface, opacity: float) -> pygame.Surface:
    """Even with its copy, this is quicker to blit than a picture faded by `set_alpha`."""
    if opacity >= 1:
        return picture
    copy = picture.copy()
    copy.set_alpha(255)  # Without the flag, this undoes `pack`.
    copy.fill((255, 255, 255, max(0, round(255 * opacity))), special_flags=pygame.BLEND_RGBA_MULT)
    return copy
