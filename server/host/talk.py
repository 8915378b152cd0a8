"""Where a line of chat goes: to everyone, to the team, to the vault, or to a command."""

import logging
import textwrap

from game.content.plain_text import plain_line
from game.net.messages import MAX_CHAT_LENGTH, Chat, Say
from game.sim.boxes import NO_TEAM
from server.host.admin import COMMANDS, Admin, CommandError
from server.host.company import Company
from server.host.door import Door
from server.host.peer import Peer
from server.host.votes import Votes
from server.match.roster import Player
from server.match.vault import is_guess, looks_like_guess

log = logging.getLogger(__name__)


class Talk:
    def __init__(self, company: Company, door: Door, admin: Admin, votes: Votes) -> None:
        self._company = company
        self._room = company.room
        self._door = door
        self._admin = admin
        self._votes = votes

    def hear(self, peer: Peer, player: Player, say: Say) -> None:
        line = plain_line(say.text)[:MAX_CHAT_LENGTH]
        vault_is_on = self._room.settings.vault
        if not line:
            return
        if not (peer.is_admin or peer.chat_allowance.spend(self._room.tick)):
            peer.tell("chat_too_fast")
        elif line.startswith("/"):  # Never relayed or logged as typed: it may hold a password.
            self._command(peer, player, line[1:])
        elif peer.token in self._admin.muted:
            peer.tell("chat_muted")
        elif vault_is_on and is_guess(line):
            self._guess(peer, player, line)
        else:
            self._relay(player, line, say.team_only)
            if vault_is_on and looks_like_guess(line):
                peer.tell("vault_hint")

    def _relay(self, speaker: Player, line: str, team_only: bool) -> None:
        log.info("%s from %s: %s", "Team chat" if team_only else "Chat", speaker.name, line)
        if team_only and (speaker.team != NO_TEAM or speaker.spectating):
            for peer, player in self._company.seated():
                together = speaker.spectating or player.team == speaker.team
                if player.spectating == speaker.spectating and together:
                    peer.send(Chat("said_to_team", (speaker.name, line), speaker.id))
        else:
            self._company.broadcast(Chat("said", (speaker.name, line), speaker.id))

    def _guess(self, peer: Peer, player: Player, digits: str) -> None:
        vault, match = self._room.vault, self._room.match
        if not vault.has_chances(player):
            peer.tell("vault_no_chances")
        elif vault.guess(player, digits, match.tick):
            match.award_prize(player)

    def _command(self, peer: Peer, player: Player, line: str) -> None:
        name, _, argument = line.partition(" ")
        try:
            match name.lower():
                case "vote":
                    self._votes.call(peer, player, argument)
                case "yes" | "no" as answer:
                    self._votes.cast(peer, player, answer == "yes")
                case "login":
                    self._log_in(peer, player, argument)
                case _ if peer.is_admin:
                    self._reply(peer, self._admin.run(line, player.name))
                case command if command in COMMANDS and command != "help":
                    peer.tell("admins_only")
                case _:
                    peer.tell("player_commands")
        except CommandError as error:
            self._reply(peer, str(error))

    def _log_in(self, peer: Peer, player: Player, password: str) -> None:
        wanted = plain_line(self._room.settings.admin_password)  # As chat would deliver it.
        if not wanted:
            raise CommandError("This server has no admin password.")
        if refusal := self._door.check_password(peer, password, wanted):
            log.warning("%s (%s) failed to log in as admin", player.name, peer.host)
            raise CommandError(refusal)
        peer.is_admin = True
        log.info("%s (%s) logged in as admin", player.name, peer.host)
        self._reply(peer, "You are an admin; /help lists the commands.")

    def _reply(self, peer: Peer, text: str) -> None:
        for line in text.splitlines():
            for part in textwrap.wrap(line, MAX_CHAT_LENGTH):  # An error's cause comes last.
                peer.tell("reply", part)
