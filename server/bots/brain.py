"""One life of one bot. It looks and decides ten times a second, and acts on every tick."""

import math
from random import Random

from game.content.measures import to_ticks
from game.sim.arsenal import Phase
from game.sim.catalogue import Weapon
from game.sim.command import Command, next_press, pack_move
from game.sim.projectiles.flight import is_lobbed
from server.bots.atlas import Atlas
from server.bots.crossings import Point
from server.bots.duel import Duel
from server.bots.errands import Errands
from server.bots.hands import Hands
from server.bots.pilot import Pilot
from server.bots.senses import Senses, Sighting
from server.bots.skill import Skill
from server.bots.style import Style, choose_weapon, favourite_distance
from server.match.combatant import Combatant
from server.match.match import Match
from server.match.modes.base import Objective
from server.match.pickups import Pickup

LOOK_INTERVAL_TICKS = 6

_ERRAND_INTERVAL_TICKS = to_ticks(1)
_TYPICAL_DISTANCE = 280  # It carries the weapon for this when no enemy is about.
_STALLED_AFTER_TICKS = to_ticks(1.5)
_STALLED_WITHIN = 24
_BREAK_OFF_TICKS = to_ticks(1.5)


class Brain:
    def __init__(
        self,
        me: Combatant,
        match: Match,
        atlas: Atlas,
        senses: Senses,
        skill: Skill,
        style: Style,
        random: Random,
    ) -> None:
        self.me = me
        self.pilot = Pilot(atlas)
        self._match = match
        self._catalogue = match.world.catalogue
        self._senses = senses
        self._style = style
        self._hands = Hands(skill, random)
        self._duel = Duel(atlas, skill, random)
        self._errands = Errands(match.battle, style, random)
        self._last = match.battle.commands.get(me.id, Command())
        self._slot = 0
        self._wants_reload = False
        self._enemy: Sighting | None = None
        self._is_duelling = False
        self._lead: Point | None = None  # Where an enemy was last seen or heard.
        self._pickup: Pickup | None = None
        self._next_errand_tick = 0
        self._break_off_until = 0
        self._anchor = (me.body.x, me.body.y), match.tick

    def command(self, tick: int) -> Command:
        me, last = self.me, self._last
        if (tick + me.id) % LOOK_INTERVAL_TICKS == 0:
            self._decide(tick)
        if self._is_duelling:
            stride = self.pilot.keep_from_edges(me.body, self._duel.stride(me, tick))
        else:
            stride = self.pilot.stride(me.body, tick)
        weapon = me.arsenal.weapon(self._catalogue)
        fire = self._hands.work(me.body, weapon, stride, tick)
        if weapon and weapon.row.kind == "bullet" and (stride.crouch or me.body.crouched):
            fire = False  # It would only hit its own cover.
        clicks = fire and me.arsenal.phase is Phase.IDLE
        reloads, self._wants_reload = self._wants_reload, False

        self._last = Command(
            *pack_move(stride.x, stride.y),
            aim=self._hands.aim,
            aim_distance=self._hands.aim_distance,
            fire=fire,
            crouch=stride.crouch,
            fire_presses=next_press(last.fire_presses) if clicks else last.fire_presses,
            reload_presses=next_press(last.reload_presses) if reloads else last.reload_presses,
            jump_presses=next_press(last.jump_presses) if stride.jump else last.jump_presses,
            slot=self._slot,
        )
        return self._last

    def _decide(self, tick: int) -> None:
        me, body = self.me, self.me.body
        enemy, gunfire = self._senses.perceive(me, self._enemy.id if self._enemy else None)
        self._enemy = enemy
        self._lead = (enemy.x, enemy.y) if enemy else self._lead or gunfire
        self._hands.look(enemy, tick)
        weapon = self._take_up_weapon(enemy)
        if self.pilot.is_committed(body):
            return
        if self._is_stalled(tick):
            self._break_off_until = tick + _BREAK_OFF_TICKS
            self._lead = None
            self.pilot.go_to(body, self._errands.somewhere_to_roam(me))

        self._is_duelling = False
        objective = self._match.mode.objective(me) if self._match.is_live else None
        if tick < self._break_off_until:
            self.pilot.cut_corners(body)
        elif objective and objective.urgent:
            self.pilot.go_to(body, (objective.x, objective.y))
            self.pilot.cut_corners(body)
        elif enemy and weapon and (enemy.in_sight or is_lobbed(weapon.row)):
            self._fight(enemy, weapon, tick)
        else:
            self._run_errand(objective, tick)

    def _take_up_weapon(self, enemy: Sighting | None) -> Weapon | None:
        arsenal, body = self.me.arsenal, self.me.body
        distance = math.hypot(enemy.x - body.x, enemy.y - body.y) if enemy else _TYPICAL_DISTANCE
        weapon = choose_weapon(self._style, arsenal, self._catalogue, enemy, distance)
        held = arsenal.weapon(self._catalogue)
        drawing = arsenal.phase is Phase.FIRING and held and held.fire_clip.event_tick
        if weapon and not drawing:
            self._slot = weapon.row.slot
        if held and held is weapon and not enemy:
            self._wants_reload = arsenal.magazines[arsenal.held] < 0.7 * held.row.capacity
        return weapon

    def _fight(self, enemy: Sighting, weapon: Weapon, tick: int) -> None:
        body, pilot = self.me.body, self.pilot
        if weapon.row.kind == "blade" and math.hypot(enemy.x - body.x, enemy.y - body.y) > 60:
            pilot.go_to(body, (enemy.x, enemy.y))
            pilot.cut_corners(body)
        else:
            pilot.stop()
            self._is_duelling = True
            self._pickup, self._next_errand_tick = None, 0
            takes_cover = self._style.value.takes_cover
            self._duel.plan(body, enemy, favourite_distance(weapon), takes_cover, tick)

    def _run_errand(self, objective: Objective | None, tick: int) -> None:
        me, pilot = self.me, self.pilot
        if pilot.goal is None and self._pickup:  # It got there, or never could.
            self._errands.shun(self._pickup)
        if pilot.goal is None or tick >= self._next_errand_tick:
            self._next_errand_tick = tick + _ERRAND_INTERVAL_TICKS
            self._pickup = self._errands.best_pickup(me, is_busy=objective is not None)
            if self._pickup:
                pilot.go_to(me.body, (self._pickup.x, self._pickup.y))
            elif objective:
                pilot.go_to(me.body, (objective.x, objective.y))
            elif self._lead:
                pilot.go_to(me.body, self._lead)
                self._lead = None
            if pilot.goal is None:
                pilot.go_to(me.body, self._errands.somewhere_to_roam(me))
        pilot.cut_corners(me.body)

    def _is_stalled(self, tick: int) -> bool:
        """Getting nowhere, and not because it is waiting for a platform or holding cover."""
        here = self.me.body.x, self.me.body.y
        place, since_tick = self._anchor
        waiting = self.pilot.is_waiting or (self._is_duelling and self._duel.is_in_cover)
        stalled = tick - since_tick > _STALLED_AFTER_TICKS and not waiting
        if stalled or math.dist(here, place) > _STALLED_WITHIN:
            self._anchor = here, tick
        return stalled
