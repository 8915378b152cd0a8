"""Chooses a sound for each of a Scene's cues, and places it by pan and distance."""

import math

from game.audio.mixer import Mixer
from game.client.cues import Acted, Action, Cue, Ending, Landed, PickedUp, Tracers
from game.client.figures import Me
from game.client.scene import Scene
from game.content.measures import TICK_RATE, VIEW_WIDTH
from game.content.rows import WeaponRow
from game.net.events import Died, Heard, Hit
from game.net.messages import Banner, Chat, Mark, Marker, Stage, Standing

HEARING_DISTANCE = 1100

_UNSEEN_GAIN = 0.5
_FOOTSTEP_DISTANCE = 380
_WEAPON_SOUNDS = {
    Action.WIND_UP: "windup",
    Action.ATTACK: "fire",
    Action.RELOAD: "reload",
    Action.LOADED: "loaded",
}
_BODY_SOUNDS = {
    Action.SWITCH: "switch",
    Action.DRY_FIRE: "empty",
    Action.JUMP: "jump",
    Action.LAND: "land",
    Action.FALL: "fall",
    Action.SPAWN: "spawn",
}
_BANNER_SOUNDS = {  # By how the key starts.
    "start": "match_start",
    "overtime": "wave",
    "wave_cleared": "flag_captured",
    "wave": "wave",
    "flag_back": "flag_returned",
    "flag_returned": "flag_returned",
    "flag_taken": "flag_taken",
    "flag_captured": "flag_captured",
    "vault": "vault_open",
}


class Soundscape:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._stage: Stage | None = None
        self._countdown = 0
        self._reviving: list[Marker] = []

    def play_action(self, scene: Scene) -> None:
        for cue in scene.cues:
            self._sound(cue, scene)
        if scene.is_low_on_health and not self._mixer.is_playing("heartbeat"):
            self._mixer.play("heartbeat", owner="heartbeat")

    def play_news(self, scene: Scene) -> None:
        for cue in scene.cues:
            self._announce(cue, scene)
        self._count_down(scene)
        self._hear_revivals(scene)

    def _sound(self, cue: Cue, scene: Scene) -> None:
        mixer = self._mixer
        match cue:
            case Acted():
                self._action(cue, scene)
            case Heard():
                name = self._weapon_sound(scene.world.catalogue.weapons[cue.weapon].row, "fire")
                self._place(name, cue.x, cue.y, scene, _UNSEEN_GAIN)
            case Tracers(bullets=[bullet, *_]) if bullet.stopped and not bullet.victims:
                self._place("ricochet", *bullet.end, scene)
            case Landed() if cue.row.splash or cue.ending in (Ending.GROUND, Ending.WALL):
                plain = "arrow_land" if cue.row.kind == "arrow" else "bolt_burst"
                self._place("splash" if cue.row.splash else plain, cue.x, cue.y, scene)
            case PickedUp():
                self._place(f"pickup_{cue.row.gives}", cue.x, cue.y, scene)
            case Hit():
                self._hit(cue, scene)
            case Died():
                mixer.stop(cue.fighter)
                if not cue.fell:
                    place = scene.world.ground.to_world(cue.platform, cue.x, cue.y, scene.tick)
                    self._place("death", *place, scene)

    def _announce(self, cue: Cue, scene: Scene) -> None:
        mixer = self._mixer
        match cue:
            case Chat() if cue.speaker and not scene.ledger.is_muted(cue):
                mixer.play("chat")
            case Banner():
                fitting = (name for key, name in _BANNER_SOUNDS.items() if cue.key.startswith(key))
                mixer.play(next(fitting, ""))
            case Standing() if cue.stage is not self._stage:
                self._stage = cue.stage
                if cue.stage is Stage.RESULTS:
                    mixer.play("defeat" if scene.has_won is False else "victory")

    def _action(self, cue: Acted, scene: Scene) -> None:
        action, figure = cue
        if action in (Action.SWITCH, Action.RELOAD):
            self._mixer.stop(figure.id)  # Whatever their hands were doing is over.
        if action in _WEAPON_SOUNDS and figure.held:
            name = self._weapon_sound(figure.held.row, _WEAPON_SOUNDS[action])
            owner = figure.id if action in (Action.WIND_UP, Action.RELOAD) else None
            self._place(
                name, figure.x, figure.y, scene, 1 if isinstance(figure, Me) else 0.8, owner
            )
            if action is Action.ATTACK and isinstance(figure, Me) and figure.is_low_on_ammo:
                self._mixer.play("low_ammo")
        elif action in _BODY_SOUNDS:
            self._place(_BODY_SOUNDS[action], figure.x, figure.y, scene, 0.9)
        elif (
            action is Action.STEP
            and math.dist((figure.x, figure.y), scene.eye) < _FOOTSTEP_DISTANCE
        ):
            self._place("step", figure.x, figure.y, scene, 0.9)

    def _hit(self, hit: Hit, scene: Scene) -> None:
        if hit.victim == scene.viewer_id:
            self._mixer.play("hurt")
            return
        pierces = scene.world.catalogue.weapons[hit.weapon].row.pierce_count > 1
        self._mixer.play(f"pierce_{min(max(hit.nth_victim, 1), 3)}" if pierces else "hit")
        if hit.fatal:
            self._mixer.play("kill")

    def _count_down(self, scene: Scene) -> None:
        standing = scene.ledger.standing
        if standing.stage is Stage.WARMUP and standing.ends_tick is not None:
            seconds = math.ceil((standing.ends_tick - scene.tick) / TICK_RATE)
            if seconds != self._countdown and 0 < seconds <= 3:
                self._mixer.play("countdown")
            self._countdown = seconds

    def _hear_revivals(self, scene: Scene) -> None:
        """No cue tells of one: the mark of someone who was being raised is simply gone."""
        markers = scene.ledger.standing.markers
        for marker in self._reviving:
            if all(each.fighter != marker.fighter for each in markers):
                self._place("revive", marker.x, marker.y, scene)
        self._reviving = [each for each in markers if each.mark is Mark.REVIVING]

    def _weapon_sound(self, row: WeaponRow, moment: str) -> str:
        """A weapon whose sounds we lack borrows those of the stock one of its kind."""
        family = row.sound if self._mixer.has(f"{row.sound}_fire") else row.stock_stand_in
        return f"{family}_{moment}"

    def _place(
        self, name: str, x: float, y: float, scene: Scene, gain: float = 1, owner: int | None = None
    ) -> None:
        distance = max(0, math.dist((x, y), scene.eye) - 40)
        if distance < HEARING_DISTANCE:
            pan = min(max((x - scene.eye[0]) / (VIEW_WIDTH / 2), -1), 1) * 0.75
            self._mixer.play(name, gain * (1 - distance / HEARING_DISTANCE) ** 2, pan, owner)
