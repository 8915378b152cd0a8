"""What an admin can do, from the server's terminal or from chat. Each command returns its reply."""

import inspect
import logging
import math
import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.content.bundle import Content
from game.content.errors import ContentError
from game.content.plain_text import plain_line
from game.content.values import parse_value, suggest
from game.net.messages import MAX_CHAT_LENGTH, Chat, Stage
from server.host.addresses import household_of, is_loopback
from server.host.bans import Ban, Bans
from server.host.company import Company
from server.host.peer import Peer
from server.host.rotation import check_fixture
from server.host.settings import BotCount, Difficulty, ModeName
from server.match.roster import Player

log = logging.getLogger(__name__)

COMMANDS = (
    *("status", "kick", "ban", "unban", "bans", "mute", "unmute", "map", "mode", "next"),
    *("bots", "say", "hold", "start", "reload", "shutdown", "help"),
)

_NEED_AN_ARGUMENT = ("kick", "ban", "unban", "mute", "unmute", "mode", "bots", "say")
_WITH_DURATION = re.compile(r"(.+) ([1-9][0-9]{0,5})([mhd])")
_MINUTES_IN = {"m": 1, "h": 60, "d": 24 * 60}


class CommandError(Exception):
    """The message is the reply."""


class Admin:
    def __init__(self, company: Company, bans: Bans) -> None:
        self.muted: set[str] = set()  # By token, so that rejoining does not lift it.
        self.wants_new_match = False
        self.wants_shutdown = False
        self._company = company
        self._room = company.room
        self._bans = bans

    def run(self, line: str, caller: str) -> str:
        name, _, argument = plain_line(line).removeprefix("/").partition(" ")
        name = name.lower()
        if name not in COMMANDS:
            return f"There is no command {name[:20]!r}{suggest(name, COMMANDS)}; try help."
        command: Callable[[str], str] = getattr(self, name)
        if name in _NEED_AN_ARGUMENT and not argument:
            return f"Usage: {inspect.getdoc(command)}."
        log.info("Command from %s: %s %s", caller, name, argument)
        try:
            reply = command(argument)
        except (CommandError, ContentError) as error:
            reply = str(error)
        return "\n".join(map(plain_line, reply.splitlines()))

    def find(self, who: str) -> tuple[Peer, Player]:
        """By `#id` as `status` shows it, or by whole name."""
        seated = list(self._company.seated())
        by_id = (seat for seat in seated if who == f"#{seat[1].id}")
        by_name = (seat for seat in seated if who.casefold() == seat[1].name.casefold())
        if seat := next(by_id, None) or next(by_name, None):
            return seat
        hint = suggest(who, [player.name for _, player in seated])
        raise CommandError(f"Nobody here is called {who[:20]!r}{hint}.")

    def help(self, _: str) -> str:
        """help: this list"""
        return "\n".join(str(inspect.getdoc(getattr(self, name))) for name in COMMANDS)

    def status(self, _: str) -> str:
        """status: the match, and who is in it"""
        match, players = self._room.match, self._room.players
        people = len(players.people())
        ours, theirs = match.mode.scores()
        lines = [
            f"{match.world.arena.title}, {match.mode.name}, {match.stage.name.lower()}, "
            f"score {ours}:{theirs}; people {people}, bots {len(players) - people}"
        ]
        for peer, player in self._company.seated():
            side = "spectating" if player.spectating else f"team {player.team}"
            line = f"#{player.id} {player.name}, {side}, {player.ping_ms} ms, {peer.host}"
            lines.append(line + ", admin" * peer.is_admin + ", muted" * (peer.token in self.muted))
        return "\n".join(lines)

    def kick(self, who: str) -> str:
        """kick NAME|#ID: disconnect a player"""
        peer, player = self.find(who)
        peer.link.close("You were kicked from the server.")
        return f"Kicked {player.name}."

    def ban(self, who: str) -> str:
        """ban NAME|#ID|ADDRESS [30m|12h|7d]: keep them out, for that long or for good"""
        minutes = None
        if timed := _WITH_DURATION.fullmatch(who):
            who, minutes = timed[1], int(timed[2]) * _MINUTES_IN[timed[3]]
        try:
            ban = Ban(address=who, until=self._time_in(minutes))
        except ValueError:  # Not an address, so a player.
            peer, player = self.find(who)
            # Loopback is the operator's own machine, or a tunnel that everyone comes through.
            address = "" if is_loopback(peer.host) else household_of(peer.host)
            ban = Ban(player.name, peer.token, address, self._time_in(minutes))
            self._expel(ban, [peer])
        else:
            seated = (peer for peer, _ in self._company.seated() if not peer.is_admin)
            self._expel(ban, [peer for peer in seated if ban.covers(peer.token, peer.host)])
        return f"Banned {ban.name or ban.address}.{self._unsaved_note()}"

    def vote_out(self, peer: Peer, player: Player, minutes: int) -> None:
        """By token only, since the voters may be behind the same address."""
        ban = Ban(player.name, peer.token, until=self._time_in(minutes))
        # They may have left and come back on another connection while the vote ran.
        seats = self._company.seated()
        self._expel(ban, [now for now, seated in seats if seated.identity == player.identity])

    def unban(self, who: str) -> str:
        """unban NAME|ADDRESS: lift a ban"""
        if not self._bans.remove(who):
            raise CommandError(f"There is no ban on {who[:40]!r}; bans lists them.")
        return f"Unbanned {who}.{self._unsaved_note()}"

    def bans(self, _: str) -> str:
        """bans: who is banned"""
        lines = []
        for ban in self._bans.current():
            minutes = ban.minutes_left(self._bans.clock())
            term = f"{minutes} more min" if minutes else "for good"
            lines.append(", ".join(filter(None, (plain_line(ban.name), ban.address, term))))
        return "\n".join(lines) or "Nobody is banned."

    def mute(self, who: str) -> str:
        """mute NAME|#ID: keep a player out of chat"""
        peer, player = self.find(who)
        self.muted.add(peer.token)
        return f"Muted {player.name}."

    def unmute(self, who: str) -> str:
        """unmute NAME|#ID: let them chat again"""
        peer, player = self.find(who)
        self.muted.discard(peer.token)
        return f"Unmuted {player.name}."

    def map(self, name: str) -> str:
        """map NAME: change to this map now"""
        rotation = self._room.rotation
        self.check_map(name)
        content = rotation.load_map(name)
        check_fixture(content, rotation.upcoming_mode)
        rotation.requested = content
        self.wants_new_match = True
        return f"Changing to {content.arena.title}, {rotation.upcoming_mode}."

    def check_map(self, name: str) -> None:
        """Only maps in the content folders: chat must not open a path."""
        known = self._room.rotation.library.maps()
        if name.lower() not in known:
            raise CommandError(f"The maps are {', '.join(known)}{suggest(name.lower(), known)}.")

    def mode(self, name: str) -> str:
        """mode tdm|ffa|ctf|siege: restart in this mode, and stay in it"""
        mode = _parsed(name, ModeName)
        rotation = self._room.rotation
        content = rotation.requested or self._as_last_loaded(self._room.match.world.content)
        for each in (content, *rotation.contents):
            check_fixture(each, mode)
        rotation.modes, rotation.requested = (mode,), content
        self._room.settings = replace(self._room.settings, modes=(mode,))
        self.wants_new_match = True
        return f"Changing to {mode}."

    def next(self, _: str) -> str:
        """next: go on to the next match now"""
        self.wants_new_match = True
        return "Changing to the next match."

    def bots(self, argument: str) -> str:
        """bots N [easy|normal|hard]: fill the match up to N fighters"""
        room = self._room
        count, _, level = argument.partition(" ")
        fill_to = _parsed(count, BotCount)
        difficulty = _parsed(level or room.settings.difficulty, Difficulty)
        room.settings = replace(room.settings, bots=fill_to, difficulty=difficulty)
        room.squad.configure(fill_to, difficulty)
        return f"Bots fill the match to {fill_to}, on {difficulty}."

    def say(self, text: str) -> str:
        """say TEXT: speak to everyone as the server"""
        self._company.broadcast(Chat("server_said", (text[:MAX_CHAT_LENGTH],)))
        return "Said."

    def hold(self, _: str) -> str:
        """hold: keep the warm-up going"""
        self._hold_warmup(True)
        return "The warm-up is held; start ends it."

    def start(self, _: str) -> str:
        """start: end the warm-up"""
        self._hold_warmup(False)
        return "Starting."

    def reload(self, _: str) -> str:
        """reload: read tables and maps again, for the next match"""
        try:
            self._room.rotation.reload(self._room.settings)
        except ContentError as error:
            raise CommandError(f"Nothing was changed: {error}") from None
        return "Reloaded; the next match will use it."

    def shutdown(self, _: str) -> str:
        """shutdown: tell the players, and stop the server"""
        self.wants_shutdown = True
        return "Shutting down."

    def _time_in(self, minutes: int | None) -> int | None:
        return None if minutes is None else math.floor(self._bans.clock()) + 60 * minutes

    def _expel(self, ban: Ban, peers: list[Peer]) -> None:
        self._bans.add(ban)
        for peer in peers:
            peer.link.close(ban.explanation(self._bans.clock()))

    def _unsaved_note(self) -> str:
        return " The list was not saved; the log says why." * self._bans.has_unsaved_changes

    def _as_last_loaded(self, content: Content) -> Content:
        """After a `reload`, the map being played is out of date, and so are its tables."""
        fresh = self._room.rotation.contents
        if content.tables is fresh[0].tables:
            return content
        return next((each for each in fresh if each.arena.title == content.arena.title), fresh[0])

    def _hold_warmup(self, held: bool) -> None:
        if self._room.match.stage is not Stage.WARMUP:
            raise CommandError("The warm-up is over.")
        self._room.match.hold_warmup(held)


def _parsed(text: str, annotation: Any) -> Any:
    try:
        return parse_value(text, annotation)
    except ValueError as error:
        raise CommandError(f"{error}.") from None
