"""Keeps each player's score, and words a death for the kill feed."""

from game.content.measures import to_ticks
from game.net.messages import NOBODY, Kill
from server.match.battle import Battle, Death
from server.match.roster import Player, Players

ASSIST_TICKS = to_ticks(5)


def credit_attacks(battle: Battle, players: Players) -> None:
    for fighter, _ in battle.attacks:
        if player := players.get(fighter.id):
            player.score.attacks += 1
    # One attack that hits several, by pellets or by piercing, landed once.
    for attacker in {hit.attacker for hit in battle.hits if hit.nth_victim == 1}:
        if player := players.get(attacker):
            player.score.attacks_landed += 1


def credit_death(death: Death, players: Players, tick: int) -> Player | None:
    """Returns the player who earned the kill. Killing a team-mate earns nothing."""
    if victim := players.get(death.victim.id):
        victim.score.deaths += 1
        players.touch(victim)
    killer = None
    for attacker, hurt_tick in death.victim.hurt_by.items():
        player = players.get(attacker)
        if player and death.victim.is_enemy_of(player.team):
            if death.blow and attacker == death.blow.attacker:
                killer = player
                player.score.kills += 1
            elif tick - hurt_tick <= ASSIST_TICKS:
                player.score.assists += 1
            players.touch(player)
    return killer


def report_death(death: Death, players: Players, battle: Battle) -> Kill:
    blow, victim = death.blow, players.get(death.victim.id)
    unit = death.victim if victim is None else blow and battle.fighters.get(blow.attacker)
    return Kill(
        killer=blow.attacker if blow else NOBODY,
        victim=death.victim.id,
        weapon=blow.weapon.index if blow and not death.fell else None,
        nth_victim=blow.nth_victim if blow else 1,
        respawn_tick=victim.respawn_tick if victim else None,
        unit=unit.unit.row.name if unit and not players.get(unit.id) else "",
    )
