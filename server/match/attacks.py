"""Bullets and blades: attacks that are judged at once, against rewound hurtboxes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.arena import Arena
from game.sim.boxes import blade_hitbox, overlap
from game.sim.bullets import Shot, strike, trace_bullets
from game.sim.catalogue import Weapon
from game.sim.command import Command
from server.match.combatant import Blow, Combatant
from server.match.history import History, rewind_ticks


class Attack(NamedTuple):
    fighter: Combatant
    weapon: Weapon
    command: Command


def judge_shots(attacks: Sequence[Attack], history: History, arena: Arena) -> Iterator[Blow]:
    """All of a tick's bullets go through one sweep. A shot's pellets add up to one blow."""
    fired = [
        (attack, bullet) for attack in attacks for bullet in trace_bullets(_shot(attack), arena)
    ]
    boxes = history.hurtboxes([rewind_ticks(attack.command) for attack, _ in fired])
    strike([bullet for _, bullet in fired], boxes)

    pellets = Counter(
        (attack.fighter, victim, nth)
        for attack, bullet in fired
        for nth, victim in enumerate(bullet.victims, start=1)
    )
    weapons = {attack.fighter: attack.weapon for attack in attacks}
    for (fighter, victim, nth), count in pellets.items():
        weapon = weapons[fighter]
        yield Blow(fighter.id, victim, weapon, weapon.row.damage * count, fighter.body.aim, nth)


def judge_swing(attack: Attack, history: History, arena: Arena) -> Iterator[Blow]:
    """Called on every tick that the blade's hitbox is on."""
    fighter, weapon, command = attack
    body, already_hit = fighter.body, fighter.swing_victims
    assert already_hit is not None
    hitbox = blade_hitbox(weapon.row, body.x, body.y, body.aim)
    boxes = history.hurtboxes([rewind_ticks(command)])
    for victim in overlap(hitbox, fighter.mask, fighter.id, boxes, arena):
        if victim not in already_hit:
            already_hit.add(victim)
            yield Blow(fighter.id, victim, weapon, weapon.row.damage, body.aim)


def _shot(attack: Attack) -> Shot:
    fighter, body = attack.fighter, attack.fighter.body
    return Shot(
        owner=fighter.id,
        number=fighter.arsenal.shots,
        row=attack.weapon.row,
        mask=fighter.mask,
        x=body.x,
        y=body.y,
        aim=body.aim,
        gait=body.gait,
        crouched=body.crouched,
    )
