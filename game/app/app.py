"""The window's main loop, the stack of screens, and what they all share."""

import datetime
import gc
import time
from collections.abc import Callable
from typing import Self

import pygame

from game.app.bindings import Bindings
from game.app.devices import Devices, Press
from game.app.preferences import load_preferences, save_preferences
from game.app.ui.toast import Toast
from game.app.window import Window
from game.audio.mixer import Mixer
from game.content.library import STOCK_ASSETS, Library
from game.content.measures import VIEW_HEIGHT, VIEW_WIDTH
from game.content.phrases import phrase
from game.storage import home
from game.view.paint import Paint, Point
from game.view.sprites import Sprites

_LONGEST_FRAME_SECONDS = 0.1  # Animations skip no more than this after a stall.
# Play makes next to no cyclic garbage, and this is more objects than it takes to fill the caches.
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class Screen:
    """Every screen in the stack is updated. The bottom and top are drawn; the top gets input."""

    has_own_scale = False  # True to be drawn at the player's interface scale.

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def is_on_top(self) -> bool:
        return self.app.screens[-1:] == [self]

    def handle(self, event: pygame.Event, presses: list[Press]) -> None:
        pass

    def update(self, seconds: float) -> None:
        pass

    def draw(self, paint: Paint) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Lets go of whatever it holds. Called once, when it leaves the stack."""


class App:
    def __init__(
        self,
        library: Library,
        go_home: Callable[["App", str], None],
        size: tuple[int, int] = (VIEW_WIDTH, VIEW_HEIGHT),
    ) -> None:
        self.window = Window(size)
        self.screens: list[Screen] = []
        self.toast = Toast()
        self.name_override: str | None = None
        self.work_seconds = 0.0  # What the last frame took, without its wait.
        self._go_home = go_home
        self._preferences_path = home() / "settings.json"
        self.preferences, damaged = load_preferences(self._preferences_path)
        self._may_save = damaged != self._preferences_path  # It could not be moved out of the way.
        self.bindings = Bindings(self.preferences)
        self.devices = Devices(self.bindings)
        self._wants_screenshot = False
        self._library = library
        self.sprites = Sprites(library)
        self.mixer = Mixer(library)
        self.apply_preferences()
        if damaged:
            self.toast.show(self.say("settings_damaged", damaged.name), seconds=10)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.show()
        self.window.close()
        pygame.quit()

    @property
    def player_name(self) -> str:
        return self.name_override or self.preferences.name

    @property
    def mouse(self) -> Point:
        """In a menu's points."""
        view, (x, y) = self.window.view, self.devices.mouse
        return (x - view.x) * VIEW_HEIGHT / view.h, (y - view.y) * VIEW_HEIGHT / view.h

    def say(self, key: str, *arguments: object) -> str:
        return phrase(key, *arguments, language=self.preferences.language)

    def label_of(self, action: str, on_gamepad: bool | None = None) -> str:
        """What to press for an action, by default on the device that is in use."""
        on_gamepad = self.devices.on_gamepad if on_gamepad is None else on_gamepad
        button = self.bindings.button(action, on_gamepad) or self.bindings.button(action, False)
        return self.say(*self.bindings.label(button or ""))

    def use_library(self, library: Library) -> None:
        """Takes pictures and sounds from a mod, or from the stock again."""
        if library.roots == self._library.roots == [STOCK_ASSETS]:
            return  # A mod is read again, because its author may be at work on it.
        self.sprites.unload()
        self._library, self.sprites = library, Sprites(library)
        self.mixer.use_library(library)
        self._preload()

    def settle(self) -> None:
        """Does now what would otherwise hold up a frame in the middle of play."""
        self._preload()
        gc.freeze()  # What is loaded by now stays, so no collection need walk it.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)

    def _preload(self) -> None:
        self.sprites.preload()
        self.mixer.preload()

    def apply_preferences(self) -> None:
        preferences = self.preferences
        self.window.set_fullscreen(preferences.fullscreen)
        self.mixer.effects_volume = preferences.master_volume * preferences.effects_volume
        self.mixer.music_volume = preferences.master_volume * preferences.music_volume

    def save_preferences(self) -> None:
        self.apply_preferences()
        if self._may_save:
            save_preferences(self.preferences, self._preferences_path)

    def show(self, *screens: Screen) -> None:
        """Replaces the whole stack. With none, the program ends."""
        while self.screens:
            self.pop()
        self.screens += screens

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)

    def pop(self) -> None:
        self.screens.pop().close()

    def go_home(self, reason: str = "") -> None:
        self._go_home(self, reason)

    def run(self) -> None:
        started = time.perf_counter()
        while self.screens:
            previous, started = started, time.perf_counter()
            self.frame(min(started - previous, _LONGEST_FRAME_SECONDS))
            self.work_seconds = time.perf_counter() - started
            # Our own cap, because some drivers claim to wait for the display and do not.
            time.sleep(max(0, 1 / self.preferences.frame_cap - self.work_seconds))

    def frame(self, seconds: float) -> None:
        self.update(seconds)
        if self.screens:
            self.draw(self.window.begin_frame())
            self.window.end_frame()

    def update(self, seconds: float) -> None:
        for event in pygame.event.get():
            self._handle(event)
        self.window.update(seconds)
        for screen in list(self.screens):
            if screen in self.screens:
                screen.update(seconds)
        self.mixer.update(seconds)
        self.toast.update(seconds)

    def _handle(self, event: pygame.Event) -> None:
        presses = self.devices.handle(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.show()
        for button, is_repeat in presses:
            self._wants_screenshot |= not is_repeat and self.bindings.action(button) == "screenshot"
        if self.screens:
            self.screens[-1].handle(event, presses)

    def draw(self, surface: pygame.Surface) -> None:
        scale, language = surface.height / VIEW_HEIGHT, self.preferences.language
        for screen in dict.fromkeys((self.screens[0], self.screens[-1])):
            zoom = self.preferences.interface_scale if screen.has_own_scale else 1
            screen.draw(Paint(surface, scale * zoom, language))
        if self._wants_screenshot:
            self._wants_screenshot = False
            self._save_screenshot(surface)
        self.toast.draw(Paint(surface, scale, language))

    def _save_screenshot(self, surface: pygame.Surface) -> None:
        stamp = datetime.datetime.now().strftime("%Y-%m-%d_%H-%M-%S_%f")[:-3]
        path = home() / "screenshots" / f"{stamp}.png"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            pygame.image.save(surface, path)
        except (OSError, pygame.error) as error:
            self.toast.show(self.say("not_saved", error))
        else:
            self.mixer.play("shutter")
            self.toast.show(self.say("saved", path))
