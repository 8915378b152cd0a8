"""The window, and the part of it that the game fills."""

import math
import os

import pygame

from game.content.library import STOCK_ASSETS
from game.hush import hushed
from game.view.battlefield import view_rect
from game.view.colours import INK

SMALLEST_SIZE = 960, 540
SETTLING_SECONDS = 0.5  # A window that changes size again within this is being dragged.


class NoDisplayError(Exception):
    def __init__(self) -> None:
        super().__init__(
            "There is no display to open a window on; to run without one, use arcfire-server."
        )


class Window:
    def __init__(self, size: tuple[int, int]) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or text is blurred.
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            with hushed():
                pygame.display.init()
        except pygame.error:
            raise NoDisplayError from None
        # Lacking a screen, SDL quietly picks a driver that draws nowhere.
        draws_nowhere = pygame.display.get_driver() in ("dummy", "offscreen")
        if draws_nowhere and "SDL_VIDEODRIVER" not in os.environ:
            raise NoDisplayError
        if pygame.display.get_driver() == "x11":
            # SDL would send each frame through OpenGL, which without a GPU takes 40 times as long.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        self._window = pygame.Window("Arcfire", size, resizable=True)
        self._window.minimum_size = SMALLEST_SIZE
        self._window.set_icon(pygame.image.load(STOCK_ASSETS / "sprites" / "icon.png"))
        self._size = self.view.size
        self._seconds_at_size = math.inf
        self._stand_in: pygame.Surface | None = None
        self._is_fullscreen = False
        self._is_aiming = False
        self._blank_cursor = pygame.Cursor((0, 0), pygame.Surface((8, 8), pygame.SRCALPHA))
        pygame.key.stop_text_input()  # Or an IME would swallow WASD.
        pygame.key.set_repeat(350, 40)

    @property
    def view(self) -> pygame.Rect:
        return view_rect(self._window.get_surface().size)

    def close(self) -> None:
        self._window.destroy()

    def update(self, seconds: float) -> None:
        """Everything is baked anew for each size, which is far too slow to follow a drag.

        So until the window settles, frames are drawn at the last size and stretched.
        """
        self._seconds_at_size += seconds
        if self._seconds_at_size > SETTLING_SECONDS:
            self._stand_in = None
        if (size := self.view.size) != self._size:
            if self._seconds_at_size <= SETTLING_SECONDS and self._stand_in is None:
                self._stand_in = pygame.Surface(self._size, 0, self._window.get_surface())
            self._size, self._seconds_at_size = size, 0

    def begin_frame(self) -> pygame.Surface:
        return self._stand_in or self._view_surface()

    def end_frame(self) -> None:
        if self._stand_in:
            surface = self._view_surface()
            pygame.transform.scale(self._stand_in, surface.size, surface)
        self._window.flip()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted and not self._is_fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._is_fullscreen and not wanted:
            self._window.set_windowed()
        self._is_fullscreen = wanted

    def set_aiming(self, aiming: bool) -> None:
        """While aiming, the crosshair stands in for the cursor, which stays in the window."""
        if aiming != self._is_aiming:
            self._is_aiming = self._window.grab_mouse = aiming
            pygame.mouse.set_cursor(self._blank_cursor if aiming else pygame.cursors.arrow)

    def _view_surface(self) -> pygame.Surface:
        """With the bars beside it filled in."""
        surface, view = self._window.get_surface(), self.view
        if view.size == surface.size:
            return surface  # Drawing through a subsurface costs a little more on every call.
        width, height = surface.size
        for bar in (
            (0, 0, width, view.top),
            (0, view.bottom, width, height - view.bottom),
            (0, 0, view.left, height),
            (view.right, 0, width - view.right, height),
        ):
            surface.fill(INK, bar)
        return surface.subsurface(view)
