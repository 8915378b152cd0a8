"""From the devices to the Controls of a fighter."""

from pygame import Rect, Vector2

from game.app.bindings import Bindings
from game.app.devices import Devices
from game.client import Controls
from game.client.figures import Me
from game.content.measures import SLOT_COUNT, VIEW_HEIGHT, VIEW_WIDTH
from game.view.paint import Point

_STICK_REACH = 90, 340  # The crosshair's distance, from a slight tilt to a full one.


class Steering:
    def __init__(self, devices: Devices, bindings: Bindings) -> None:
        self._devices = devices
        self._bindings = bindings
        self._pressed: set[str] = set()  # Actions begun while we were listening, and still held.
        self._tapped: set[str] = set()  # Since the last frame, however briefly.
        self._slot: int | None = None
        self._stick_aim = Vector2(_STICK_REACH[0], 0)

    def press(self, action: str, me: Me | None) -> None:
        self._pressed.add(action)
        self._tapped.add(action)
        if action.startswith("slot_"):
            self._slot = int(action[-1])
        elif action.endswith("_weapon") and me and me.held:
            step = 1 if action == "next_weapon" else -1
            current = (self._slot or me.held.row.slot) - 1
            onward = ((current + step * turn) % SLOT_COUNT for turn in range(1, SLOT_COUNT + 1))
            self._slot = 1 + next(slot for slot in onward if me.slots[slot])

    def release_all(self) -> None:
        """For opening chat or a menu. A key that stays down must be pressed again to count."""
        self._pressed.clear()
        self._tapped.clear()

    def is_held(self, action: str) -> bool:
        buttons = (self._bindings.button(action, on_gamepad) for on_gamepad in (False, True))
        is_down = action in self._pressed and not self._devices.held.isdisjoint(buttons)
        return is_down or action in self._tapped

    def movement(self) -> Point:
        stick = self._devices.stick("LEFT")
        return (
            stick.x + self.is_held("right") - self.is_held("left"),
            stick.y + self.is_held("down") - self.is_held("up"),
        )

    def pointer(self, view: Rect) -> Point:
        """The crosshair, in units from the middle of the view."""
        devices = self._devices
        if not devices.on_gamepad:
            x = (devices.mouse[0] - view.x) / view.w - 0.5
            y = (devices.mouse[1] - view.y) / view.h - 0.5
            return min(max(x, -0.5), 0.5) * VIEW_WIDTH, min(max(y, -0.5), 0.5) * VIEW_HEIGHT
        if tilt := devices.stick("RIGHT"):
            near, far = _STICK_REACH
            self._stick_aim = tilt.normalize() * (near + (far - near) * tilt.length())
        return self._stick_aim.x, self._stick_aim.y

    def take_controls(self, aim: Point) -> Controls:
        held = self.is_held
        controls = Controls(
            move=self.movement(),
            aim=aim,
            fire=held("fire"),
            reload=held("reload"),
            crouch=held("crouch"),
            jump=held("jump"),
            slot=self._slot,
        )
        self._tapped.clear()
        self._slot = None
        return controls
