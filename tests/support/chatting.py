"""Typing in chat on the test bed."""

from game.client.ledger import ChatLine
from tools.testbed import Bed, Client

_QUIET_SECONDS = 0.25


def heard(client: Client) -> list[str]:
    return [str(line) for line in client.session.ledger.chat]


def type_in_chat(bed: Bed, client: Client, text: str) -> str:
    """Returns all that they hear next."""
    bed.run(_QUIET_SECONDS)
    chat = client.session.ledger.chat
    earlier: list[ChatLine] = list(chat)
    client.session.say(text)
    bed.run(_QUIET_SECONDS)
    return "\n".join(str(line) for line in chat if not any(line is old for old in earlier))


def live_at(bed: Bed, host: str) -> None:
    """Those who dial from now on come from this address, on the bed's in-memory network."""
    flow_and_scope = (0, 0) if ":" in host else ()
    bed.network.new_address = lambda: (host, 10_000 + len(bed.network.ports), *flow_and_scope)
