"""Turns Frames into Scenes. It does not care whether they come from a server or a file."""

from collections import deque

from game.client.cues import Acted, Action, Cue, PickedUp, Tracers, actions_between
from game.client.figures import Figure, Me, blend, hurtboxes_of
from game.client.flights import Flights
from game.client.ledger import Ledger
from game.client.scene import Scene
from game.content.measures import TILE, to_ticks
from game.net.errors import PeerError
from game.net.events import Died, Event, Heard, Hit, Launched, Spent, Taken
from game.net.frame import FighterRow, Frame, check_indices
from game.net.messages import NOBODY, Banner, Chat, Kill, Roster, Standing, VaultBoard
from game.net.radar import Blip
from game.sim.boxes import mask_of
from game.sim.bullets import Shot, strike, trace_bullets
from game.sim.fighter import World
from game.sim.projectiles.kinds import PROJECTILE_KINDS

_KEPT_FRAMES = 64
_FRESH_TICKS = 12  # Older news of a pickup only means that it has come into view.


class Playback:
    def __init__(self, world: World, mode: str, viewer_id: int, ledger: Ledger) -> None:
        self.world = world
        self.mode = mode
        self.viewer_id = viewer_id
        self.ledger = ledger
        self.flights = Flights(world, viewer_id)
        self.cues: list[Cue] = []  # For the next Scene.
        self.following = NOBODY  # Whom the eye stays on while there is no fighter of our own.
        self.eye = world.arena.width * TILE / 2, world.arena.height * TILE / 2
        self.radar: list[Blip] = []
        self.taken: dict[int, Taken] = {}  # The latest of each pickup, to begin a recording with.
        self._frames: deque[Frame] = deque(maxlen=_KEPT_FRAMES)
        self._has_new_frame = False
        self._shown: dict[int, FighterRow] = {}
        self._deaths: deque[tuple[int, Died]] = deque(maxlen=_KEPT_FRAMES)
        self._pickups_back: dict[int, int] = {}

    @property
    def newest_tick(self) -> int:
        return self._frames[-1].tick if self._frames else 0

    def add(self, frame: Frame) -> None:
        self._frames.append(frame)
        self._has_new_frame = True
        for event in frame.events:
            self._note(event, frame.tick)
        self.flights.drop_unconfirmed(frame.tick, alive=self.viewer_id in frame.fighters)

    def note_news(self, news: Roster | Standing | Kill | Chat | Banner | VaultBoard) -> None:
        if isinstance(news, Kill) and news.weapon is not None:
            self._check_weapon(news.weapon)
        if isinstance(news, Standing):
            self.flights.friendly_fire = news.friendly_fire
            for marker in news.markers:
                check_indices(self.world, platform=marker.platform)
        if not isinstance(news, Banner):
            self.ledger.note(news)
        if not isinstance(news, Roster | VaultBoard):
            self.cues.append(news)

    def scene(self, others_tick: float, own_tick: float, me: Me | None) -> Scene:
        others = self._others(others_tick, own_tick, me)
        missiles, landings = self.flights.advance(others_tick, own_tick, me)
        while self._deaths and self._deaths[0][0] <= others_tick:
            self.cues.append(self._deaths.popleft()[1])
        followed = (figure for figure in others if figure.id == self.following)
        if watched := me or next(followed, None):
            self.eye = watched.x, watched.y
        pickups = [
            spot
            for index, spot in enumerate(self.world.arena.pickups)
            if self._pickups_back.get(index, 0) <= own_tick
        ]
        cues, self.cues = [*self.cues, *landings], []
        scene = Scene(
            world=self.world,
            mode=self.mode,
            viewer_id=self.viewer_id,
            tick=own_tick,
            eye=self.eye,
            me=me,
            others=others,
            missiles=missiles,
            pickups=pickups,
            radar=self.radar,
            cues=cues,
            ledger=self.ledger,
            follows_frame=self._has_new_frame,
        )
        self._has_new_frame = False
        cues += self._tracers(scene)
        return scene

    def _note(self, event: Event, tick: int) -> None:
        world = self.world
        match event:
            case Launched(launch):
                self._check_weapon(launch.weapon)
                if world.catalogue.weapons[launch.weapon].row.kind not in PROJECTILE_KINDS:
                    raise PeerError("a weapon that has no projectile launched one")
                self.flights.confirm(launch)
            case Spent():
                self.flights.spend(event)
            case Hit() | Heard():
                self._check_weapon(event.weapon)
                self.cues.append(event)
            case Died():
                check_indices(world, platform=event.platform)
                if event.fighter == self.viewer_id:
                    self.cues.append(event)
                else:  # It waits until the living figure is no longer drawn.
                    self._deaths.append((tick, event))
            case Taken():
                self._note_taken(event, tick)

    def _check_weapon(self, index: int) -> None:
        if index >= len(self.world.catalogue.weapons):
            raise PeerError("a weapon is not in the match's content")

    def _note_taken(self, taken: Taken, tick: int) -> None:
        if taken.pickup >= len(self.world.arena.pickups):
            raise PeerError("a pickup is not on the map")
        spot = self.world.arena.pickups[taken.pickup]
        row = self.world.catalogue.pickups[spot.item]
        self.taken[taken.pickup] = taken
        self._pickups_back[taken.pickup] = taken.tick + to_ticks(row.respawn_interval)
        if tick - taken.tick <= _FRESH_TICKS:
            self.cues.append(PickedUp(row, spot.x, spot.y))

    def _others(self, tick: float, platform_tick: float, me: Me | None) -> list[Figure]:
        frames = self._frames
        if not frames:
            return []
        while len(frames) > 1 and frames[1].tick <= tick:
            frames.popleft()
        earlier, later = frames[0], frames[min(1, len(frames) - 1)]
        since = max(0.0, tick - earlier.tick)
        share = min(1.0, since / max(1, later.tick - earlier.tick))

        figures = []
        for fighter_id, row in earlier.fighters.items():
            if fighter_id != self.viewer_id:
                rows = row, later.fighters.get(fighter_id, row)
                name = self.ledger.name_of(fighter_id)
                figure = blend(Figure, name, rows, share, since, self.world, platform_tick)
                self._cue_changes(figure)
                figures.append(figure)
        self._shown = earlier.fighters
        return figures

    def _cue_changes(self, figure: Figure) -> None:
        before = self._shown.get(figure.id)
        if before is None:
            if figure.state.protected:
                self.cues.append(Acted(Action.SPAWN, figure))
        elif before is not figure.state:
            self.cues += [Acted(action, figure) for action in actions_between(before, figure)]
            if figure.health < before.health:
                self.cues.append(Acted(Action.HURT, figure))

    def _tracers(self, scene: Scene) -> list[Tracers]:
        """Tracers are not sent: the shot's number gives the same spread as on the server."""
        tracers = []
        for cue in scene.cues:
            if isinstance(cue, Acted) and cue.action is Action.ATTACK:
                figure, state = cue.figure, cue.figure.state
                if figure.held and figure.held.row.kind == "bullet":
                    shot = Shot(
                        owner=figure.id,
                        number=state.shots,
                        row=figure.held.row,
                        mask=mask_of(figure.team, self.ledger.standing.friendly_fire),
                        x=figure.x,
                        y=figure.y,
                        aim=state.aim,
                        gait=state.gait,
                        crouched=state.crouched,
                    )
                    tracers.append(Tracers(figure, trace_bullets(shot, self.world.arena)))
        if tracers:
            bullets = [bullet for each in tracers for bullet in each.bullets]
            strike(bullets, hurtboxes_of(scene.figures))
        return tracers
