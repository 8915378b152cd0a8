"""All of a match's bots: keeps their number right, and has each give its command."""

from collections import Counter, deque
from functools import cached_property
from random import Random

from server.bots.atlas import Atlas
from server.bots.brain import LOOK_INTERVAL_TICKS, Brain
from server.bots.senses import Senses
from server.bots.skill import SKILLS
from server.bots.style import Style
from server.match.combatant import Combatant
from server.match.match import Match
from server.match.roster import Player

SEARCH_SLICES_PER_TICK = 6  # Path-finding's whole budget, however many bots there are.

_CALL_SIGNS = (
    *("Rook", "Wren", "Flint", "Sable", "Kite", "Bramble", "Cinder", "Moth"),
    *("Heron", "Quill", "Ember", "Thistle", "Gale", "Onyx", "Lark", "Tinder"),
    *("Shrike", "Slate", "Fern", "Cobalt", "Swift", "Ochre", "Nettle", "Comet"),
)


class Squad:
    def __init__(self, match: Match, fill_to: int, difficulty: str) -> None:
        self.match = match
        self.fill_to = fill_to
        self.skills = dict.fromkeys(match.mode.teams, SKILLS[difficulty])  # By team.
        self.brains: dict[int, Brain] = {}
        self.styles: dict[int, Style] = {}
        self._senses = Senses(match.battle)
        self._random = Random(match.world.seed)
        self._searching: deque[Brain] = deque()
        for player in match.players:
            if player.is_bot:
                self._enlist(player)

    def step(self) -> None:
        match, battle = self.match, self.match.battle
        if match.tick % LOOK_INTERVAL_TICKS == 0:
            self._keep_numbers()
        tick = match.tick + 1
        for bot_id in self.styles:
            if fighter := battle.fighters.get(bot_id):
                battle.commands[bot_id] = self._brain_of(fighter).command(tick)
            else:
                self.brains.pop(bot_id, None)
        if self.styles:
            self._senses.look_for_people(
                [
                    fighter
                    for fighter in battle.fighters.values()
                    if fighter.id not in self.styles and (tick + fighter.id) % 24 == 0
                ]
            )
            self._search()

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.match.world.ground)

    def _brain_of(self, fighter: Combatant) -> Brain:
        brain = self.brains.get(fighter.id)
        if brain is None or brain.me is not fighter:
            skill, style = self.skills[fighter.team], self.styles[fighter.id]
            brain = Brain(fighter, self.match, self.atlas, self._senses, skill, style, self._random)
            self.brains[fighter.id] = brain
        return brain

    def _search(self) -> None:
        """Searches take turns, so that one long one holds up no short one."""
        queue = self._searching
        for _ in range(SEARCH_SLICES_PER_TICK):
            if not queue:
                queue.extend(brain for brain in self.brains.values() if brain.pilot.search)
            if not queue:
                return
            pilot = queue.popleft().pilot
            if pilot.search:
                pilot.think()

    def _keep_numbers(self) -> None:
        """A bot gives up its place when a person joins, and takes it back when they leave."""
        match = self.match
        while len(match.players) < self.fill_to:
            taken = {player.name for player in match.players}
            names = [name for name in _CALL_SIGNS if name not in taken] or _CALL_SIGNS
            self._enlist(match.join(self._random.choice(names), is_bot=True))
        while bot := self._spare_bot():
            match.leave(bot)
            del self.styles[bot.id]
            self.brains.pop(bot.id, None)

    def _spare_bot(self) -> Player | None:
        """One too many in all, or one too many on its side: that one rejoins on the other."""
        players = self.match.players
        sizes = Counter(player.team for player in players)
        bots = [player for player in players if player.is_bot]
        bot = max(reversed(bots), key=lambda player: sizes[player.team], default=None)
        lopsided = bot and sizes[bot.team] > min(sizes[team] for team in self.match.mode.teams) + 1
        return bot if lopsided or len(players) > self.fill_to else None

    def _enlist(self, bot: Player) -> None:
        """Each side gets the styles in equal thirds."""
        mates = (player.id for player in self.match.players if player.team == bot.team)
        counts = Counter(self.styles.get(mate) for mate in mates)
        self.styles[bot.id] = min(Style, key=lambda style: counts[style])
        self.match.admit(bot)
