"""What a match and a replay share: a Scene drawn, sounded and annotated."""

from game.app.app import App
from game.audio.soundscape import Soundscape
from game.client import Scene
from game.view.battlefield import Battlefield
from game.view.hud import Hud
from game.view.paint import Paint, Point


class Theatre:
    def __init__(self, app: App) -> None:
        self.battlefield = Battlefield(app.sprites)
        self.hud = Hud(self.battlefield)
        self._app = app
        self._soundscape = Soundscape(app.mixer)
        app.mixer.stop("music")

    def update(
        self,
        scene: Scene,
        seconds: float,
        pointer: Point | None = None,
        picture: Scene | None = None,
    ) -> None:
        """`picture` is shown in place of the scene's own world, as the kill cam is."""
        app, preferences = self._app, self._app.preferences
        if not app.mixer.is_playing(self):
            app.mixer.play("wind", owner=self, loops=True)
        self.battlefield.camera.shake_strength = preferences.shake
        self.battlefield.flash_strength = preferences.flash
        self.battlefield.update(picture or scene, seconds, pointer)
        self.hud.update(scene, seconds)
        self._soundscape.play_news(scene)
        self._soundscape.play_action(picture or scene)

    def draw(
        self, paint: Paint, scene: Scene, pointer: Point | None = None, picture: Scene | None = None
    ) -> None:
        stage = self.battlefield.draw(paint.surface, picture or scene, pointer)
        self.hud.draw(paint, stage, scene, pointer)

    def clear(self) -> None:
        """After a jump in time."""
        self.battlefield.clear()
        self.hud = Hud(self.battlefield)

    def close(self) -> None:
        self._app.mixer.stop(self)
