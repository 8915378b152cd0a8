"""One life of one bot. It looks and decides ten times a second, and acts on every tick."""

import math
from collections import deque
from random import Random

from game.content.measures import TILE, to_ticks
from game.sim.arsenal import Phase
from game.sim.catalogue import Weapon
from game.sim.command import Command, next_press, pack_move
from game.sim.projectiles.flight import is_lobbed
from server.bots.atlas import Atlas
from server.bots.crossings import Point
from server.bots.duel import Duel
from server.bots.errands import Errands
from server.bots.hands import Hands
from server.bots.journey import Journey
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
_STALLED_AFTER_LOOKS = to_ticks(3) // LOOK_INTERVAL_TICKS
_STALLED_WITHIN = 2 * TILE
_BREAK_OFF_TICKS = to_ticks(1)
_SWINGS_WITHIN = 60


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
        self._errands = Errands(match.battle, atlas, style, random)
        self._journey = Journey(match.battle.pickups.all, random)
        self._last = match.battle.commands.get(me.id, Command())
        self._slot = 0
        self._wants_reload = False
        self._enemy: Sighting | None = None
        self._is_duelling = False
        self._lead: Point | None = None  # Where an enemy was last seen or heard.
        self._haunt: Point | None = None  # Where it is going to look for a fight.
        self._pickup: Pickup | None = None
        self._next_errand_tick = 0
        self._break_off_until = 0
        self._trail: deque[Point] = deque(maxlen=_STALLED_AFTER_LOOKS)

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
        enemy, gunfire, neighbour = self._senses.perceive(
            me, self._enemy.id if self._enemy else None
        )
        self._enemy = enemy
        self._lead = (enemy.x, enemy.y) if enemy else self._lead or gunfire
        self._hands.look(enemy, tick)
        weapon = self._take_up_weapon(enemy)
        self._trail.append((body.x, body.y))
        if self.pilot.is_committed(body):
            return
        if self._is_stalled():
            self._break_off(tick)

        self._is_duelling = False
        objective = self._match.mode.objective(me) if self._match.is_live else None
        if tick >= self._break_off_until:
            if objective and objective.urgent:
                self._travel_to((objective.x, objective.y))
            elif enemy and weapon and (enemy.in_sight or is_lobbed(weapon.row)):
                self._fight(enemy, weapon, tick)
            else:
                self._run_errand(objective, tick)
        if self._is_duelling and neighbour:
            self._duel.make_room(body, neighbour)
        self.pilot.cut_corners(body)

    def _take_up_weapon(self, enemy: Sighting | None) -> Weapon | None:
        arsenal, body = self.me.arsenal, self.me.body
        distance = math.hypot(enemy.x - body.x, enemy.y - body.y) if enemy else _TYPICAL_DISTANCE
        weapon = choose_weapon(self._style, self.me, self._catalogue, enemy, distance)
        held = arsenal.weapon(self._catalogue)
        drawing = arsenal.phase is Phase.FIRING and held and held.fire_clip.event_tick
        if weapon and not drawing:
            self._slot = weapon.row.slot
        if held and held is weapon and not enemy:
            self._wants_reload = arsenal.magazines[arsenal.held] < 0.7 * held.row.capacity
        return weapon

    def _fight(self, enemy: Sighting, weapon: Weapon, tick: int) -> None:
        body, pilot = self.me.body, self.pilot
        distance = math.hypot(enemy.x - body.x, enemy.y - body.y)
        self._pickup, self._next_errand_tick = None, 0
        if weapon.row.kind == "blade" and distance > _SWINGS_WITHIN:
            pilot.go_to(body, (enemy.x, enemy.y))
        else:
            pilot.stop()
            self._is_duelling = True
            takes_cover = self._style.value.takes_cover
            self._duel.plan(body, enemy, favourite_distance(weapon), takes_cover, tick)

    def _run_errand(self, objective: Objective | None, tick: int) -> None:
        me, pilot = self.me, self.pilot
        if pilot.goal is None:  # It got there, or never could.
            if self._pickup:
                self._errands.shun(self._pickup)
            if not self._journey.is_under_way:
                self._haunt = None
            self._journey.forget()
        elif tick < self._next_errand_tick:
            return
        self._next_errand_tick = tick + _ERRAND_INTERVAL_TICKS
        self._pickup = self._errands.best_pickup(me, is_busy=objective is not None)
        if self._pickup:
            pilot.go_to(me.body, (self._pickup.x, self._pickup.y))
        elif objective:
            self._travel_to((objective.x, objective.y))
        else:
            self._haunt = self._lead or self._haunt or self._errands.somewhere_to_roam(me)
            self._lead = None
            self._travel_to(self._haunt)

    def _travel_to(self, goal: Point) -> None:
        body = self.me.body
        self.pilot.go_to(body, self._journey.next_stop((body.x, body.y), goal))

    def _is_stalled(self) -> bool:
        """Getting nowhere, and not because it is waiting for a platform."""
        trail = self._trail
        if len(trail) < _STALLED_AFTER_LOOKS or self.pilot.is_waiting:
            return False
        return all(math.dist(place, trail[-1]) < _STALLED_WITHIN for place in trail)

    def _break_off(self, tick: int) -> None:
        """Whatever it was doing has failed, or has made it an easy mark."""
        self._break_off_until = tick + _BREAK_OFF_TICKS
        self._lead = self._haunt = None
        self._trail.clear()
        self._journey.forget()
        self.pilot.go_to(self.me.body, self._errands.somewhere_close(self.me))
