"""Bullets and blades: attacks that are judged at once, against rewound hurtboxes."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.content.arena import Arena
from game.sim.boxes import blade_hitbox, overlap
from game.sim.bullets import Shot, strike, trace_bullets
from game.sim.catalogue import Weapon
from game.sim.command import Command
from server.match.combatant import Blow, Combatant
from server.match.history import History, rewind_ticks


class Attack(Struct, frozen=True):
    fighter: Combatant
    weapon: Weapon
    command: Command


def judge_shots(attacks: Sequence[Attack], history: History, arena: Arena) -> Iterator[Blow]:
    """All of a tick's bullets go through one sweep. A shot's pellets add up to one blow."""
    blasts = [trace_bullets(_shot(attack), arena) for attack in attacks]
    bullets, ticks_ago = [], []
    for attack, blast in zip(attacks, blasts, strict=True):
        bullets += blast
        ticks_ago += [rewind_ticks(attack.command)] * len(blast)
    strike(bullets, history.hurtboxes(ticks_ago))

    for attack, blast in zip(attacks, blasts, strict=True):
        fighter, weapon = attack.fighter, attack.weapon
        damages: dict[tuple[int, int], int] = {}
        for bullet in blast:
            for hit in enumerate(bullet.victims, start=1):
                damages[hit] = damages.get(hit, 0) + weapon.row.damage
        for (nth, victim), damage in damages.items():
            yield Blow(fighter.id, victim, weapon, damage, fighter.body.aim, nth)


def judge_swing(attack: Attack, history: History, arena: Arena) -> Iterator[Blow]:
    """Called on every tick that the blade's hitbox is on."""
    fighter, weapon = attack.fighter, attack.weapon
    body, already_hit = fighter.body, fighter.swing_victims
    assert already_hit is not None
    hitbox = blade_hitbox(weapon.row, body.x, body.y, body.aim)
    boxes = history.hurtboxes([rewind_ticks(attack.command)])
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
