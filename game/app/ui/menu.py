"""A screen that is a column of widgets: their layout, the focus, and scrolling."""

import pygame
from pygame import FRect

from game.app.app import App, Screen
from game.app.devices import Press
from game.app.ui.intent import Intent, intent_of
from game.app.ui.text_edit import TextEdit
from game.app.ui.widgets import Button, Field, Slider, Widget, value_rect
from game.view.colours import GOLD, MUTED, PAPER
from game.view.paint import Paint

_DIMMING = 130, 130, 165
_GAP = 6
_PADDING = 24
_TITLE_HEIGHT = 62
_MOST_HEIGHT = 700
_WHEEL_STEP = 88


class Menu(Screen):
    title = ""  # A key of assets/text.
    width = 520
    centre_x = 640

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = 0
        self._scroll = 0.0
        self._follows_focus = True
        self.laid_out: list[FRect] = []
        self._viewport = FRect()
        self._edit: TextEdit | None = None
        self._is_dialling = False
        self._is_dragging = False

    def widgets(self) -> list[Widget]:
        raise NotImplementedError

    def back(self) -> None:
        self.app.pop()

    def back_button(self) -> Button:
        return Button(self.app.say("back"), self.back)

    def close(self) -> None:
        self._type_into(None)

    def update(self, seconds: float) -> None:
        if self.is_on_top:
            self.app.window.set_aiming(False)
        widget = self._focused(self.widgets()) if self.is_on_top else None
        self._type_into(widget.edit if isinstance(widget, Field) else None)

    def handle(self, event: pygame.Event, presses: list[Press]) -> None:
        if self._edit:
            self._edit.handle(event)
            if self._edit.is_composing:
                return
        if event.type == pygame.MOUSEMOTION:
            self._hover()
        for press in presses:
            self._press(press)

    def draw(self, paint: Paint) -> None:
        widgets, inner_width = self.widgets(), self.width - 2 * _PADDING
        heights = [widget.height(paint, inner_width) for widget in widgets]
        total = sum(heights) + _GAP * (len(heights) - 1)
        self._viewport = self.draw_frame(paint, total)

        y = self._viewport.y - self._scroll_to(heights, total)
        self.laid_out = []
        paint.surface.set_clip(paint.pixels(self._viewport))
        for index, (widget, height) in enumerate(zip(widgets, heights, strict=True)):
            rect = FRect(self._viewport.x, y, inner_width, height)
            self.laid_out.append(rect)
            if rect.colliderect(self._viewport):
                widget.draw(paint, rect, index == self.focus)
            y += height + _GAP
        paint.surface.set_clip(None)
        if total > self._viewport.h:
            shown, top = self._viewport.h / total, self._viewport.y
            thumb = FRect(
                self._viewport.right + 9, top + self._scroll * shown, 5, self._viewport.h * shown
            )
            paint.fill(thumb, MUTED, 2)
        if self._is_dialling:
            paint.text(
                paint.say("dial_help"), (self.centre_x, 708), 13, GOLD, "center", outlined=True
            )

    def draw_frame(self, paint: Paint, content_height: float) -> FRect:
        """Draws what is round the widgets, and returns where they go."""
        paint.surface.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)
        height = min(_MOST_HEIGHT, content_height + _TITLE_HEIGHT + _PADDING)
        panel = FRect(0, 0, self.width, height).move_to(center=(self.centre_x, paint.area.centery))
        paint.panel(panel, alpha=240, radius=14)
        paint.text(paint.say(self.title), (panel.x + _PADDING + 2, panel.y + 33), 26, PAPER)
        inside = panel.inflate(-2 * _PADDING, -_TITLE_HEIGHT - _PADDING)
        return inside.move_to(top=panel.y + _TITLE_HEIGHT)

    def _scroll_to(self, heights: list[float], total: float) -> float:
        if self._follows_focus and self.focus < len(heights):
            top = sum(heights[: self.focus]) + _GAP * self.focus
            bottom = top + heights[self.focus]
            self._scroll = min(max(self._scroll, bottom + 40 - self._viewport.h), top - 60)
        self._scroll = min(max(self._scroll, 0), max(0, total - self._viewport.h))
        return self._scroll

    def _focused(self, widgets: list[Widget]) -> Widget:
        self.focus = min(self.focus, len(widgets) - 1)
        while not widgets[self.focus].takes_focus:
            self.focus = (self.focus + 1) % len(widgets)
        return widgets[self.focus]

    def _type_into(self, edit: TextEdit | None) -> None:
        if edit is not self._edit:
            if self._edit:
                self._edit.activate(False)
            self._edit, self._is_dialling = edit, False
        if edit:
            edit.activate(True)

    def _press(self, press: Press) -> None:
        widgets, intent = self.widgets(), intent_of(press)
        widget, on_gamepad = self._focused(widgets), self.app.devices.on_gamepad
        if press.button == "mouse:1":
            self._click(widgets)
        elif press.button.startswith("wheel:"):
            self._scroll += _WHEEL_STEP * (1 if press.button == "wheel:down" else -1)
            self._follows_focus = False
        elif self._edit and on_gamepad and (self._is_dialling or intent is Intent.ACCEPT):
            self._edit.dial(press)
            self._is_dialling ^= intent in (Intent.ACCEPT, Intent.BACK)
        elif intent and not (self._edit and press.button == "key:SPACE"):
            self._act(intent, widget, widgets)

    def _act(self, intent: Intent, widget: Widget, widgets: list[Widget]) -> None:
        self._follows_focus = True
        sounds = {Intent.ACCEPT: "ui_accept", Intent.BACK: "ui_back"}
        self.app.mixer.play(sounds.get(intent, "ui_move"))
        match intent:
            case Intent.UP | Intent.DOWN:
                step = 1 if intent is Intent.DOWN else -1
                onward = (
                    (self.focus + step * n) % len(widgets) for n in range(1, len(widgets) + 1)
                )
                self.focus = next(index for index in onward if widgets[index].takes_focus)
            case Intent.LEFT | Intent.RIGHT:
                widget.nudge(1 if intent is Intent.RIGHT else -1)
            case Intent.ACCEPT:
                widget.accept()
            case Intent.BACK:
                self.back()

    def _under_mouse(self, widgets: list[Widget]) -> int | None:
        mouse = self.app.mouse
        if self._viewport.collidepoint(mouse):
            for index, (widget, rect) in enumerate(zip(widgets, self.laid_out, strict=False)):
                if widget.takes_focus and rect.collidepoint(mouse):
                    return index
        return None

    def _hover(self) -> None:
        widgets = self.widgets()
        self._is_dragging &= "mouse:1" in self.app.devices.held
        if self._is_dragging:
            self._focused(widgets).click(self._share_across(self.focus))
            return
        index = self._under_mouse(widgets)
        # A nudge of the mouse must not take the keyboard away from someone who is typing.
        if index is not None and index != self.focus and not self._edit:
            self.focus, self._follows_focus = index, False
            self.app.mixer.play("ui_move")

    def _click(self, widgets: list[Widget]) -> None:
        if (index := self._under_mouse(widgets)) is not None:
            self.focus, self._follows_focus = index, False
            self._is_dragging = isinstance(widgets[index], Slider)
            self.app.mixer.play("ui_accept")
            widgets[index].click(self._share_across(index))

    def _share_across(self, index: int) -> float:
        value = value_rect(self.laid_out[index])
        return (self.app.mouse[0] - value.x) / value.w
