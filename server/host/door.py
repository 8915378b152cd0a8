"""Decides who gets in."""

import hashlib
import hmac
import secrets

from game.content.measures import TICK_RATE, to_ticks
from game.content.plain_text import plain_name
from game.net.messages import Hello
from server.host.addresses import household_of, is_loopback
from server.host.bans import Bans
from server.host.company import Company
from server.host.peer import Peer
from server.match.allowance import Allowances

# Both leave room for a LAN party behind one address.
JOINS_PER_ADDRESS = 300
WRONG_PASSWORDS_PER_ADDRESS = 30

_ABANDONED_AFTER_TICKS = to_ticks(3)


class Door:
    def __init__(self, company: Company, bans: Bans, admin_secret: str = "") -> None:
        self._company = company
        self._bans = bans
        self._admin_secret = admin_secret
        self._joins = Allowances(JOINS_PER_ADDRESS, refill_per_tick=1 / TICK_RATE)
        self._wrong_passwords = Allowances(
            WRONG_PASSWORDS_PER_ADDRESS, refill_per_tick=0.1 / TICK_RATE
        )

    def greet(self, peer: Peer, hello: Hello) -> None:
        # Only a hash is kept, so that the ban list holds nobody's key.
        peer.token = hashlib.sha256(hello.token or secrets.token_bytes()).hexdigest()[:32]
        peer.run = hello.run
        peer.is_admin = bool(self._admin_secret) and _same(hello.admin_secret, self._admin_secret)
        refusal = None if peer.is_admin else self._refusal(peer, hello)
        if refusal is None:
            self._end_earlier_connection(peer, hello)
            limit = self._company.room.settings.max_players
            if len(self._company.room.players.people()) >= limit:
                refusal = f"The server is full ({limit} player{'s' * (limit > 1)})."
        if refusal:
            peer.link.close(refusal)
        else:
            self._company.seat(peer, hello.name)

    def check_password(self, peer: Peer, given: str, wanted: str) -> str | None:
        """Returns what is wrong. Past the limit not even the right one passes, or it would tell."""
        if not given:  # It guesses nothing, and a whole party may try it before asking.
            return "The server needs a password."
        tries = self._wrong_passwords.of(household_of(peer.host))
        if not tries.spend(_clock_tick(peer)):
            return "Too many wrong passwords came from your address; wait a minute."
        if not _same(given, wanted):
            return "The password is wrong."
        tries.refund()
        return None

    def _refusal(self, peer: Peer, hello: Hello) -> str | None:
        room = self._company.room
        if ban := self._bans.find(peer.token, peer.host):
            return ban.explanation(self._bans.clock())
        joins = self._joins.of(household_of(peer.host))
        if not is_loopback(peer.host) and not joins.spend(_clock_tick(peer)):
            return "Too many joins came from your address; wait a minute."
        if room.settings.password:
            return self.check_password(peer, hello.password, room.settings.password)
        return None

    def _end_earlier_connection(self, peer: Peer, hello: Hello) -> None:
        """Someone who reconnects before we have missed them takes their own seat back."""
        tick = self._company.room.tick
        for earlier, player in list(self._company.seated()):
            same_run = bool(hello.run) and earlier.run == hello.run
            silent = tick - earlier.heard_tick > _ABANDONED_AFTER_TICKS
            restarted = silent and player.name == plain_name(hello.name)
            if earlier.token == peer.token and (same_run or restarted):
                earlier.link.close("You joined again from elsewhere.")
                self._company.part_with(earlier)


def _clock_tick(peer: Peer) -> int:
    """The room's ticks stop while the server is empty, and then no wait would ever end."""
    return to_ticks(peer.link.heard_at)


def _same(given: str, wanted: str) -> bool:
    """Comparing hashes takes the same time whatever the lengths."""
    one, other = (hashlib.sha256(text.encode()).digest() for text in (given, wanted))
    return hmac.compare_digest(one, other)
