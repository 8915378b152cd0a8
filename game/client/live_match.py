"""One match as a player takes part in it: prediction for them, playback for everyone else."""

from collections.abc import Callable

from game.client.cues import Acted, Action, actions_between
from game.client.figures import Me, blend
from game.client.ledger import Ledger
from game.client.outbox import Outbox
from game.client.playback import Playback
from game.client.prediction import Prediction
from game.net.changes import Baselines
from game.net.content_pack import unpack_content
from game.net.frame import FighterRow, Frame, unpack_rows
from game.net.messages import NOBODY, SNAPSHOT_INTERVAL_TICKS, MatchStart, Snapshot
from game.net.radar import Blip, unpack_radar
from game.sim.arsenal import Phase
from game.sim.command import Command
from game.sim.fighter import World
from game.sim.projectiles.flight import launch_from
from game.sim.projectiles.kinds import PROJECTILE_KINDS

# A correction can move a shot to a later tick. It is the same shot, and was shown already.
_SAME_SHOT_WITHIN_TICKS = 30


class LiveMatch:
    def __init__(self, start: MatchStart, ledger: Ledger) -> None:
        self.number = start.match
        self.my_id = start.you
        self.spectating = start.spectating
        self.delay_ticks = start.delay_ticks
        self.world = World(unpack_content(start.content), start.seed)
        viewer_id = NOBODY if start.spectating else start.you
        self.playback = Playback(self.world, start.mode, viewer_id, ledger)
        self.prediction = Prediction(self.world)
        self.on_frame: Callable[[Frame, list[Blip]], None] | None = None  # With the radar.
        self.snapshots = 0
        self.snapshots_missed = 0
        self._baselines = Baselines()
        self._my_row: FighterRow | None = None
        self._shots_shown: dict[int, int] = {}  # The tick of each, by number.

    def hear(self, snapshot: Snapshot) -> None:
        newest = self.playback.newest_tick
        self.snapshots += 1
        if newest:
            self.snapshots_missed += (snapshot.tick - newest - 1) // SNAPSHOT_INTERVAL_TICKS
        events = [event for age, event in snapshot.events if snapshot.tick - age > newest]
        rows = unpack_rows(self._baselines.restore(snapshot), self.world)
        frame = Frame(snapshot.tick, rows, events)
        self.playback.add(frame)
        self._my_row = rows.get(self.my_id)
        if snapshot.radar is not None:
            self.playback.radar = unpack_radar(snapshot.radar, self.world.arena)
        if self.on_frame:
            self.on_frame(frame, self.playback.radar)

    def reconcile(self, snapshot: Snapshot, outbox: Outbox) -> None:
        """With the snapshot last heard."""
        row = self._my_row
        if snapshot.own is None or row is None:
            self.prediction.fighter = None
            return
        before = self.me(snapshot.tick)
        self.prediction.reconcile(snapshot.own, row, snapshot.tick, outbox.since(snapshot.tick))
        if before is None:
            self._cue(Action.SPAWN, outbox.tick)
        elif row.health < before.health:
            self._cue(Action.HURT, outbox.tick)

    def predict(self, command: Command, tick: int) -> None:
        fighter = self.prediction.fighter
        if fighter is None:
            return
        pulled_trigger = command.fire_presses != fighter.arsenal.fire_presses
        weapon = self.prediction.step(command, tick)
        me = self.me(tick)
        assert me
        actions = set(actions_between(self.prediction.rows[0], me))
        if weapon and not self._is_new_shot(fighter.arsenal.shots, tick):
            actions.discard(Action.ATTACK)
        elif weapon and weapon.row.kind in PROJECTILE_KINDS:
            self.playback.flights.predict(launch_from(fighter, weapon, command, tick))
        if pulled_trigger and me.state.phase is Phase.IDLE:
            actions.add(Action.DRY_FIRE)
        self.playback.cues += [Acted(action, me) for action in Action if action in actions]

    def me(self, platform_tick: float, share: float = 1) -> Me | None:
        """The predicted fighter, `share` of the way from the tick before to the newest."""
        prediction, catalogue = self.prediction, self.world.catalogue
        if prediction.fighter is None:
            return None
        name = self.playback.ledger.name_of(self.my_id)
        me = blend(Me, name, prediction.rows, share, 0, self.world, platform_tick)
        me.x += prediction.error[0]
        me.y += prediction.error[1]
        arsenal = prediction.fighter.arsenal
        me.ammo = arsenal.magazines[arsenal.held]
        me.reserve = arsenal.reserve(me.held) if me.held else 0
        me.slots = tuple(None if i is None else catalogue.weapons[i] for i in arsenal.weapons)
        return me

    def _cue(self, action: Action, tick: int) -> None:
        if me := self.me(tick):
            self.playback.cues.append(Acted(action, me))

    def _is_new_shot(self, number: int, tick: int) -> bool:
        shown_tick = self._shots_shown.get(number)
        self._shots_shown[number] = tick
        return shown_tick is None or abs(tick - shown_tick) > _SAME_SHOT_WITHIN_TICKS
