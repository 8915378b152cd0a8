"""All of a match's bots: keeps their number right, and has each give its command."""

from collections import Counter, deque
from random import Random

from server.bots.atlas import Atlas
from server.bots.brain import Brain
from server.bots.senses import Senses
from server.bots.skill import SKILLS, unit_skill
from server.bots.style import Style
from server.match.combatant import Combatant
from server.match.match import Match
from server.match.roster import Player

SEARCH_SLICES_PER_TICK = 6  # Path-finding's whole budget, however many bots there are.

_HEADCOUNT_INTERVAL_TICKS = 6
_CALLOUT_INTERVAL_TICKS = 24
_MOST_JOINS_AT_ONCE = 16
_CALL_SIGNS = (
    *("Rook", "Wren", "Flint", "Sable", "Kite", "Bramble", "Cinder", "Moth"),
    *("Heron", "Quill", "Ember", "Thistle", "Gale", "Onyx", "Lark", "Tinder"),
    *("Shrike", "Slate", "Fern", "Cobalt", "Swift", "Ochre", "Nettle", "Comet"),
)


class Squad:
    def __init__(self, match: Match, fill_to: int, difficulty: str) -> None:
        self.match = match
        self.brains: dict[int, Brain] = {}
        self.styles: dict[int, Style] = {}  # Of the bots that are players.
        self.levels: dict[int, str] = {}  # Of bots that differ from the rest, as trials have.
        self.atlas = Atlas(match.world.ground)
        self._senses = Senses(match.battle)
        self._random = Random(match.world.seed)
        self._searching: deque[Brain] = deque()
        self.configure(fill_to, difficulty)
        for player in match.players:
            if player.is_bot:
                self._enlist(player)

    def configure(self, fill_to: int, difficulty: str) -> None:
        self.fill_to = fill_to
        self.difficulty = difficulty

    def step(self) -> None:
        match, battle = self.match, self.match.battle
        tick = match.tick + 1
        if match.tick % _HEADCOUNT_INTERVAL_TICKS == 0:
            self._keep_numbers()
        had_brains, self.brains = self.brains, {}
        if not self.styles and battle.fighters.keys() <= match.players.ids():
            return  # Only people are fighting.
        for fighter in battle.fighters.values():
            brain = had_brains.get(fighter.id)
            if brain is None or brain.me is not fighter:
                brain = self._new_brain(fighter)
            if brain:
                self.brains[fighter.id] = brain
                battle.commands[fighter.id] = brain.command(tick)
            elif had_brains and (tick + fighter.id) % _CALLOUT_INTERVAL_TICKS == 0:
                self._senses.perceive(fighter, watching=None)  # People call out enemies too.
        self._search()

    def _new_brain(self, fighter: Combatant) -> Brain | None:
        """None for a person's fighter."""
        match, player = self.match, self.match.players.get(fighter.id)
        if player and not player.is_bot:
            return None
        if player:
            skill = SKILLS[self.levels.get(fighter.id, self.difficulty)]
            style = self.styles[fighter.id]
        else:
            skill = unit_skill(self.difficulty, match.mode.unit_toughness)
            style = Style.for_unit(fighter.unit)
        return Brain(fighter, match, self.atlas, self._senses, skill, style, self._random)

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
        playing = match.players.playing()
        for _ in range(min(self.fill_to - len(playing), _MOST_JOINS_AT_ONCE)):
            taken = {player.name for player in match.players}
            names = [name for name in _CALL_SIGNS if name not in taken] or _CALL_SIGNS
            self._enlist(match.join(self._random.choice(names), is_bot=True))
        for _ in range(min(len(playing) - self.fill_to, len(self.styles))):
            sizes = Counter(player.team for player in match.players.playing())
            bots = [player for player in match.players if player.is_bot]
            bot = max(reversed(bots), key=lambda player: sizes[player.team])
            match.leave(bot)
            del self.styles[bot.id]

    def _enlist(self, bot: Player) -> None:
        """Each side gets the styles in equal thirds, and draws lots for what is left over."""
        mates = (player.id for player in self.match.players if player.team == bot.team)
        counts = Counter(self.styles.get(mate) for mate in mates)
        shuffled = self._random.sample(list(Style), len(Style))
        self.styles[bot.id] = min(shuffled, key=lambda style: counts[style])
        self.match.admit(bot)
