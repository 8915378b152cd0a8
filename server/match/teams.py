"""Who plays on which side."""

from server.match.roster import Player, Players


class Teams:
    def __init__(self, players: Players, sides: tuple[int, ...], versus_bots: bool) -> None:
        self._players = players
        self._sides = sides
        self._versus_bots = versus_bots and len(sides) == 2

    def side_for(self, player: Player) -> int:
        """A person goes where there are fewer people, since bots will even out the numbers."""
        if self._versus_bots:
            return self._sides[player.is_bot]

        def crowding(side: int) -> tuple[int, int]:
            people, everyone = self._count(side, without=player)
            return (everyone, people) if player.is_bot else (people, everyone)

        return min(self._sides, key=crowding)

    def may_join(self, player: Player, side: int) -> bool:
        """Friends may crowd one side, as long as there are bots to make up the other."""
        if side not in self._sides or self._versus_bots or len(self._sides) == 1:
            return side == self.side_for(player)
        people, _ = self._count(side, without=player)
        others = sum(each is not player for each in self._players.playing())
        return people <= others - people

    def should_move(self, player: Player) -> bool:
        """Whether their side is two or more ahead. A person moves only when no bot can."""
        if player.team not in self._sides:
            return True
        if self._versus_bots:
            return player.team != self.side_for(player)
        teams = [each.team for each in self._players if not each.spectating]
        if teams.count(player.team) <= min(map(teams.count, self._sides)) + 1:
            return False
        people, everyone = self._count(player.team)
        return player.is_bot or people == everyone

    def _count(self, side: int, without: Player | None = None) -> tuple[int, int]:
        """The people on a side, and its size with bots."""
        members = [
            player
            for player in self._players.playing()
            if player.team == side and player is not without
        ]
        return sum(not player.is_bot for player in members), len(members)
